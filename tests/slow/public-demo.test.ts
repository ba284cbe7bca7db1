import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { A2A_HEADERS, newAgent, quoteOf } from "../support/customer-agent";
import { apiClient, fileForm, openDesk, until } from "../support/desk";
import { doctor } from "../support/doctor";
import { connectMcp } from "../support/mcp-client";
import { accept, link, sent, setFaults } from "../support/ordering";
import { connectAs } from "../support/pricing-client";
import { childrenOf } from "../support/processes";
import { startServer, type TestServer } from "../support/server";
import { smallDisk } from "../support/small-disk";

const MAX_WORKSPACES = 10;
const LIMITS = {
  MAX_WORKSPACES: String(MAX_WORKSPACES),
  MAX_WORKSPACE_MB: "1",
  MAX_IMPORTED_ROWS: "10000",
  MAX_BUYER_MESSAGES_PER_QUOTE: "3",
};
const IN_STOCK = "2 x HB-M8X40-88";
const hasDemo = existsSync("lib/demo");

const disk = smallDisk();
const dataDir = join(disk.folder, "data");
let server: TestServer;

beforeAll(async () => {
  if (process.env.TEST_EMPTY_DATA) cpSync(process.env.TEST_EMPTY_DATA, dataDir, { recursive: true });
  // The call that the disk cuts short.
  server = await startServer({ dataDir, env: { ...LIMITS, ...disk.env }, expectedErrors: /a tool failed/ });
});
afterAll(() => server?.stop().finally(() => disk.remove()));

const visitors: Awaited<ReturnType<typeof openDesk>>[] = [];
async function visit() {
  const desk = await openDesk({ url: server.url });
  visitors.push(desk);
  return desk;
}
afterEach(async () => {
  disk.free();
  for (const desk of visitors.splice(0)) await desk.send("DELETE", "/api/workspace");
});

const exists = async (desk) => (await desk.get("/api/session")).session !== null;
/** Text that does not compress. */
const noise = (length) => randomBytes(length / 2).toString("hex");
const overLimit = (setting) => ({ status: 413, body: { detail: expect.stringContaining(setting) } });
const priceList = (rows) =>
  fileForm(
    "list.csv",
    ["sku,name,price", ...Array.from({ length: rows }, (_, row) => `P${row},Part ${row},2`)].join("\n"),
  );

describe("at MAX_WORKSPACES", () => {
  const WAYS_TO_GIVE = {
    "a typed request": (desk) => desk.quote(IN_STOCK),
    "a file": (desk) => desk.quote(fileForm("list.csv", "sku,qty\nHB-M8X40-88,2")),
    "an import": (desk) => desk.post("/api/catalog", priceList(3)),
    "a customer": (desk) =>
      desk.post("/api/customers", { name: "Acme", priceLevel: "Trade", terms: "Net 30" }),
    "a colour": (desk) => desk.patch("/api/branding", { colour: "#124f8a" }),
    "a setting": (desk) => desk.patch("/api/workspace", { validDays: 7 }),
    "a token": (desk) => desk.post("/api/tokens"),
    "a customer's token": (desk) => newAgent(desk),
    "a call over MCP": async ({ url, token }) =>
      (await connectMcp(url, "quoting", token)).call("request_quote", { key: "k", text: IN_STOCK }),
    "a message over A2A": async ({ url, token }) => (await connectAs(url, token)).send("Hello"),
  };

  test("whatever a visitor has given keeps their workspace, and a newcomer is refused", async () => {
    for (const give of Object.values(WAYS_TO_GIVE)) await give(await visit());
    expect(visitors).toHaveLength(MAX_WORKSPACES);
    expect(await apiClient(server.url).send("POST", "/api/workspaces")).toMatchObject({
      status: 429,
      body: { detail: expect.stringContaining("MAX_WORKSPACES") },
    });
    for (const desk of visitors) expect(await exists(desk)).toBe(true);
  });

  test("the longest idle goes first, and none goes before the limit", async () => {
    for (let count = 0; count < MAX_WORKSPACES; count++) await visit();
    const [first, second, third] = visitors;
    await sleep(1100);
    await first.send("PUT", "/api/session", { role: "rep" });
    await visit();
    expect([await exists(first), await exists(second), await exists(third)]).toEqual([true, false, true]);
  });

  test.skipIf(!hasDemo)(
    "a scenario that was played to its order goes, unless something was typed",
    async () => {
      const [played, edited, ordered] = [await visit(), await visit(), await visit()];
      expect((await accept(played, await sent(played, { scenario: "unclear-line" }))).status).toBe("ordered");
      await edited.edit(await edited.quote({ scenario: "in-stock" }), { op: "set_details", notes: "Dock 4" });
      await accept(ordered, await sent(ordered, { scenario: "in-stock" }), { poNumber: "PO-77" });
      for (let count = 0; count < MAX_WORKSPACES; count++) await visit();
      expect([await exists(played), await exists(edited), await exists(ordered)]).toEqual([
        false,
        true,
        true,
      ]);
    },
  );

  test.skipIf(!hasDemo)(
    "so does a walkthrough that was played to its end, unless something was typed",
    async () => {
      const path = "/api/demo/walkthrough";
      const [played, worded, figured, advised] = [await visit(), await visit(), await visit(), await visit()];
      const next = async () =>
        played.post(`${path}/moves`, { version: (await played.get(path)).version, direction: "next" });
      const { quoteId, workload } = await until(next, ({ step }) => step === "close");
      expect((await played.read(quoteId)).status).toBe("ordered");
      await worded.patch(path, { sentence: "5% off line 1" });
      await figured.patch(path, { workload });
      // A quote's page asks for this by itself when a buyer wants a change.
      const { id } = await advised.quote({ scenario: "in-stock" });
      await advised.post(`/api/quotes/${id}/instructions`, { text: "5% off line 1" });

      for (let count = 0; count < MAX_WORKSPACES; count++) await visit();
      expect(await Promise.all([played, worded, figured, advised].map(exists))).toEqual([
        false,
        true,
        true,
        false,
      ]);
    },
  );
});

test("the log and the doctor warn as a total nears", async () => {
  for (let count = 0; count < 0.8 * MAX_WORKSPACES; count++)
    await (await visit()).post("/api/catalog", priceList(1000));
  const { code, text } = await doctor({ ...LIMITS, DATA_DIR: dataDir });
  expect(code).toBe(0);
  for (const output of [text, server.logs()]) {
    expect(output).toContain("8 of 10 workspaces are used (MAX_WORKSPACES)");
    expect(output).toContain("8,000 of 10,000 imported rows are used (MAX_IMPORTED_ROWS)");
    if (disk.isReal) expect(output).toMatch(/has \d+ MB free/);
  }
});

describe("at MAX_WORKSPACE_MB", () => {
  test("nothing new is stored, and all that is under way still becomes an order", async () => {
    const desk = await visit();
    const [offered, ready] = [await sent(desk, IN_STOCK), await desk.quote(IN_STOCK)];
    const agent = await newAgent(desk);
    const task = await agent.ask(IN_STOCK);
    await desk.sendToBuyer(await quoteOf(desk, task));
    const { offer } = await agent.reaches(task, "open");
    // The offer stands, and accepting it now leaves the task's state as it is.
    await agent.reply(task, { action: "counter", offer: offer.id, message: "Sooner" });

    // A message that the desk cannot make out is stored too.
    let taken = 0;
    for (let size = 400_000; size > 20; size = 2 * Math.floor(size / 8))
      while ((await agent.trySend({ padding: noise(size) }, { taskId: task.id })).status === 200)
        expect((taken += size)).toBeLessThan(2 ** 20);
    expect(taken).toBeGreaterThan(500_000);
    const last = await desk.send("POST", "/api/quotes", { text: IN_STOCK });
    if (last.status === 202) await desk.settled(last.body.id);

    const notes = noise(2000);
    const basket = { message: { messageId: "m", role: "ROLE_USER", parts: [{ text: notes }] } };
    for (const reply of [
      await desk.send("POST", "/api/quotes", { text: `${IN_STOCK}\n${notes}` }),
      await desk.send("PATCH", `/api/quotes/${ready.id}`, {
        revision: 1,
        changes: [{ op: "set_details", notes }],
      }),
      await desk.send("PATCH", "/api/workspace", { vocabulary: `${notes} = bolt` }),
      await desk.send("POST", "/api/catalog", priceList(10)),
      await desk.send(
        "POST",
        "/api/a2a/pricing",
        { jsonrpc: "2.0", id: 1, method: "SendStreamingMessage", params: basket },
        A2A_HEADERS,
      ),
      await desk.buyer.send("POST", `${link(offered)}/request-change`, { message: notes }),
    ])
      expect(reply).toMatchObject(overLimit("MAX_WORKSPACE_MB"));

    expect((await accept(desk, offered, { poNumber: "PO-1" })).status).toBe("ordered");
    expect((await desk.act(await desk.sendToBuyer(ready), "record-order")).status).toBe("ordered");
    await agent.reply(task, { action: "accept", offer: offer.id, poNumber: "PO-2" });
    await agent.reaches(task, "ordered");

    const erp = await connectMcp(desk.url, "netsuite", desk.token);
    const customer = { externalId: "acme", name: "Acme", priceLevel: "Trade", terms: "Net 30" };
    await expect(erp.call("upsert_customer", customer)).rejects.toThrow("MAX_WORKSPACE_MB");
    expect((await (await visit()).quote(IN_STOCK)).status).toBe("ready");
  });

  test("an import takes the room of those that undo cannot reach", async () => {
    const desk = await visit();
    for (let count = 0; count < 8; count++)
      expect((await desk.post("/api/catalog", priceList(500))).imported).toBe(500);
  });
});

test("a buyer can ask for only so many changes to one quote, and can still accept", async () => {
  const desk = await visit();
  const quote = await sent(desk, IN_STOCK);
  const ask = (message) => desk.buyer.send("POST", `${link(quote)}/request-change`, { message });
  for (const message of ["Cheaper", "Sooner", "Cheaper"]) expect((await ask(message)).status).toBe(200);
  expect(await ask("Sooner")).toMatchObject(overLimit("MAX_BUYER_MESSAGES_PER_QUOTE"));
  expect((await accept(desk, quote)).status).toBe("ordered");
});

test("with a full disk every request is told why, and with space it goes on and has lost nothing", async () => {
  const desk = await visit();
  const before = await desk.quote(IN_STOCK);
  await setFaults(desk, { system: "netsuite", kind: "slow", times: 1, delayMs: 3000 });
  const interrupted = await desk.start(IN_STOCK);
  await expect.poll(async () => (await desk.get("/api/demo/faults")).faults).toEqual([]);

  disk.fill();
  const full = { status: 503, body: { detail: expect.stringMatching(/disk .* is full/) } };
  expect(await desk.send("GET", "/api/health")).toMatchObject(full);
  // The files that it has may still have room.
  const saved: string[] = [];
  for (
    let reply;
    (reply = await desk.send("POST", "/api/customers", {
      name: noise(100),
      priceLevel: "Trade",
      terms: "Net 30",
    })).status !== 503;
  )
    saved.push(reply.body.id);
  await expect.poll(server.logs).toContain("It opens again once");
  const logged = server.logs().length;
  for (const route of [
    "GET /api/health",
    "GET /api/quotes",
    "POST /api/workspaces",
    "POST /api/mcp/quoting",
    "POST /api/a2a/pricing",
  ]) {
    const [method, path] = route.split(" ");
    expect(await desk.send(method, path)).toMatchObject(full);
  }

  disk.free();
  await expect.poll(async () => (await desk.send("GET", "/api/health")).status).toBe(200);
  // The log may be on that disk. A poll that was under way as the database closed may have failed.
  expect(server.logs().slice(logged).split("could not look for jobs").length - 1).toBeLessThanOrEqual(1);
  expect(await desk.read(before.id)).toEqual(before);
  const { customers } = await desk.get("/api/customers");
  expect(customers.map(({ id }) => id)).toEqual(expect.arrayContaining(saved));
  expect((await desk.settled(interrupted.id)).status).toBe("ready");
});

test.skipIf(process.platform === "win32")(
  "SIGTERM to every process at once lets a request finish",
  async () => {
    const { token } = await openDesk({ url: server.url });
    const headers = { Authorization: `Bearer ${token}`, Expect: "100-continue" };
    const saving = request(`${server.url}/api/workspace`, { method: "PATCH", headers });
    await once(saving, "continue");

    for (const { pid } of [server.process, ...childrenOf(server.process.pid)]) process.kill(pid!, "SIGTERM");
    await sleep(1000);
    const [response] = await once(saving.end(JSON.stringify({ validDays: 7 })), "response");
    expect(response.resume().statusCode).toBe(200);
    expect(await server.exited).toBe(0);
  },
);
