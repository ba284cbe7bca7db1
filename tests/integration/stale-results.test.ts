import { describe, expect, test } from "vitest";
import { Decimal, sum } from "@/lib/domain/money";
import { fileForm, openDesk, until } from "../support/desk";
import { connectMcp } from "../support/mcp-client";
import {
  accept,
  answer,
  link,
  sent,
  setFaults,
  supplierOrders,
  SUPPLIERS,
  unitsOf,
} from "../support/ordering";
import { openShop } from "../support/shop-catalog";

const current = (quote) => quote.negotiations.filter((negotiation) => negotiation.current);
const purchasesOf = (quote) => current(quote).flatMap(({ award }) => award?.purchases ?? []);
const bought = async (desk) => unitsOf((await supplierOrders(desk)).flatMap(({ lines }) => lines));
const listed = async (desk, { id }) => (await desk.get("/api/quotes")).quotes.find((row) => row.id === id);
const failing = (system, tool, more = {}) => ({ system, tool, kind: "fail", ...more });
const everySupplier = (tool, more = {}) => SUPPLIERS.map((system) => failing(system, tool, more));

/** Ends the quote's hold in the ERP, as time would. */
async function lapseHold(desk, quote) {
  const { call } = await connectMcp(desk.url, "netsuite", desk.token);
  await call("set_holds", { externalId: quote.id, sequence: quote.version, lines: [] });
}

async function lapseOffers(desk, quote) {
  for (const { supplier, negotiation } of purchasesOf(quote)) {
    const { call } = await connectMcp(desk.url, `suppliers/${supplier}`, desk.token);
    await call("withdraw", { negotiation });
  }
}

async function failedOrder(desk, request, ...faults) {
  const offered = await sent(desk, request);
  await setFaults(desk, ...faults);
  const failed = await accept(desk, offered, { poNumber: "PO-5" });
  expect(failed).toMatchObject({ status: "failed", turn: "rep" });
  await setFaults(desk);
  return failed;
}

describe("a resumed order", () => {
  const BEARINGS = { text: "80 x BRG-6205-2RS", needBy: "2199-01-01" };

  test("whose stock has gone to another order is sourced before it is written", async () => {
    const desk = await openDesk();
    const failed = await failedOrder(desk, BEARINGS, failing("netsuite", "upsert_sales_order"));
    expect((await desk.buyer.get(link(failed))).status).toBe("under_review");
    await lapseHold(desk, failed);
    await accept(desk, await sent(desk, BEARINGS));

    const quote = await desk.act(failed, "resume");
    expect(quote).toMatchObject({ status: "ordered", turn: null, lines: [{ held: [], backordered: 0 }] });
    expect(await bought(desk)).toBeGreaterThanOrEqual(80);
  });

  test("that can no longer ship in time is not written", async () => {
    const desk = await openShop();
    const failed = await failedOrder(desk, "5 x MOTOR", failing("netsuite", "upsert_sales_order"));
    await lapseHold(desk, failed);
    await accept(desk, await sent(desk, "5 x MOTOR"));
    expect((await desk.act(failed, "resume")).questions).toMatchObject([{ kind: "order_returned" }]);
    expect(await desk.backOffice("sales-orders")).toHaveLength(1);
  });

  test("that the ERP had made is found, and nothing more is bought", async () => {
    const desk = await openDesk();
    const lost = failing("netsuite", "upsert_sales_order", { kind: "lose_reply" });
    const quote = await desk.act(await failedOrder(desk, BEARINGS, lost), "resume");
    expect(quote).toMatchObject({ status: "ordered", lines: [{ short: 0 }] });
    expect(await desk.backOffice("sales-orders")).toMatchObject([{ lines: [{ quantityCommitted: 80 }] }]);
    expect(await bought(desk)).toBe(0);
  });

  test("is asked about where the ERP cannot say, and what the ERP did not commit is bought", async () => {
    const desk = await openDesk();
    const failed = await failedOrder(desk, BEARINGS, failing("netsuite", "upsert_sales_order"));
    await lapseHold(desk, failed);
    await accept(desk, await sent(desk, { ...BEARINGS, text: "50 x BRG-6205-2RS" }));
    await setFaults(desk, failing("netsuite", "list_sales_orders"));
    const asked = await desk.act(failed, "resume");
    expect(asked).toMatchObject({ status: "needs_input", questions: [{ kind: "order" }] });
    expect(asked.actions).not.toContain("cancel");

    // The rep is wrong, so the order is written without a hold.
    const quote = await answer(desk, asked, "exists");
    expect(quote).toMatchObject({ status: "ordered", lines: [{ short: 50, backordered: 0 }] });
    expect(await bought(desk)).toBeGreaterThanOrEqual(50);
  });

  test("whose firm offers have expired is sourced again", async () => {
    const desk = await openShop();
    const failed = await failedOrder(desk, "20 x MOTOR", ...everySupplier("place_order"));
    await lapseOffers(desk, failed);
    const quote = await desk.act(failed, "resume");
    expect(quote).toMatchObject({ status: "ordered", turn: null, lines: [{ backordered: 0 }] });
    expect(await bought(desk)).toBe(15);
  });
});

test("of two orders for a supplier's last units, one is the rep's turn until they decide", async () => {
  const desk = await openShop();
  const offers = [await sent(desk, "90000 x MOTOR"), await sent(desk, "90000 x MOTOR")];
  await setFaults(desk, ...everySupplier("place_order", { kind: "slow", delayMs: 1500, times: 2 }));
  const quotes = await Promise.all(offers.map((offer) => accept(desk, offer)));
  expect(unitsOf(quotes.flatMap(({ lines }) => lines[0].fills))).toBe(await bought(desk));

  const [quote] = quotes.toSorted((one, other) => other.lines[0].backordered - one.lines[0].backordered);
  expect(quote).toMatchObject({ status: "ordered", turn: "rep", questions: [{ kind: "unbought" }] });
  expect((await listed(desk, quote)).turn).toBe("rep");
  const again = await answer(desk, quote, "ask_again");
  expect(again.negotiations.length).toBe(quote.negotiations.length + 1);
  expect(await answer(desk, again, "backorder")).toMatchObject({ status: "ordered", turn: null });
  expect((await desk.get("/api/quotes")).waiting.rep).toBe(1);
});

describe("an award", () => {
  test("counts a supplier's stock once across lines that were added apart", async () => {
    const desk = await openDesk();
    const first = await desk.quote({ text: "700 x BRG-6205-2RS", customerId: "C-1012" });
    const edited = await desk.edit(first, { op: "add_item", sku: "BRG-6205-2RS", quantity: 600 });
    expect(current(edited).map(({ basket }) => basket)).toMatchObject([[{ quantity: 1220 }]]);
    const quote = await accept(desk, await desk.sendToBuyer(edited));
    expect(quote.records.supplierOrders.map(({ refusal }) => refusal).filter(Boolean)).toEqual([]);
    expect(await bought(desk)).toBeGreaterThanOrEqual(unitsOf(quote.lines.flatMap(({ fills }) => fills)));
  });

  test("charges all of its freight, and shows what a pack adds", async () => {
    const desk = await openDesk();
    const { available } = (await desk.get("/api/catalog/items?search=BH-M10X16-BO")).items[0];
    await desk.quote(`${available - 100} x BH-M10X16-BO`);
    const quote = await desk.quote("110 x BH-M10X16-BO");
    const [[fill], [purchase]] = [quote.lines[0].fills, purchasesOf(quote)];
    const [{ unitPrice, quantity }] = purchase.lines;
    expect(Number(purchase.freight)).toBeGreaterThan(0);
    expect(fill.landedCost).toBe(
      new Decimal(unitPrice).times(fill.quantity).plus(purchase.freight).toFixed(2),
    );
    expect(fill.surplus.quantity).toBe(quantity - fill.quantity);
    expect(sum([fill.landedCost, fill.surplus.cost]).toFixed(2)).toBe(purchase.total);
  });

  test("is made again when lines are dropped, so the margin is that of a fresh quote", async () => {
    const desk = await openShop();
    const both = await desk.quote("2 x PUMP\n200 x MOTOR");
    const dropped = await desk.edit(both, { op: "drop_line", lineId: "L2" });
    const fresh = await (await openShop()).quote("2 x PUMP");
    expect(dropped.lines[0].cost).not.toBe(both.lines[0].cost);
    expect([dropped.lines[0].cost, dropped.marginPercent]).toEqual([
      fresh.lines[0].cost,
      fresh.marginPercent,
    ]);
  });
});

test("holds and commitments follow a SKU into the next import", async () => {
  const catalog = "sku,name,cost,price,on_hand\nVALVE,Gate valve,5.00,10.00,100\n";
  const desk = await openDesk({ catalog });
  await accept(desk, await sent(desk, "30 x VALVE"));
  await desk.quote("60 x VALVE");
  await desk.post("/api/catalog", fileForm("again.csv", catalog));
  expect(unitsOf((await desk.quote("100 x VALVE")).lines[0].held)).toBe(10);
});

test("an import that finds less on the shelf counts for a quote that was sent before it", async () => {
  const catalog = (onHand) => `sku,name,cost,price,on_hand\nVALVE,Gate valve,5.00,10.00,${onHand}\n`;
  const desk = await openDesk({ catalog: catalog(100) });
  const offered = await sent(desk, { text: "100 x VALVE", needBy: "2199-01-01" });
  await desk.post("/api/catalog", fileForm("again.csv", catalog(10)));
  expect((await accept(desk, offered)).lines).toMatchObject([{ short: 90 }]);
  expect(await desk.backOffice("sales-orders")).toMatchObject([{ lines: [{ quantityCommitted: 10 }] }]);
});

test("while one supplier stays silent, the others' orders are on record, and the rep can take over", async () => {
  const desk = await openShop();
  const offered = await sent(desk, "90000 x MOTOR");
  const [{ supplier: silent }, ...others] = purchasesOf(offered);
  await setFaults(desk, failing(silent, "place_order"));
  const failed = await desk.act(await accept(desk, offered), "resume");
  expect(others).not.toEqual([]);
  expect(failed.records.supplierOrders.map(({ supplier }) => supplier)).toEqual(
    others.map(({ supplier }) => supplier),
  );

  const quote = await answer(desk, failed, "backorder");
  expect(quote).toMatchObject({ status: "ordered", turn: null });
  expect(unitsOf(quote.lines[0].fills)).toBe(await bought(desk));
});

describe("accepting some lines", () => {
  const catalog = "sku,name,cost,price,on_hand\nFAT,Fat pump,5000,10000,9\nTHIN,Thin pump,9900,10000,9\n";

  async function thinLineAccepted() {
    const desk = await openDesk({ catalog });
    const offered = await sent(desk, "1 x FAT\n1 x THIN");
    expect(offered.approval.reasons).toEqual([]);
    const quote = await accept(desk, offered, { lineIds: ["L2"], poNumber: "PO-7" });
    expect(quote).toMatchObject({
      status: "needs_approval",
      poNumber: "PO-7",
      marginPercent: expect.stringMatching(/^1\.0/),
    });
    expect(await desk.backOffice("sales-orders")).toEqual([]);
    return { desk, quote };
  }

  test("that break a rule waits for a manager, and the list and the quote then show the order's total", async () => {
    const { desk, quote } = await thinLineAccepted();
    expect((await desk.buyer.get(link(quote))).status).toBe("under_review");
    expect(await desk.act(quote, "approve")).toMatchObject({ status: "ordered", orderTotal: "10000.00" });
    expect(await desk.backOffice("sales-orders")).toMatchObject([{ total: "10000.00", otherRefNum: "PO-7" }]);
    expect((await listed(desk, quote)).total).toBe("10000.00");
  });

  test("is not approved by a page that showed the whole quote", async () => {
    const { desk, quote } = await thinLineAccepted();
    const stale = { revision: quote.revision, version: quote.version - 1 };
    expect((await desk.send("POST", `/api/quotes/${quote.id}/approve`, stale)).status).toBe(409);
  });

  test("is checked again after the manager's wait, when a supplier may have sold the goods", async () => {
    const desk = await openShop();
    const { fills } = (await desk.quote("90000 x MOTOR")).lines[0];
    const all = `${unitsOf(fills)} x MOTOR`;
    const thin = await desk.edit(await desk.quote(`${all}\n3000 x HUB`), {
      op: "set_line",
      lineId: "L1",
      unitPrice: "80.00",
    });
    const waiting = await accept(desk, await desk.sendToBuyer(thin), { lineIds: ["L1"] });
    await accept(desk, await sent(desk, all));
    expect((await desk.act(waiting, "approve")).records.supplierOrders).toEqual([]);
  });

  test("cannot be pushed through by the rep after the manager has said no", async () => {
    const { desk, quote } = await thinLineAccepted();
    const returned = await desk.act(quote, "send-back", { reason: "Not alone" });
    expect(returned).toMatchObject({ poNumber: "PO-7", questions: [{ kind: "order_returned" }] });
    const again = await desk.act(await desk.sendToBuyer(returned), "record-order", { lineIds: ["L2"] });
    expect(again.status).toBe("needs_approval");
  });
});

describe("a supplier's silence", () => {
  test.each(["check_availability", "open_negotiation", "take_firm_offer"])(
    "at %s is tried again",
    async (tool) => {
      const desk = await openShop();
      await setFaults(desk, ...everySupplier(tool, { times: 4 }));
      expect(await desk.quote("20 x MOTOR")).toMatchObject({ status: "ready", lines: [{ backordered: 0 }] });
    },
  );

  test("that lasts is put to the rep, who can have them asked again or go on", async () => {
    const desk = await openShop();
    await setFaults(desk, ...everySupplier(null));
    const [first, second] = await Promise.all([desk.quote("20 x MOTOR"), desk.quote("20 x MOTOR")]);
    expect(first).toMatchObject({ status: "needs_input", questions: [{ kind: "suppliers" }] });
    expect(JSON.stringify(first)).not.toContain("No supplier could");
    expect((await answer(desk, second, "backorder")).lines[0].warnings.join()).toContain("did not answer");

    const again = await answer(desk, first, "ask_again");
    expect(again.questions[0].options).toMatchObject([{ id: "backorder" }, { id: "ask_again" }]);
    await setFaults(desk);
    expect((await answer(desk, again, "ask_again")).lines).toMatchObject([{ backordered: 0 }]);
  });
});

test("holding again after the stock has gone keeps the buyer's link, and tells the rep", async () => {
  const desk = await openShop();
  const offered = await sent(desk, "5 x MOTOR");
  await desk.act(offered, "release-hold");
  await desk.quote("5 x MOTOR");
  const quote = await desk.act(offered, "renew-hold");
  expect(quote).toMatchObject({ status: "sent", offer: offered.offer, lines: [{ short: 5 }] });
  expect(quote.notices.join()).toContain("Line 1 now takes");
  expect((await desk.buyer.get(link(offered))).status).toBe("open");
});

test("a store that is down holds up neither an order nor a cancel, and catches up", async () => {
  const desk = await openShop();
  await setFaults(desk, failing("bigcommerce", "upsert_quote"));
  const ordered = await accept(desk, await sent(desk, "3 x PULLEY"));
  const cancelled = await desk.act(await sent(desk, "20 x MOTOR"), "cancel");
  expect([ordered.status, cancelled.status]).toEqual(["ordered", "cancelled"]);
  expect(ordered.notices).toEqual([expect.stringContaining("being tried again")]);
  expect(await desk.backOffice("holds")).toEqual([]);

  await setFaults(desk);
  for (const { id } of [ordered, cancelled])
    await until(
      () => desk.read(id),
      ({ notices }) => notices.length === 0,
    );
  const withdrawn = { status: 5, allowCheckout: false };
  expect(await desk.backOffice("store-quotes")).toMatchObject([withdrawn, withdrawn]);
});
