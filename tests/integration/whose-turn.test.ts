import { rmSync } from "node:fs";
import { Client } from "pg";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { embeddedConnection } from "@/lib/platform/db/embedded/connection";
import { stopChild } from "@/scripts/children";
import { startEmbeddedDatabase } from "@/scripts/database";
import { freePort } from "@/scripts/free-port";
import { until } from "../support/desk";
import { startFaultyProxy } from "../support/faulty-proxy";
import { startMinimalAgent } from "../support/minimal-agent";
import { accept, answer, link, sent } from "../support/ordering";
import { newDataFolder, startServer } from "../support/server";
import { openShop } from "../support/shop-catalog";

let options, proxy, agent, server;
const shop = () => openShop({ url: server.url });
const fail = (fault, ...tools) => (proxy.faultFor = (tool) => (tools.includes(tool) ? fault : undefined));
const search = async (desk, text) =>
  (await desk.get(`/api/quotes?search=${encodeURIComponent(text)}`)).quotes.map(({ id }) => id);

beforeAll(async () => {
  const port = await freePort();
  [proxy, agent] = [await startFaultyProxy(port), await startMinimalAgent()];
  agent.behave({ streaming: false, award: () => new Promise(() => {}) });
  const env = {
    NETSUITE_URL: `${proxy.url}/api/mcp/netsuite`,
    BIGCOMMERCE_URL: `${proxy.url}/api/mcp/bigcommerce`,
    NETSUITE_SEND_OWN_TOKEN: "true",
    BIGCOMMERCE_SEND_OWN_TOKEN: "true",
    PRICING_AGENT_URL: agent.url,
    MAX_QUOTE_SECONDS: "15",
  };
  options = { port, env, dataDir: newDataFolder(), expectedErrors: /a stored run cannot be read/ };
  server = await startServer(options);
});
afterEach(() => fail(undefined));
afterAll(async () => {
  await server?.stop();
  proxy?.stop();
  await agent?.stop();
  rmSync(options.dataDir, { recursive: true, force: true });
});

/** Changes the database while the server is down, as another release would. */
async function whileStopped(...statements) {
  await server.kill();
  const { child, socketFolder } = await startEmbeddedDatabase(options.dataDir);
  const database = await new Client(embeddedConnection(socketFolder)).connect();
  for (const statement of statements) await database.query(statement);
  await database.end();
  await stopChild(child, 60_000);
  server = await startServer(options);
}

test("a failed draft is in the rep's list, and can be edited", async () => {
  const desk = await shop();
  fail("reject", "set_holds");
  const failed = await desk.quote("3 x PULLEY\n1 x HUB");
  expect(await desk.get("/api/quotes")).toMatchObject({
    quotes: [{ status: "failed", turn: "rep" }],
    waiting: { rep: 1 },
  });
  fail(undefined);
  expect(await desk.edit(failed, { op: "drop_line", lineId: "L2" })).toMatchObject({
    status: "ready",
    total: "24.00",
  });
});

test("an order that the ERP refuses can be resumed, edited or cancelled", async () => {
  const desk = await shop();
  fail("reject", "upsert_sales_order");
  const refused = async () => accept(desk, await sent(desk, "3 x PULLEY"), { poNumber: "PO-2" });
  const [toResume, toEdit, toCancel] = [await refused(), await refused(), await refused()];
  expect(toEdit).toMatchObject({ status: "failed", failure: { step: "order", message: "Not allowed." } });
  expect((await desk.buyer.get(link(toEdit))).status).toBe("under_review");

  fail(undefined);
  expect((await desk.act(toCancel, "cancel")).status).toBe("cancelled");
  expect((await desk.act(toResume, "resume")).status).toBe("ordered");
  const edited = await desk.edit(toEdit, { op: "set_line", lineId: "L1", quantity: 4 });
  expect(await accept(desk, await desk.sendToBuyer(edited))).toMatchObject({
    status: "ordered",
    poNumber: "PO-2",
  });
  expect((await desk.backOffice("sales-orders")).map(({ total }) => total)).toEqual(["32.00", "24.00"]);
});

test("an Estimate that the ERP refuses does not block the edit or the cancel that follows", async () => {
  const desk = await shop();
  fail("reject", "upsert_estimate");
  const failed = await sent(desk, "3 x PULLEY");
  expect(failed.failure.step).toBe("publish");
  const edited = await desk.edit(failed, { op: "set_line", lineId: "L1", quantity: 4 });
  expect([edited.status, (await desk.act(edited, "cancel")).status]).toEqual(["ready", "cancelled"]);
});

test("a store that refuses the quote does not block the order, and the rep is told", async () => {
  const desk = await shop();
  fail("reject", "upsert_quote");
  expect(await accept(desk, await sent(desk, "3 x PULLEY"))).toMatchObject({
    status: "ordered",
    notices: [expect.stringContaining("The store refused it: Not allowed.")],
  });
});

test("a pricing agent that stays WORKING meets the ceiling, and the rep can go on without it", async () => {
  const desk = await shop();
  const failed = await desk.quote("20 x MOTOR");
  expect(failed.failure.message).toContain("MAX_QUOTE_SECONDS");
  expect((await desk.edit(failed, { op: "set_line", lineId: "L1", backorder: true })).status).toBe("ready");
});

test("a quote that was sent back stays with the rep until it is edited or resubmitted", async () => {
  const desk = await shop();
  const sentBack = async () => {
    const thin = await desk.edit(await desk.quote("3 x PULLEY"), {
      op: "set_line",
      lineId: "L1",
      unitPrice: "4.00",
    });
    return answer(desk, await desk.act(thin, "send-back", { reason: "Too thin" }), "revise");
  };
  const [first, second] = [await sentBack(), await sentBack()];
  expect(first).toMatchObject({ status: "needs_input", turn: "rep" });
  expect((await answer(desk, first, "resubmit")).status).toBe("needs_approval");
  expect((await desk.edit(second, { op: "set_line", lineId: "L1", unitPrice: null })).status).toBe("ready");
});

test("an approved quote that the buyer wants changed also waits for the rep's edit", async () => {
  const desk = await shop();
  const thin = await desk.edit(await desk.quote("3 x PULLEY"), {
    op: "set_line",
    lineId: "L1",
    unitPrice: "4.00",
  });
  await desk.buyer.post(`${link(await desk.sendToBuyer(thin))}/request-change`, { message: "Make it 4" });
  expect((await answer(desk, await desk.settled(thin.id), "revise")).turn).toBe("rep");
});

test("keeping an offer as sent tells the buyer so", async () => {
  const desk = await shop();
  const offered = await sent(desk, "3 x PULLEY");
  await desk.buyer.post(`${link(offered)}/request-change`, { message: "Can you do 7.50?" });
  await answer(desk, await desk.settled(offered.id), "keep");
  const page = await (await fetch(offered.offer.buyerUrl)).text();
  expect(page).toContain("kept this quote as it is");
  expect((await desk.buyer.get(link(offered))).declinedRequests).toEqual(["Can you do 7.50?"]);
});

test("search finds item names, record numbers and terms in any order", async () => {
  const desk = await shop();
  const ordered = await accept(desk, await sent(desk, { text: "3 x PULLEY", customerId: "C-1001" }));
  const other = await desk.quote("3 x PULLEY\n1 x HUB");
  const { estimate, salesOrder } = ordered.records;
  for (const text of [estimate, salesOrder.number, `CAST  ${ordered.customer.name.split(" ")[0]}`])
    expect(await search(desk, text), text).toEqual([ordered.id]);
  expect(await search(desk, "coupling pulley")).toEqual([other.id]);
});

test("after a restart, the list agrees with each quote, and one that cannot be read is failed", async () => {
  const desk = await shop();
  const [judged, due] = [await desk.quote("3 x PULLEY"), await desk.quote("3 x PULLEY")];
  let isHolding = false;
  fail(() => (isHolding = true), "set_holds");
  const unreadable = await desk.start("1 x HUB");
  await until(() => isHolding, Boolean);
  fail(undefined);
  await whileStopped(
    `UPDATE quote SET state = jsonb_set(state, '{lines,0,repPrice}', '"4.00"') WHERE id = '${judged.id}'`,
    `UPDATE quote SET state = jsonb_set(state, '{lines,0,pricing}', 'null') WHERE id = '${due.id}'`,
    `UPDATE quote SET state = jsonb_set(state, '{lines}', '"of a later release"') WHERE id = '${unreadable.id}'`,
  );

  expect((await desk.settled(due.id)).status).toBe("ready");
  const statuses = async () =>
    (await desk.get("/api/quotes")).quotes.map(({ status, turn }) => `${status} ${turn}`);
  await expect.poll(statuses).toEqual(["failed rep", "ready rep", "needs_approval manager"]);
  expect((await desk.send("GET", `/api/quotes/${unreadable.id}`)).body.detail).toContain("cannot read");
});
