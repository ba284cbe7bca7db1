import { expect, test } from "vitest";
import { allowedActions } from "@/agents/quoting/commands/table";
import { quantityOf } from "@/agents/quoting/lines/quantity";
import { nextStep } from "@/agents/quoting/process";
import { reserveForOrder } from "@/agents/quoting/rules/ordering";
import { openQuestions } from "@/agents/quoting/rules/questions";
import { QuoteState } from "@/agents/quoting/state";
import { checkSuppliers } from "@/agents/quoting/steps/check-suppliers";
import { DEFAULT_SETTINGS } from "@/lib/contracts/workspace";
import { quoteState } from "../support/quote-state";

const NUT = { sku: "NUT", name: "Hex nut", unit: "each", packs: [], orderMultiple: null, successor: null };

const line = (fields = {}, item = {}) => ({
  id: "L1",
  source: "5 x nut",
  description: "nut",
  partNumbers: [],
  customerLine: null,
  requestedQuantity: 5,
  requestedUnit: null,
  quantityText: null,
  match: {
    kind: "item",
    item: { ...NUT, description: null, manufacturer: null, mpn: null, ...item },
    method: "sku",
    customerPartNumber: null,
  },
  repPrice: "1.00",
  pricing: { price: null, unitCost: "0.50", restockDays: null, simulated: [], storePrice: null },
  held: [{ warehouse: "Main", quantity: 2, leadDays: 1 }],
  ...fields,
});

const quoteOf = (lines, fields = {}) => quoteState({ identified: true, lines, ...fields });

function askSuppliers(quote) {
  const context: any = {
    systems: { supplier: () => async () => ({ items: [{}] }) },
    settings: DEFAULT_SETTINGS,
  };
  return checkSuppliers.run!(quote, context);
}

test.each([
  ["5 x nut, box of 100", {}, null],
  ["5 x nut 100/bag", {}, null],
  ["5 x nut, box of 100", { unit: "box" }, 5],
  ["5 x nut, set of 12", { name: "Hex nuts, set of 12" }, 5],
  ["5 x nut made of 316", {}, 5],
  ["5 x nut 2/ea", {}, 5],
])("%s, of %o, is a quantity of %s", (source, item, quantity) =>
  expect(quantityOf(quoteOf([line({ source }, item)]).lines[0])?.quantity ?? null).toBe(quantity),
);

test("a pack size without a unit is asked about both ways", () => {
  const [{ options }] = openQuestions(quoteOf([line({ source: "5 x nut, box of 100" })]));
  expect(options.map(({ id }) => id)).toEqual(["500 each", "5 each", "no_bid"]);
});

test("a hold cannot be released while an edited line waits for its stock", () => {
  const quote = quoteOf([line(), line({ id: "L2", held: null })]);
  quote.hold.outdated = true;
  expect(allowedActions(quote, "working")).not.toContain("release_hold");
  expect(allowedActions(quoteOf([line()]), "ready")).toContain("release_hold");
});

test("an offer that has been replaced cannot be kept", () => {
  const handback = { id: "h", kind: "buyer_change", message: "Cheaper?" };
  expect(openQuestions(quoteOf([], { handback }))[0].options).toMatchObject([{ id: "revise" }]);
});

test("lines of one item that add up past the largest quantity leave a quote that still opens", async () => {
  const quote = quoteOf(["L1", "L2"].map((id) => line({ id, requestedQuantity: 600_000_000 })));
  await askSuppliers(quote);
  expect(QuoteState.parse(quote).negotiations[0].basket[0].quantity).toBe(1_000_000_000);
});

test.each([
  ["before it is confirmed", false, null, "hold"],
  ["while the Sales Order may have landed", true, null, "find_order"],
  ["while supplier orders may have landed", true, { number: "SO-1", total: "5.00" }, "buy"],
])("an order whose offers lapsed %s resumes at the right step", async (_, confirmed, salesOrder, step) => {
  const quote: any = quoteOf([line()]);
  await askSuppliers(quote);
  Object.assign(quote.negotiations[0], {
    status: "completed",
    award: { purchases: [{ expiresAt: "2020-01-01T00:00:00Z" }] },
  });
  quote.acceptance = { lineIds: ["L1"], at: quote.createdAt, confirmed };
  quote.records.salesOrder = salesOrder;
  reserveForOrder(quote);
  expect(nextStep(quote)).toBe(step);
});

test("a rep who must look for a Sales Order is given the external ID that it has moved to", () => {
  const acceptance = { lineIds: [], at: new Date().toISOString(), confirmed: true, doubt: "ask_rep" };
  const quote = quoteState({ acceptance, externalIds: { estimate: null, order: "q-order" } });
  expect(openQuestions(quote)[0].prompt).toContain("would be q-order.");
});
