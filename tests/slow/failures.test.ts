import { rmSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { freePort } from "@/scripts/free-port";
import { apiClient, until } from "../support/desk";
import { startFaultyProxy } from "../support/faulty-proxy";
import { newDataFolder, startServer } from "../support/server";
import { openShop } from "../support/shop-catalog";

let options, proxy, server;
const shop = (more = {}) => openShop({ url: server.url, ...more });

beforeAll(async () => {
  const port = await freePort();
  proxy = await startFaultyProxy(port);
  const env = {
    NETSUITE_URL: `${proxy.url}/api/mcp/netsuite`,
    BIGCOMMERCE_URL: `${proxy.url}/api/mcp/bigcommerce`,
    NETSUITE_SEND_OWN_TOKEN: "true",
    BIGCOMMERCE_SEND_OWN_TOKEN: "true",
    MAX_QUOTES_PER_MINUTE: "2",
    MAX_AGENT_MESSAGES_PER_MINUTE: "8",
    MAX_WORKSPACES_PER_MINUTE: "20",
  };
  options = { port, env, dataDir: newDataFolder() };
  server = await startServer(options);
});
afterEach(() => {
  proxy.faultFor = () => undefined;
});
afterAll(async () => {
  await server?.stop();
  proxy?.stop();
  rmSync(options.dataDir, { recursive: true, force: true });
});

test("when the first reply to every write is lost, there is still one hold, Estimate and order", async () => {
  const desk = await shop();
  const lost = new Set();
  proxy.faultFor = (tool) =>
    /^(set|upsert)_/.test(tool) && !lost.has(tool) && lost.add(tool) ? "lose-reply" : undefined;
  const sent = await desk.sendToBuyer(await desk.start("3 x MOTOR"));
  expect(await desk.backOffice("holds")).toMatchObject([{ quantity: 3 }]);
  const quote = await desk.act(sent, "record-order");

  expect(quote.status).toBe("ordered");
  for (const list of ["estimates", "store-quotes", "sales-orders"])
    expect(await desk.backOffice(list)).toHaveLength(1);
  const retried = (await desk.eventsOf(quote))
    .filter(({ attempts }) => attempts === 2)
    .map(({ tool }) => tool);
  expect(new Set(retried)).toEqual(
    new Set(["set_holds", "upsert_estimate", "upsert_quote", "upsert_sales_order"]),
  );
});

test("a failure while ordering says why, and resumes without requoting", async () => {
  const desk = await shop();
  const sent = await desk.sendToBuyer(await desk.start("3 x MOTOR"));
  proxy.faultFor = (tool) => (tool === "upsert_sales_order" ? "refuse" : undefined);
  const failed = await desk.act(sent, "record-order");
  expect(failed).toMatchObject({
    status: "failed",
    failure: { step: "order", message: "NetSuite failed to answer (HTTP 503)." },
  });
  expect((await desk.send("POST", `/api/quotes/${sent.id}/cancel`, {})).status).toBe(409);

  proxy.faultFor = () => undefined;
  expect(await desk.act(failed, "resume")).toMatchObject({ status: "ordered", revision: sent.revision });
  expect(await desk.backOffice("sales-orders")).toMatchObject([{ total: sent.total }]);
});

test("a quote is priced even while the store is down", async () => {
  proxy.faultFor = (tool) => (tool === "get_buyer_prices" ? "refuse" : undefined);
  expect(await (await shop()).quote("3 x PULLEY")).toMatchObject({
    status: "ready",
    lines: [{ amount: "24.00", storePrice: null }],
  });
});

test("after kill -9 in mid-negotiation, the quote finishes the same, with one set of holds", async () => {
  const undisturbed = await (await shop()).quote("30 x MOTOR");
  const desk = await shop({ pace: "demo" });
  const { id } = await desk.start("30 x MOTOR");
  const before = await desk.events({ id }, ({ name }) => name === "round-1");
  await server.kill();
  server = await startServer(options);
  await desk.patch("/api/workspace", { pace: "instant" });

  const quote = await desk.settled(id);
  expect(quote.status).toBe(undisturbed.status);
  expect(quote.negotiations).toHaveLength(1);
  expect(quote.negotiations[0].rounds).toEqual(undisturbed.negotiations[0].rounds);
  expect(quote.lines).toEqual(undisturbed.lines);
  expect(await desk.backOffice("holds")).toMatchObject([{ sku: "MOTOR", quantity: 5 }]);

  const events = await desk.eventsOf(quote);
  expect(events.slice(0, before.length)).toEqual(before);
  const artifacts = events.filter(({ kind }) => kind === "artifact");
  expect(new Set(artifacts.map(({ name }) => name)).size).toBe(artifacts.length);
  expect(artifacts.at(-1).method).toMatch(/SubscribeToTask|GetTask/);
});

test("too many quotes, A2A messages or workspaces in a minute get 429, whatever address the caller claims", async () => {
  const desk = await shop();
  await desk.start("1 x HUB");
  await desk.start("1 x HUB");
  const third = await desk.send("POST", "/api/quotes", { text: "1 x HUB" });
  expect([third.status, third.body.detail]).toEqual([429, expect.stringContaining("MAX_QUOTES_PER_MINUTE")]);

  const message = { messageId: "hello", role: "ROLE_USER", parts: [{ text: "Hello" }] };
  const call = { jsonrpc: "2.0", id: 1, method: "SendMessage", params: { message } };
  const headers = { "Content-Type": "application/json", "A2A-Version": "1.0" };
  for (let sent = 0; sent < 8; sent++) await desk.post("/api/a2a/pricing", call, headers);
  const ninth = await desk.send("POST", "/api/a2a/pricing", call, headers);
  expect([ninth.status, ninth.body.detail]).toEqual([429, expect.stringContaining("MAX_AGENT_MESSAGES")]);

  let count = 0;
  const create = () =>
    apiClient(server.url).send("POST", "/api/workspaces", {}, { "X-Forwarded-For": `203.0.113.${++count}` });
  const refused = await until(create, ({ status }) => status !== 201 || count > 45);
  expect([refused.status, refused.body.detail]).toEqual([
    429,
    expect.stringContaining("MAX_WORKSPACES_PER_MINUTE"),
  ]);
});
