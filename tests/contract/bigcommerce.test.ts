import { expect, it } from "vitest";
import { erpTools } from "@/lib/contracts/erp";
import { type StoreQuoteWrite, storeTools } from "@/lib/contracts/store";
import { openDesk } from "../support/desk";
import { holdOf, openSimulators } from "../support/simulators";

const endpoint = `${process.env.TEST_URL}/api/mcp/bigcommerce`;

const LINE = {
  sku: "MB-UCP205-16",
  name: "Pillow block",
  quantity: 3,
  basePrice: "28.00",
  discount: "3.00",
  offeredPrice: "25.00",
};
const PAST = "2020-01-01";

const quoteAt = (sequence: number, more: Partial<StoreQuoteWrite> = {}) => ({
  externalId: "q",
  sequence,
  status: 2 as const,
  title: "Q-1001",
  customerId: "C-1001",
  contact: { name: "Dana Whitlock", email: "dana.whitlock@alderbrook.example" },
  expiredAt: "2130-02-10",
  currency: "USD",
  notes: "",
  total: "75.00",
  lines: [LINE],
  ...more,
});

it("wants a token, offers every tool of the contract, and answers in JSON", async () => {
  expect((await fetch(endpoint, { method: "POST", body: "{}" })).status).toBe(401);
  const { store } = await openSimulators();
  const { tools } = await store.client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(Object.values(storeTools).map(({ name }) => name));
  await store(storeTools.listQuotes, {});
  expect([...new Set(store.replyTypes)]).toEqual(["application/json"]);
});

it("pages products, with the stock that NetSuite has free", async () => {
  const { erp, store } = await openSimulators();
  await erp(erpTools.setHolds, holdOf("q", "MB-UCP205-16", [15]));
  const page = await store(storeTools.listProducts, { cursor: "MB-UCP205-14", limit: 1 });
  expect(page).toMatchObject({
    items: [{ sku: "MB-UCP205-16", calculated_price: "28.00", inventory_level: 5 }],
    nextCursor: "MB-UCP205-16",
  });
});

it("lets a customer group's price list override the bulk rules", async () => {
  const { store } = await openSimulators();
  const lines = [
    { id: "few", sku: "MB-UCP205-16", quantity: 9 },
    { id: "many", sku: "MB-UCP205-16", quantity: 10 },
    { id: "unknown", sku: "NO-SUCH", quantity: 1 },
  ];
  const pricesFor = async (customerId: string | null) =>
    (await store(storeTools.getBuyerPrices, { customerId, lines })).lines.map(({ unitPrice }) => unitPrice);
  expect(await pricesFor(null)).toEqual(["28.00", "26.88", null]);
  expect(await pricesFor("C-1011")).toEqual(["27.16", "27.16", null]);
});

it("undercuts NetSuite on an item with a web offer", async () => {
  const { erp, store } = await openSimulators();
  const request = { customerId: "C-1011", lines: [{ id: "1", sku: "TL-MED-50", quantity: 1 }] };
  expect((await store(storeTools.getBuyerPrices, request)).lines[0]?.unitPrice).toBe("15.30");
  expect((await erp(erpTools.priceLines, request)).lines[0]?.price?.unitPrice).toBe("17.46");
});

it("keeps one quote per externalId, at its highest sequence, in its own workspace", async () => {
  const [{ store }, other] = [await openSimulators(), await openSimulators()];
  for (const quote of [quoteAt(1), quoteAt(3, { title: "Latest" }), quoteAt(2)]) {
    expect(await store(storeTools.upsertQuote, quote)).toEqual({ quoteNumber: "QN-3001" });
  }
  expect((await store(storeTools.listQuotes, {})).items).toMatchObject([{ title: "Latest" }]);
  expect((await other.store(storeTools.listQuotes, {})).items).toEqual([]);
  await expect(other.store(storeTools.checkoutQuote, { externalId: "q" })).rejects.toMatchObject({
    code: "not_found",
  });
});

it("sets a quote's status itself, and closes one only by allowCheckout or a past date", async () => {
  const { store } = await openSimulators();
  let sequence = 0;
  async function after(fields: Partial<StoreQuoteWrite>) {
    await store(storeTools.upsertQuote, quoteAt(sequence++, fields));
    const checkout = await store(storeTools.checkoutQuote, { externalId: "q" }).then(
      () => "open",
      ({ code }) => code,
    );
    return [(await store(storeTools.listQuotes, {})).items[0]?.status, checkout];
  }
  for (const status of [0, 2, 3] as const) expect(await after({ status })).toEqual([2, "open"]);
  for (const status of [4, 5] as const) await expect(after({ status })).rejects.toThrow("cannot be written");
  expect(await after({ status: 4, allowCheckout: false })).toEqual([2, "wrong_status"]);
  expect(await after({ expiredAt: PAST })).toEqual([5, "wrong_status"]);
  expect(await after({})).toEqual([2, "open"]);
});

it("refuses the contents that B2B Edition refuses, but never a withdrawal", async () => {
  const { store } = await openSimulators();
  const refusals: [Partial<StoreQuoteWrite>, string][] = [
    [{ contact: undefined }, "needs a contact"],
    [{ lines: [{ ...LINE, sku: null }] }, "catalog product, unlike 3 × “Pillow block”"],
    [{ lines: [{ ...LINE, sku: "NO-SUCH" }] }, "catalog product, unlike 3 × “NO-SUCH”"],
    [{ lines: [{ ...LINE, quantity: 2.5 }], total: "62.50" }, "must be whole"],
    [{ total: "75.01" }, "come to 75.00"],
    [{ shipping: "5.00" }, "come to 80.00"],
    [{ currency: "$" }, "not a currency"],
    [{ customerId: "C-9" }, "no customer"],
  ];
  for (const [fields, reason] of refusals)
    await expect(store(storeTools.upsertQuote, quoteAt(1, fields))).rejects.toThrow(reason);
  expect((await store(storeTools.listQuotes, {})).items).toEqual([]);

  await store(storeTools.upsertQuote, quoteAt(1, { shipping: "5.00", total: "80.00" }));
  for (const customerId of ["C-1002", null])
    await expect(store(storeTools.upsertQuote, quoteAt(2, { customerId }))).rejects.toThrow(
      "company cannot change",
    );
  await store(storeTools.upsertQuote, quoteAt(2, { customerId: "C-9", total: "1", allowCheckout: false }));
  expect((await store(storeTools.listQuotes, {})).items).toMatchObject([
    { customerId: "C-1001", total: "80.00", allowCheckout: false },
  ]);
});

it("allows the catalog and quotes 150 requests each, and says in each one's header how long to wait", async () => {
  const [{ token }, other] = [await openDesk(), await openSimulators()];
  const post = (name: string) =>
    fetch(endpoint, {
      method: "POST",
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify({ params: { name } }),
    });
  const limits = [
    {
      tool: "list_products",
      left: "x-rate-limit-requests-left",
      wait: "x-rate-limit-time-reset-ms",
      most: 31_000,
    },
    { tool: "list_quotes", left: "x-requests-remaining", wait: "x-request-window-resets-after", most: 61 },
  ];
  for (const { tool, left, wait, most } of limits) {
    expect((await post(tool)).headers.get(left)).toBe("149");
    const responses = await Promise.all(Array.from({ length: 152 }, () => post(tool)));
    const refused = responses.filter(({ status }) => status === 429);
    expect(refused).toHaveLength(3);
    expect(Number(refused[0]?.headers.get(wait))).toSatisfy((time) => time > 0 && time <= most);
  }
  expect((await other.store(storeTools.listQuotes, {})).items).toEqual([]);
});
