import { expect, it } from "vitest";
import type { Quote } from "@/lib/contracts/quote";
import { apiClient, fileForm, openDesk } from "../support/desk";

const tested = new Set<string>();

function scenario(
  id: string,
  point: string,
  check: (quote: Quote, desk: Awaited<ReturnType<typeof openDesk>>) => unknown,
) {
  tested.add(id);
  it(`${id}: ${point}`, async () => {
    const desk = await openDesk();
    await check(await desk.quote({ scenario: id }), desk);
  });
}

const recommended = ({ questions: [question] }: Quote) => ({
  questionId: question!.id,
  optionId: question!.options[0]!.id,
});
const rulesOf = (quote: Quote) => quote.approval.reasons.map(({ rule }) => rule);
const winnersOf = (lines: Quote["lines"]) =>
  new Set(lines.flatMap(({ fills }) => fills.map(({ supplier }) => supplier)));

scenario("walkthrough", "asks once, holds, bargains with three, and needs approval", async (asking, desk) => {
  expect(asking.questions).toMatchObject([{ kind: "item", lineId: asking.lines[5]!.id }]);

  const quote: Quote = await desk.act(asking, "answers", recommended(asking));
  expect(quote.lines.map(({ sku, quantity }) => [sku, quantity])).toEqual([
    ["BRG-6205-2RS", 400],
    ["MB-UCP205-16", 120],
    ["BV-1-316", 60],
    ["HB-12X2-G8", 300],
    ["VB-B62", 80],
    ["GLV-NIT-L", 144],
  ]);
  expect(quote.lines.filter(({ held, fills }) => held.length > 0 && fills.length > 0)).toHaveLength(4);
  expect(quote.lines.filter(({ promisedDate }) => promisedDate! <= quote.needBy!)).toHaveLength(6);
  expect(quote.negotiations[0]!.suppliers.filter(({ carries }) => carries)).toHaveLength(3);
  expect(winnersOf(quote.lines).size).toBeGreaterThan(1);
  expect(Number(quote.savings?.bargaining)).toBeGreaterThan(0);
  expect(quote.status).toBe("needs_approval");
  expect(rulesOf(quote)).toEqual(["margin"]);
  expect(Number(quote.marginPercent)).toBeGreaterThan(15);
  expect((await desk.act(quote, "approve")).status).toBe("ready");
});

scenario("in-stock", "is ready without a question or a supplier", (quote) => {
  expect(quote).toMatchObject({ status: "ready", negotiations: [] });
  expect(quote.lines.map(({ sku }) => sku)).toEqual(["BV-34-BR", "E90-34-BI", "NIP-34X4-GV", "PTS-50"]);
});

scenario("tier-prices", "prices by every rule", (quote) => {
  expect(quote.status).toBe("ready");
  expect(quote.lines.map(({ listPrice }) => listPrice)).toMatchObject([
    { rule: "customer_item" },
    { rule: "customer_group", breakFrom: 100 },
    { rule: "price_level", breakFrom: 10, nextBreak: { quantity: 50 } },
    { rule: "pack" },
    { brackets: [{ quantity: 50 }, { quantity: 100 }] },
    { rule: "customer_group" },
  ]);
  expect(quote.lines[5]).toMatchObject({ requestedQuantity: 60, quantity: 75 });
});

scenario("unclear-line", "asks about one line and prices the others", async (quote, desk) => {
  expect(quote.lines.map(({ amount }) => amount !== null)).toEqual([false, true, true]);
  const offered = quote.questions.flatMap(({ options }) => options.slice(0, 3).map(({ id }) => id));
  expect(offered.toSorted()).toEqual(["HB-M12X50-109", "HB-M12X50-88", "HB-M12X50-SS"]);
  expect((await desk.act(quote, "answers", recommended(quote))).status).toBe("ready");
});

scenario("split-award", "buys one line from several suppliers", (quote) => {
  expect(quote.status).toBe("ready");
  expect(quote.lines[0]!.fills.length).toBeGreaterThan(1);
  expect(winnersOf(quote.lines).size).toBe(3);
  expect(quote.lines.map(({ backordered }) => backordered)).toEqual([0, 0, 0, 0]);
  expect(Number(quote.savings?.splitting)).toBeGreaterThan(0);
});

scenario("tight-date", "has the pricing agent ask, and go on with the answer", async (asking, desk) => {
  expect(asking).toMatchObject({
    questions: [{ kind: "date" }],
    negotiations: [{ status: "input_required" }],
  });
  expect(await desk.act(asking, "answers", recommended(asking))).toMatchObject({
    status: "ready",
    negotiations: [{ status: "completed", taskId: asking.negotiations[0]!.taskId }],
  });
});

scenario("margin-approval", "waits for a manager because of margin", (quote) => {
  expect([quote.status, ...rulesOf(quote)]).toEqual(["needs_approval", "margin"]);
});

scenario("hold-lapses", "is held for seconds, and then for the usual time", async (quote, desk) => {
  const heldFor = ({ holdExpiresAt }) => Date.parse(holdExpiresAt) - Date.now();
  expect(quote.status).toBe("ready");
  expect(heldFor(quote)).toBeLessThan(2000);
  expect(heldFor(await desk.quote("20 x BRG-6203-ZZ"))).toBeGreaterThan(600_000);
  const renewed = await desk.act(quote, "renew-hold");
  expect(heldFor(renewed)).toBeGreaterThan(600_000);
  expect(renewed.total).toBe(quote.total);
});

scenario("credit-hold", "waits for a manager because of credit", (quote) => {
  expect([quote.status, ...rulesOf(quote)]).toEqual(["needs_approval", "credit"]);
});

scenario("supplier-down", "leaves one supplier out, of this quote alone", async (quote, desk) => {
  const failed = ({ negotiations }) =>
    negotiations[0].suppliers.filter(({ carries }) => carries === null).map(({ supplier }) => supplier);
  expect(quote.status).toBe("ready");
  expect(failed(quote)).toEqual(["tarn"]);
  expect(quote.lines.map(({ backordered }) => backordered)).toEqual([0, 0]);
  expect(failed(await desk.quote("300 x 6205-2RS"))).toEqual([]);
});

scenario("buyer-agent", "comes from a customer's agent, and waits for the rep to send it", (quote) => {
  expect(quote).toMatchObject({
    status: "ready",
    buyerAgent: { taskId: expect.any(String) },
    negotiations: [{ status: "completed" }],
  });
});

it("ends the same way whatever was held, ordered, chosen or imported before", async () => {
  const desk = await openDesk();
  const order = async (request) => {
    const asking = await desk.quote(request);
    const sent = await desk.sendToBuyer(asking);
    await desk.buyer.post(`/api/offers/${sent.offer.offerToken}/accept`, {});
    const { status, currency, total, marginPercent, savings, lines } = await desk.settled(sent.id);
    return {
      asked: asking.questions.length,
      status,
      currency,
      total,
      marginPercent,
      savings,
      held: lines.map(({ held }) => held),
    };
  };
  const first = await order({ scenario: "walkthrough" });
  expect(first).toMatchObject({ asked: 1, status: "ordered", currency: "USD" });

  await desk.quote("5000 x GLV-NIT-L");
  await desk.post("/api/catalog", fileForm("euro.csv", "sku,name,price\nA-1,Anchor,€ 4.50"));
  expect((await desk.quote("1 x A-1")).currency).toBe("EUR");
  expect(await order({ scenario: "walkthrough" })).toEqual(first);
  const { suppliers } = await desk.get("/api/demo/back-office/supplier-orders");
  expect(suppliers.flatMap(({ items }) => items.map(({ currency }) => currency))).toEqual(
    Array(4).fill("USD"),
  );
});

it("lists exactly these scenarios, without a token", async () => {
  const listed = await apiClient(process.env.TEST_URL).get("/api/scenarios");
  expect(listed.map(({ id }) => id)).toEqual([...tested]);
});
