import { describe, expect, test } from "vitest";
import { apiClient, fileForm, until } from "../support/desk";
import { openShop } from "../support/shop-catalog";

const holdsOf = async (desk) =>
  (await desk.backOffice("holds")).map(({ sku, quantity }) => `${quantity} ${sku}`).toSorted();
const quantity = (value) => ({ op: "set_line", lineId: "L1", quantity: value });

/** The MCP calls that the quoting agent made between two versions of a quote. */
async function callsBetween(desk, before, after) {
  const earlier = (await desk.eventsOf(before)).length;
  return (await desk.eventsOf(after)).slice(earlier).filter(({ caller }) => caller === "quoting");
}

async function discounted(desk) {
  return desk.edit(await desk.quote("10 x HUB"), { op: "set_line", lineId: "L1", discountPercent: 15 });
}

describe("editing", () => {
  test("only the changed line is priced again, and a deal on another line stands", async () => {
    const desk = await openShop();
    const quote = await desk.quote("1 x PULLEY\n20 x MOTOR");
    const edited = await desk.edit(quote, quantity(3));

    expect(edited.lines[0].amount).toBe("24.00");
    expect(edited.lines[1]).toEqual(quote.lines[1]);
    expect(edited.negotiations).toHaveLength(1);
    const calls = await callsBetween(desk, quote, edited);
    expect(calls.map(({ tool }) => tool).toSorted()).toEqual([
      "get_buyer_prices",
      "price_lines",
      "set_holds",
    ]);
    expect(JSON.parse(calls.find(({ tool }) => tool === "price_lines").request).lines).toMatchObject([
      { sku: "PULLEY" },
    ]);
    expect(edited.history.at(-1)).toMatchObject({
      revision: 2,
      by: "manager",
      changes: ["Line 1: quantity 3"],
    });
  });

  test("a price or a discount needs no outside call", async () => {
    const desk = await openShop();
    const quote = await desk.quote("7 x HUB\n1 x PULLEY");
    const edited = await desk.edit(
      quote,
      { op: "set_line", lineId: "L1", discountPercent: 7.5 },
      { op: "set_line", lineId: "L2", unitPrice: "9.5" },
    );
    expect(edited.lines.map(({ unitPrice, amount }) => [unitPrice, amount])).toEqual([
      ["44.245525", "309.72"],
      ["9.50", "9.50"],
    ]);
    expect(await callsBetween(desk, quote, edited)).toEqual([]);
  });

  test("a changed shortfall is sourced again, and the old offers are given up", async () => {
    const desk = await openShop();
    const quote = await desk.quote("20 x MOTOR");
    const edited = await desk.edit(quote, quantity(12));
    expect(edited.negotiations.map(({ current, basket }) => [current, basket[0].quantity])).toEqual([
      [false, 15],
      [true, 7],
    ]);
    const withdrawals = (await callsBetween(desk, quote, edited)).filter(({ tool }) => tool === "withdraw");
    expect(withdrawals).toHaveLength(quote.negotiations[0].award.purchases.length);
  });

  test("an edit in mid-negotiation drops that task and starts another", async () => {
    const desk = await openShop({ pace: "demo" });
    const { id } = await desk.start("20 x MOTOR");
    const { revision } = await until(
      () => desk.read(id),
      (quote) => quote.negotiations[0]?.taskId,
    );
    await desk.patch(`/api/quotes/${id}`, { revision, changes: [quantity(12)] });
    await until(
      () => desk.read(id),
      (quote) => quote.negotiations[0].status === "cancelled",
    );
    await desk.patch("/api/workspace", { pace: "instant" });
    const edited = await desk.settled(id);
    expect(edited.negotiations[1]).toMatchObject({
      status: "completed",
      current: true,
      basket: [{ quantity: 7 }],
    });
  });

  test("dropping a line frees its stock for the next line of that item", async () => {
    const desk = await openShop();
    const edited = await desk.edit(await desk.quote("3 x MOTOR\n3 x MOTOR"), {
      op: "drop_line",
      lineId: "L1",
    });
    expect(edited.lines).toMatchObject([{ id: "L2", short: 0, fills: [] }]);
    expect(await holdsOf(desk)).toEqual(["3 MOTOR"]);
  });

  test("a backorder is not negotiated", async () => {
    const desk = await openShop();
    const asked = await desk.quote("8 x MOTOR\n2 pairs leather work gloves");
    const edited = await desk.edit(
      asked,
      { op: "set_line", lineId: "L1", backorder: true },
      { op: "no_bid", lineId: "L2" },
    );
    expect(edited).toMatchObject({ status: "ready", negotiations: [], total: "1280.00" });
    expect(edited.lines[0].backordered).toBe(3);
  });

  test("a stale or partly wrong edit changes nothing", async () => {
    const desk = await openShop();
    const quote = await desk.quote("1 x PULLEY");
    const edit = (...changes) => desk.send("PATCH", `/api/quotes/${quote.id}`, { revision: 1, changes });

    expect((await edit(quantity(2), { op: "add_item", sku: "NONE", quantity: 1 })).status).toBe(422);
    const racing = await Promise.all([edit(quantity(2)), edit(quantity(2))]);
    expect(racing.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    expect(racing.find(({ status }) => status === 409).body.code).toBe("stale_revision");
    expect(await desk.settled(quote.id)).toMatchObject({ revision: 2, total: "18.00" });
  });

  test("a skipped row becomes a line, and a table can be read by other columns", async () => {
    const desk = await openShop();
    const quote = await desk.quote(
      fileForm("list.csv", "Part,Qty,Spare\nPULLEY,3,1\nCLAMP,10,2\nTotal,13,3\n"),
    );
    const index = quote.request.skipped.findIndex(({ line }) => line.source.includes("Total"));
    const restored = await desk.edit(quote, { op: "restore_skipped", index });
    expect(restored.lines.map(({ requestedQuantity }) => requestedQuantity)).toEqual([3, 10, 13]);

    const reread = await desk.act(restored, "reread", { roles: ["part", "ignored", "quantity"] });
    expect(reread.lines.map((line) => line.quantity)).toEqual([1, 2]);
    expect(await holdsOf(desk)).toEqual(["1 PULLEY", "2 CLAMP"]);
  });
});

describe("holds", () => {
  test("a hold is released and renewed without a new revision", async () => {
    const desk = await openShop();
    const quote = await desk.quote("4 x MOTOR");
    const released = await desk.act(quote, "release-hold");
    expect(released).toMatchObject({ status: "ready", holdExpiresAt: null, holdReleased: true });
    expect(await holdsOf(desk)).toEqual([]);

    const renewed = await desk.act(quote, "renew-hold");
    expect(renewed).toMatchObject({ revision: 1, holdReleased: false });
    expect(renewed.holdExpiresAt > quote.holdExpiresAt).toBe(true);
    expect(await holdsOf(desk)).toEqual(["4 MOTOR"]);
  });

  test("renewing after the stock has gone sources the rest, as a new revision", async () => {
    const desk = await openShop();
    const quote = await desk.act(await desk.quote("4 x MOTOR"), "release-hold");
    await desk.quote("3 x MOTOR");
    expect(await desk.act(quote, "renew-hold")).toMatchObject({
      revision: 2,
      lines: [{ short: 2, progress: "done" }],
    });
  });
});

describe("approval", () => {
  test("it is tied to the revision approved", async () => {
    const desk = await openShop();
    const quote = await discounted(desk);
    expect(quote).toMatchObject({ status: "needs_approval", approval: { reasons: [{ rule: "discount" }] } });
    expect((await desk.send("POST", `/api/quotes/${quote.id}/send`, {})).status).toBe(409);
    expect((await desk.send("POST", `/api/quotes/${quote.id}/approve`, { revision: 1 })).status).toBe(409);

    const approved = await desk.act(quote, "approve", { revision: 2 });
    expect(approved.status).toBe("ready");
    expect(await desk.edit(approved, quantity(11))).toMatchObject({
      status: "needs_approval",
      approval: { approvedAt: null },
    });
  });

  test("the manager's inbox lists it, and sending it back gives the rep the reason", async () => {
    const desk = await openShop();
    const quote = await discounted(desk);
    await desk.quote("1 x PULLEY");
    expect(await desk.get("/api/quotes?waiting=true")).toMatchObject({
      quotes: [{ id: quote.id }],
      waiting: { rep: 1, manager: 1 },
    });

    const sentBack = await desk.act(quote, "send-back", { reason: "Ten at most" });
    expect(sentBack).toMatchObject({
      status: "needs_input",
      questions: [{ kind: "sent_back", prompt: "Ten at most" }],
    });
    const revised = await desk.edit(sentBack, { op: "set_line", lineId: "L1", discountPercent: 10 });
    expect(revised).toMatchObject({
      status: "ready",
      feedback: { kind: "sent_back", message: "Ten at most" },
    });
    expect((await desk.act(revised, "send")).feedback).toBeNull();
  });

  test("a rep can neither approve nor send back", async () => {
    const desk = await openShop();
    const quote = await discounted(desk);
    const [Cookie] = (await desk.send("PUT", "/api/session", { role: "rep" })).headers
      .get("set-cookie")
      .split(";");
    for (const action of ["approve", "send-back"]) {
      const reply = await apiClient(desk.url).send(
        "POST",
        `/api/quotes/${quote.id}/${action}`,
        { reason: "x" },
        { Cookie },
      );
      expect([reply.status, reply.body.code]).toEqual([403, "forbidden"]);
    }
  });

  test("a customer on credit hold needs it", async () => {
    const quote = await (await openShop()).quote({ text: "1 x PULLEY", customerId: "C-1009" });
    expect(quote).toMatchObject({ status: "needs_approval", approval: { reasons: [{ rule: "credit" }] } });
  });
});
