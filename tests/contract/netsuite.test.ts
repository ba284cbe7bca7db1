import { request } from "node:http";
import { describe, expect, it } from "vitest";
import { erpTools } from "@/lib/contracts/erp";
import { heldQuantities, holdOf, openSimulators, orderOf, transactionOf } from "../support/simulators";

const endpoint = `${process.env.TEST_URL}/api/mcp/netsuite`;
/** 60 in Columbus and 20 in Reno. */
const BEARING = "BRG-6205-2RS";

type Erp = Awaited<ReturnType<typeof openSimulators>>["erp"];
const shelvesOf = async (erp: Erp) =>
  (await erp(erpTools.listStock, { skus: [BEARING] })).items[0]?.locations;
const hold = async (erp: Erp, externalId: string, quantities: number[], more = {}) =>
  heldQuantities(await erp(erpTools.setHolds, holdOf(externalId, BEARING, quantities, more)));
const estimateOf = (externalId: string, sequence: number, quantities: number[]) => ({
  ...transactionOf(externalId, BEARING, quantities),
  sequence,
  dueDate: "2030-02-10",
  status: "open" as const,
});
const NEW_CUSTOMER = { externalId: "new", name: "Quill Works", priceLevel: "OEM", terms: "Net 30" };

async function holdUntilLapsed(erp: Erp, externalId: string, quantity: number) {
  expect(await hold(erp, externalId, [quantity], { minutes: 0.002 })).toEqual([quantity]);
  await expect.poll(async () => (await erp(erpTools.listHolds, {})).items).toEqual([]);
}

describe("the endpoint", () => {
  it("wants a token", async () => {
    const response = await fetch(endpoint, { method: "POST", body: "{}" });
    expect(response.status).toBe(401);
    expect(response.headers.get("www-authenticate")).toContain("Bearer");
  });

  it("offers every tool of the contract, and answers in JSON", async () => {
    const { erp } = await openSimulators();
    const { tools } = await erp.client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(Object.values(erpTools).map(({ name }) => name));
    await hold(erp, "q", [1]);
    expect([...new Set(erp.replyTypes)]).toEqual(["application/json"]);
  });

  it("shows a workspace nothing of another", async () => {
    const [{ erp: first }, { erp: second }] = [await openSimulators(), await openSimulators()];
    const untouched = await shelvesOf(second);
    const { id } = await first(erpTools.upsertCustomer, NEW_CUSTOMER);
    await hold(first, "held", [30]);
    await first(erpTools.upsertEstimate, estimateOf("q-estimate", 1, [5]));
    await first(erpTools.upsertSalesOrder, orderOf("q", BEARING, [5], "C-1001"));

    for (const list of [erpTools.listHolds, erpTools.listEstimates, erpTools.listSalesOrders]) {
      expect((await first<any, typeof list.output>(list, {})).items).toHaveLength(1);
      expect((await second<any, typeof list.output>(list, {})).items).toEqual([]);
    }
    expect(await shelvesOf(second)).toEqual(untouched);
    const { items } = await second(erpTools.listCustomers, { ids: [id, "C-1001"] });
    expect(items).toMatchObject([{ id: "C-1001", credit: { unbilledOrders: "0.00" } }]);
    await expect(second(erpTools.priceLines, { customerId: id, lines: [] })).rejects.toMatchObject({
      code: "not_found",
    });
  });

  it("serves 20 requests of a workspace at once, and answers 429 beyond", async () => {
    const [{ token, erp }, other] = [await openSimulators(), await openSimulators()];
    const headers = {
      Authorization: `Bearer ${token}`,
      "Content-Type": "application/json",
      Accept: "application/json, text/event-stream",
    };
    // A request whose body is unfinished stays in flight, so only a refused one is answered.
    const statuses: number[] = [];
    const requests = Array.from({ length: 22 }, () =>
      request(endpoint, { method: "POST", headers }, (response) =>
        statuses.push(response.resume().statusCode!),
      ),
    );
    for (const pending of requests) pending.write("{");
    await expect.poll(() => statuses).toEqual([429, 429]);
    expect(await hold(other.erp, "q", [1])).toEqual([1]);
    expect(statuses).toHaveLength(2);

    for (const pending of requests) pending.end("}");
    await expect.poll(() => statuses).toHaveLength(22);
    expect(await hold(erp, "q", [1])).toEqual([1]);
  });
});

describe("items and customers", () => {
  it("pages through every item once, and takes 2,000 of them in one batch", async () => {
    const { erp } = await openSimulators();
    const skus: string[] = [];
    let cursor: string | undefined;
    do {
      const page = await erp(erpTools.listItems, { cursor, limit: 1000 });
      skus.push(...page.items.map(({ sku }) => sku));
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
    const { itemCount } = await erp(erpTools.getCatalog, {});
    expect([skus.length, new Set(skus).size]).toEqual([itemCount, itemCount]);

    const lines = skus.slice(0, 2000).map((sku) => ({ id: sku, sku, quantity: 1 }));
    expect((await erp(erpTools.priceLines, { lines })).lines.filter(({ price }) => price)).toHaveLength(2000);
    const held = heldQuantities(await erp(erpTools.setHolds, { externalId: "q", sequence: 1, lines }));
    expect(held.filter(Boolean).length).toBeGreaterThan(1800);
  });

  it("searches by words, and reads wildcards as text", async () => {
    const { erp } = await openSimulators();
    const found = async (search: string) =>
      (await erp(erpTools.listStock, { search })).items.map(({ sku }) => sku);
    expect(await found("SEALED 6205")).toEqual([BEARING]);
    for (const search of ["%", "BRG_6205", "\\"]) expect(await found(search)).toEqual([]);
  });

  it("names what it does not know", async () => {
    const { erp } = await openSimulators();
    await expect(erp(erpTools.setHolds, holdOf("q", "NO-SUCH", [1]))).rejects.toThrow("NO-SUCH");
    await expect(erp(erpTools.listItems, { catalog: "demo-0" })).rejects.toMatchObject({ code: "not_found" });
    await expect(erp(erpTools.listEstimates, { cursor: "x" })).rejects.toThrow("cursor");
    await expect(erp(erpTools.upsertCustomer, { ...NEW_CUSTOMER, priceLevel: "Gold" })).rejects.toThrow(
      "Gold",
    );
  });

  it("adds a customer once, and prices by their level", async () => {
    const { erp } = await openSimulators();
    const { id } = await erp(erpTools.upsertCustomer, { ...NEW_CUSTOMER, priceLevel: "Trade" });
    expect(await erp(erpTools.upsertCustomer, NEW_CUSTOMER)).toMatchObject({ id, priceLevel: "OEM" });

    const { nextCursor } = await erp(erpTools.listCustomers, { limit: 12 });
    expect(await erp(erpTools.listCustomers, { cursor: nextCursor! })).toMatchObject({
      items: [{ id }],
      nextCursor: null,
    });
    const lines = [{ id: "1", sku: "MB-UCP205-16", quantity: 1 }];
    const priced = await erp(erpTools.priceLines, { customerId: id, lines });
    expect(priced.lines[0]?.price).toMatchObject({
      basePrice: "28.00",
      unitPrice: "25.48",
      rule: "price_level",
    });
  });
});

describe("holds", () => {
  it("shares stock between lines and quotes, and counts a quote's own hold as free", async () => {
    const { erp } = await openSimulators();
    expect(await hold(erp, "first", [75])).toEqual([75]);
    expect(await hold(erp, "second", [3, 3])).toEqual([3, 2]);
    expect(await hold(erp, "first", [80], { sequence: 2 })).toEqual([75]);
    expect(await shelvesOf(erp)).toMatchObject([
      { warehouse: "Columbus", held: 60, available: 0 },
      { warehouse: "Reno", held: 20, available: 0 },
    ]);
    const page = await erp(erpTools.listHolds, { limit: 2 });
    const rest = await erp(erpTools.listHolds, { cursor: page.nextCursor! });
    expect([...page.items, ...rest.items].map(({ quantity }) => quantity)).toEqual([60, 15, 5]);
  });

  it("repeats its answer to the same sequence, and ignores a late write after a release", async () => {
    const { erp } = await openSimulators();
    const write = holdOf("q", BEARING, [70], { sequence: 2 });
    const answer = await erp(erpTools.setHolds, write);
    expect(await erp(erpTools.setHolds, write)).toEqual(answer);

    await hold(erp, "q", [], { sequence: 3 });
    await erp(erpTools.setHolds, write);
    expect((await erp(erpTools.listHolds, {})).items).toEqual([]);
  });

  it("stops counting a hold when it lapses", async () => {
    const { erp } = await openSimulators();
    await holdUntilLapsed(erp, "first", 80);
    expect(await hold(erp, "second", [80])).toEqual([80]);
    expect(await hold(erp, "first", [80], { sequence: 2 })).toEqual([0]);
  });
});

describe("Estimates", () => {
  it("keeps one per externalId, at its highest sequence, and commits no stock", async () => {
    const { erp } = await openSimulators();
    await erp(erpTools.upsertEstimate, estimateOf("q", 1, [1]));
    await erp(erpTools.upsertEstimate, estimateOf("q", 3, [3, 4]));
    expect(await erp(erpTools.upsertEstimate, estimateOf("q", 2, [2]))).toEqual({
      tranId: "EST-5001",
      total: "70.00",
    });
    await erp(erpTools.upsertEstimate, estimateOf("other", 1, [1]));

    const page = await erp(erpTools.listEstimates, { limit: 1 });
    expect(page.items).toMatchObject([{ tranId: "EST-5002" }]);
    const rest = await erp(erpTools.listEstimates, { cursor: page.nextCursor! });
    expect(rest).toMatchObject({ items: [{ sequence: 3, total: "70.00" }], nextCursor: null });
    expect(await shelvesOf(erp)).toMatchObject([{ available: 60 }, { available: 20 }]);
  });
});

it("allows an externalId once across Estimates and Sales Orders, even to two writes at once", async () => {
  const { erp } = await openSimulators();
  const estimate = (id: string) => erp(erpTools.upsertEstimate, estimateOf(id, 1, [1]));
  const order = (id: string) => erp(erpTools.upsertSalesOrder, orderOf(id, BEARING, [1]));
  await Promise.all([estimate("quoted"), order("ordered")]);
  await expect(order("quoted")).rejects.toThrow("belongs to an Estimate");
  await expect(estimate("ordered")).rejects.toThrow("belongs to a Sales Order");
  expect((await shelvesOf(erp))?.[0]).toMatchObject({ committed: 1 });

  const raced = await Promise.allSettled([estimate("both"), order("both")]);
  expect(raced.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);
});

describe("Sales Orders", () => {
  async function committedBy(erp: Erp, quantities: number[]) {
    await erp(erpTools.upsertSalesOrder, orderOf("q", BEARING, quantities));
    const { items } = await erp(erpTools.listSalesOrders, {});
    return items[0]?.lines.map(({ quantityCommitted }) => quantityCommitted);
  }

  it("commits what was held and no more, after which the quote can hold nothing", async () => {
    const { erp } = await openSimulators();
    await hold(erp, "q", [30]);
    expect(await committedBy(erp, [20, 20])).toEqual([20, 10]);
    expect(await hold(erp, "q", [30], { sequence: 2 })).toEqual([0]);
    expect(await shelvesOf(erp)).toMatchObject([
      { committed: 30, held: 0, available: 30 },
      { available: 20 },
    ]);
  });

  it("frees what was held but not ordered", async () => {
    const { erp } = await openSimulators();
    await hold(erp, "q", [80]);
    expect(await committedBy(erp, [10])).toEqual([10]);
    expect(await hold(erp, "other", [80])).toEqual([70]);
  });

  it("commits only what is still free once its hold has lapsed", async () => {
    const { erp } = await openSimulators();
    await holdUntilLapsed(erp, "q", 80);
    await hold(erp, "other", [55]);
    expect(await committedBy(erp, [80])).toEqual([25]);
  });

  it("counts earlier orders against the credit limit, but never refuses a retry", async () => {
    const { erp } = await openSimulators();
    // This customer is 690.00 short of the limit.
    const order = (id: string, units: number) =>
      erp(erpTools.upsertSalesOrder, orderOf(id, BEARING, [units], "C-1006"));
    const first = await order("first", 60);
    expect(await order("first", 60)).toEqual(first);
    await expect(order("second", 9)).rejects.toMatchObject({ code: "credit_hold" });
    expect(await order("second", 8)).toEqual({
      tranId: "SO-7002",
      total: "80.00",
      lines: [{ item: "BRG-6205-2RS", quantityCommitted: 8 }],
    });
    expect((await erp(erpTools.listCustomers, { ids: ["C-1006"] })).items[0]?.credit.unbilledOrders).toBe(
      "680.00",
    );
  });

  it("refuses a customer on credit hold, and keeps the stock held", async () => {
    const { erp } = await openSimulators();
    await hold(erp, "q", [5]);
    await expect(erp(erpTools.upsertSalesOrder, orderOf("q", BEARING, [5], "C-1009"))).rejects.toThrow(
      "on credit hold",
    );
    expect((await shelvesOf(erp))?.[0]).toMatchObject({ held: 5, committed: 0 });
  });
});
