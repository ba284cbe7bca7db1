import { expect, test } from "vitest";
import { connectAssistant } from "../support/assistant";
import { newAgent, quoteOf } from "../support/customer-agent";
import { accept, answer, link, sent, unitsOf } from "../support/ordering";
import { openShop } from "../support/shop-catalog";

const LADDER = "CLAMP qty 5, 50 and 500\n2 x FUSE";
const rowsOf = (lines) => lines.map(({ number, quantity, sku }) => `${number}: ${quantity} ${sku}`);
const option = (fields) => ({ op: "add_option", lineId: "L1", ...fields });
const instruct = (desk, { id }, text) => desk.post(`/api/quotes/${id}/instructions`, { text });

test("a ladder is priced outside the total, holds nothing, and a rung is ordered in its line's place", async () => {
  const desk = await openShop();
  const quote = await sent(desk, LADDER);
  expect(quote).toMatchObject({ total: "23.00", options: [{ amount: "47.50" }, { amount: "475.00" }] });
  expect(rowsOf(quote.options)).toEqual(["1a: 50 CLAMP", "1b: 500 CLAMP"]);
  expect(unitsOf(await desk.backOffice("holds"))).toBe(7);
  expect(JSON.stringify(await desk.buyer.get(link(quote)))).not.toMatch(/cost|margin|supplier|206\.5/i);

  const [fifty, most] = quote.options.map(({ id }) => id);
  for (const lineIds of [
    ["L1", most],
    [fifty, "L2", most],
  ]) {
    const { status, body } = await desk.buyer.send("POST", `${link(quote)}/accept`, { lineIds });
    expect([status, body.detail]).toEqual([422, expect.stringContaining("Choose one of them")]);
  }
  const ordered = await accept(desk, quote, { lineIds: ["L2", most] });
  expect(ordered).toMatchObject({
    status: "ordered",
    total: "23.00",
    orderTotal: "493.00",
    marginPercent: "56.40",
  });
  expect(await desk.backOffice("sales-orders")).toMatchObject([
    { lines: [{ item: "CLAMP", quantity: 500, quantityCommitted: 500 }, { item: "FUSE" }] },
  ]);
  expect((await desk.buyer.get(link(quote))).options).toMatchObject([{ leadDays: null }, { leadDays: 1 }]);
  expect((await desk.backOffice("estimates"))[0].options).toMatchObject([{ replaces: 1 }, { replaces: 1 }]);
});

test("a buyer who names no line orders no option", async () => {
  const desk = await openShop();
  expect(await accept(desk, await sent(desk, LADDER))).toMatchObject({
    status: "ordered",
    orderTotal: "23.00",
  });
});

test("an option's price needs approval before it is sent, and its total once it is picked", async () => {
  const desk = await openShop();
  const drafts = [await desk.quote("3 x PULLEY"), await desk.quote("3 x PULLEY")];
  const cheap = await desk.edit(drafts[0], option({ quantity: 30, discountPercent: 25 }));
  expect(cheap.approval.reasons).toEqual([
    { rule: "discount", message: "The discount is over 10% on line 1a." },
  ]);
  expect((await accept(desk, await desk.sendToBuyer(cheap), { lineIds: ["L2"] })).status).toBe("ordered");

  const large = await desk.edit(drafts[1], option({ sku: "HUB", quantity: 2000, discountPercent: 25 }));
  const picked = await accept(desk, await desk.sendToBuyer(large), { lineIds: ["L2"] });
  expect([picked.status, picked.records.salesOrder]).toEqual(["needs_approval", null]);
  expect(await desk.act(picked, "approve")).toMatchObject({ status: "ordered", orderTotal: "71749.50" });
});

test("options follow their line through its question, an instruction, another item and a requote", async () => {
  const desk = await openShop();
  const asked = await desk.quote("Quote 10, 50 and 100 pairs of leather work gloves\n2 x FUSE");
  expect([asked.questions.length, asked.options]).toEqual([1, []]);
  let quote = await answer(desk, asked, "GLOVE-L");
  expect(rowsOf(quote.options)).toEqual(["1a: 50 GLOVE-L", "1b: 100 GLOVE-L"]);

  for (const text of ["5% off the gloves", "make line 1b 200", "make the gloves medium"])
    quote = await desk.edit(quote, ...(await instruct(desk, quote, text)).changes, {
      op: "set_details",
      notes: text,
    });
  expect(rowsOf(quote.options)).toEqual(["1a: 50 GLOVE-M", "1b: 200 GLOVE-M"]);
  quote = await desk.edit(quote, ...(await instruct(desk, quote, "5% off everything")).changes);
  expect(quote.options.map(({ unitPrice }) => unitPrice)).toEqual(["4.75", "4.75"]);

  await desk.act(quote, "cancel");
  const again = await desk.settled((await desk.post(`/api/quotes/${quote.id}/requote`, {})).id);
  expect(rowsOf([...again.lines, ...again.options])).toEqual(rowsOf([...quote.lines, ...quote.options]));
  expect((await desk.edit(again, { op: "no_bid", lineId: "L1" })).options).toEqual([]);
  expect((await desk.get("/api/quotes")).quotes.map(({ lineCount }) => lineCount)).toEqual([2, 2]);
});

test("a line's discount reaches its options alike from a cell and a sentence, and a deeper one stays", async () => {
  const desk = await openShop();
  const set = (lineId, fields) => ({ op: "set_line", lineId, ...fields });
  const discounts = ({ lines, options }) => [...lines, ...options].map((line) => line.discountPercent);
  let quote = await desk.quote(LADDER);
  quote = await desk.edit(quote, set(quote.options[1].id, { discountPercent: 8 }));

  const { changes, summary } = await instruct(desk, quote, "5% off line 1");
  expect(changes).toEqual([set("L1", { discountPercent: 5 })]);
  expect(summary.join()).toContain("(line 1a): discount none → 5%");
  for (const [fields, expected] of [
    [{ discountPercent: 5 }, [5, 0, 5, 8]],
    [{ discountPercent: 2 }, [2, 0, 2, 8]],
    [{ unitPrice: "0.90", discountPercent: 0 }, [0, 0, 2, 8]],
    [{ discountPercent: 9 }, [9, 0, 9, 9]],
    [{ discountPercent: 0 }, [0, 0, 0, 0]],
  ]) {
    quote = await desk.edit(quote, set("L1", fields));
    expect(discounts(quote)).toEqual(expected);
  }
});

test.each([
  ["10 pairs GLOVE-L, or GLOVE-M if you are out", ["1: 10 GLOVE-L", "1a: 10 GLOVE-M"]],
  ["10 or 20 pcs PULLEY", ["1: 10 PULLEY", "1a: 20 PULLEY"]],
])("the rep may quote each choice in “%s”", async (text, rows) => {
  const desk = await openShop();
  const quote = await answer(desk, await desk.quote(text), "each_as_option");
  expect([quote.status, rowsOf([...quote.lines, ...quote.options])]).toEqual(["ready", rows]);
});

test("an option that makes no sense is refused with the reason", async () => {
  const desk = await openShop();
  const { id, revision } = await desk.quote("3 x PULLEY\nsome FUSE");
  const refusals = [
    [[option({})], "already offers"],
    [[option({ sku: "CHAIN" })], "Give the option a quantity"],
    [[option({ lineId: "L2", quantity: 5 })], "needs an item and a quantity"],
    [Array.from({ length: 10 }, (_, index) => option({ quantity: 10 + index })), "has 9 options"],
  ];
  for (const [changes, why] of refusals) {
    const { status, body } = await desk.send("PATCH", `/api/quotes/${id}`, { revision, changes });
    expect([status, body.detail]).toEqual([422, expect.stringContaining(why)]);
  }
});

test("an assistant adds an option, and a customer's agent picks it, with the tax and its ship-to", async () => {
  const desk = await openShop();
  await desk.patch("/api/workspace", { taxPercent: 10 });
  const [agent, { call }] = [await newAgent(desk), await connectAssistant(desk)];
  const task = await agent.ask({ lines: [{ sku: "PULLEY", quantity: 3 }], shipTo: "9 Oak Ave, Troy" });
  const { number, revision } = await desk.settled((await quoteOf(desk, task)).id);
  const outline = await call("edit_quote", {
    quote: number,
    revision,
    changes: [option({ quantity: 30, unitPrice: "7.50" })],
  });
  expect(outline).toMatchObject({
    lineCount: 1,
    shipTo: "9 Oak Ave, Troy",
    taxPercent: 10,
    options: [{ number: "1a", amount: "225.00", mpn: "NP-100" }],
  });

  await desk.sendToBuyer({ id: outline.quote });
  const offered = await agent.reaches(task, "open");
  expect(offered.offer.totalWithTax).toBe(outline.totalWithTax);
  expect(offered.text).toMatch(/Line 1a: 30 each.*in place of line 1.*Ship to: 9 Oak Ave, Troy/s);
  await agent.reply(offered, "Accept line 1a, PO 4471");
  expect((await agent.reaches(task, "ordered")).text).toContain(
    "at 225.00 USD before tax, and 247.50 with it",
  );
});
