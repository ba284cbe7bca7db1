import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { fileForm, openDesk } from "../support/desk";
import { startServer } from "../support/server";

const DOLLARS = "sku,name,price,cost,on_hand\nNUT-1,Hex nut M8,2.00,1.00,500\nNUT-1,Again,3.00,,\n";
const EUROS = "Art.-Nr.;Bezeichnung;Preis\nLAG-1;Kugellager 6204;1.234,50 €\n";

const importInto = (desk, content, fields = {}) =>
  desk.send("POST", "/api/catalog", fileForm("list.csv", content, fields));
const stateOf = async (desk) => ({
  catalog: await desk.get("/api/catalog"),
  currency: (await desk.get("/api/session")).session.settings.currency,
});

test("an import replaces the catalog of its own workspace only, and a preview replaces nothing", async () => {
  const [desk, other] = await Promise.all([openDesk(), openDesk()]);
  const before = await stateOf(other);
  expect(await desk.post("/api/catalog/preview", fileForm("list.csv", DOLLARS))).toMatchObject({
    itemCount: 1,
  });
  expect(await stateOf(desk)).toEqual(before);

  expect(await importInto(desk, DOLLARS)).toMatchObject({
    status: 200,
    body: { imported: 1, skipped: [{ row: 3, reason: expect.stringContaining("duplicate") }] },
  });
  expect(await desk.post("/api/catalog/matches", { texts: ["NUT-1"] })).toMatchObject([
    { accepted: "NUT-1" },
  ]);
  expect(await stateOf(other)).toEqual(before);
});

test("an import in euros sets the currency, undo puts it back, and a quote keeps what it had", async () => {
  const desk = await openDesk();
  const demo = await stateOf(desk);
  await importInto(desk, DOLLARS);
  const dollars = await stateOf(desk);
  const quote = await desk.quote("NUT-1, qty: 3");

  expect((await importInto(desk, EUROS)).body.notes).toEqual([expect.stringContaining("now EUR")]);
  expect(await stateOf(desk)).toMatchObject({
    currency: "EUR",
    catalog: { sample: [{ price: "1234.50", simulated: [] }] },
  });
  const edited = await desk.edit(quote, { op: "set_line", lineId: quote.lines[0].id, quantity: 4 });
  expect(edited).toMatchObject({ currency: "USD", total: "8.00" });

  await desk.post("/api/catalog/undo");
  expect(await stateOf(desk)).toEqual(dollars);
  await desk.post("/api/catalog/undo");
  expect(await stateOf(desk)).toEqual(demo);
  expect((await desk.send("POST", "/api/catalog/undo")).status).toBe(409);
});

test("undoing back to the demo's catalog restores its currency, however many imports came between", async () => {
  const desk = await openDesk();
  const demo = await stateOf(desk);
  for (const list of [EUROS, EUROS, EUROS.replace("€", "£")]) await importInto(desk, list);
  await desk.post("/api/catalog/undo");
  expect((await stateOf(desk)).currency).toBe("EUR");
  await desk.post("/api/catalog/undo");
  expect(await stateOf(desk)).toEqual(demo);
});

test("a bare price list in euros goes through a hold, a negotiation and an approval to an order", async () => {
  const desk = await openDesk();
  await importInto(desk, EUROS, { simulate: "stock" });
  const quote = await desk.quote("LAG-1, qty: 10");
  expect(quote).toMatchObject({ status: "needs_approval", currency: "EUR", total: "12345.00" });
  expect((await desk.eventsOf(quote)).map(({ type }) => type)).toContain("a2a.event");
  expect(await desk.backOffice("holds")).not.toEqual([]);

  await desk.act(quote, "approve");
  const { offerToken } = await desk.post(`/api/quotes/${quote.id}/send`);
  const pdf = await desk.buyer.fetchRaw("GET", `/api/offers/${offerToken}/pdf`);
  expect((await pdf.text()).slice(0, 5)).toBe("%PDF-");
  await desk.buyer.post(`/api/offers/${offerToken}/accept`, { poNumber: "PO-1" });
  await expect.poll(async () => (await desk.read(quote.id)).status).toBe("ordered");
});

test.each([
  ["an empty file", "", /empty/],
  ["a picture", Buffer.from("89504e470d0a1a0a", "hex"), /picture/],
  ["a cell that is never closed", 'sku,name\nA,"Nut', /cut short/],
  ["a list without a SKU or a price", "name,shelf\nNut,A1\n", /SKU/],
  ["a list without a usable row", "sku,name,price\nA,Nut,1 or 2 €\n", /Row 2/],
])("%s is refused by its cause, and changes nothing", async (_, content, cause) => {
  const desk = await openDesk({ catalog: DOLLARS });
  const before = await stateOf(desk);
  const { status, body } = await importInto(desk, content);
  expect([415, 422]).toContain(status);
  expect(body.detail).toMatch(cause);
  expect(await stateOf(desk)).toEqual(before);
});

describe("limits", () => {
  let server;
  beforeAll(async () => {
    server = await startServer({
      env: { MAX_CATALOG_MB: "1", MAX_CATALOG_ROWS: "100", MAX_IMPORTED_ROWS: "150" },
    });
  });
  afterAll(() => server.stop());

  test("each refuses by its name, and a file at the limit passes", async () => {
    const list = (rows: number) =>
      `Title\nsku,name\n${Array.from({ length: rows }, (_, row) => `S${row},Nut\n`).join("")}`;
    const desk = await openDesk({ url: server.url, catalog: list(100) });
    for (const [limit, content] of [
      ["MAX_CATALOG_MB", "x".repeat(2_000_000)],
      ["MAX_CATALOG_ROWS", list(101)],
      ["MAX_IMPORTED_ROWS", list(51)],
    ]) {
      expect(await importInto(desk, content)).toMatchObject({
        status: 413,
        body: { detail: expect.stringContaining(limit) },
      });
    }
    expect((await desk.get("/api/catalog")).itemCount).toBe(100);

    // Versions that nothing can reach make room. The first stays, since a quote uses it.
    const quote = await desk.quote("1 x S99");
    for (let count = 0; count < 5; count++) expect((await importInto(desk, list(16))).status).toBe(200);
    expect((await importInto(desk, list(19))).status).toBe(413);
    expect((await desk.edit(quote, { op: "set_line", lineId: "L1", quantity: 2 })).failure).toBeNull();
    expect((await desk.post("/api/catalog/undo")).sample).not.toEqual([]);
  });
});
