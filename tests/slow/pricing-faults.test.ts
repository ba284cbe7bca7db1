import { rmSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { freePort } from "@/scripts/free-port";
import { awaitedLater } from "../support/awaited-later";
import {
  artifactsIn,
  awardOf,
  type Buyer,
  callsOf,
  collect,
  inDays,
  LINES,
  message,
  newBuyer,
  outcomeOf,
  roundsOf,
  SLOW_LINE,
  stateOf,
} from "../support/pricing-client";
import { newDataFolder, startServer, type TestServer } from "../support/server";
import { holdAnswers, inRound, type RelayedCall, startSupplierRelay } from "../support/supplier-relay";

const basket = { lines: LINES, suppliers: ["brennick", "calloway", "tarn"] };
const NOW = { returnImmediately: true };

let relay: Awaited<ReturnType<typeof startSupplierRelay>>;
let server: TestServer;
let options: { port: number; dataDir: string; env: Record<string, string> };
let undisturbed: ReturnType<typeof outcomeOf>;

beforeAll(async () => {
  const port = await freePort();
  relay = await startSupplierRelay(port);
  const closed = { slug: "closed", name: "Closed & Sons", url: `http://127.0.0.1:${await freePort()}/mcp` };
  const env = { ...relay.settings, SUPPLIERS: JSON.stringify([...relay.suppliers, closed]) };
  options = { port, env, dataDir: newDataFolder() };
  server = await startServer(options);
  undisturbed = outcomeOf(await (await newBuyer(server.url)).send(basket));
});

afterAll(async () => {
  await server.stop();
  relay.stop();
  rmSync(options.dataDir, { recursive: true, force: true });
});

const callsTo = (calls: RelayedCall[], tool: string) => calls.filter((call) => call.tool === tool);

async function expectWithdrawn(buyer: Buyer, offers: { supplier: string; negotiation: string }[]) {
  for (const { supplier, negotiation } of offers) {
    const { call } = await buyer.supplier(supplier);
    const take = () => call("take_firm_offer", { key: "k", negotiation, lines: [LINES[2]] }).catch(String);
    await expect.poll(take).toEqual(expect.stringContaining("You have withdrawn"));
  }
}

describe("a supplier that fails", () => {
  test("when dead, is missing, and the others give the same result", async () => {
    const task = await (await newBuyer(server.url)).send({ lines: LINES });
    expect(awardOf(task).missing).toEqual([
      { supplier: "closed", name: "Closed & Sons", reason: "Closed & Sons could not be reached." },
    ]);
    expect(outcomeOf(task).bought).toEqual(undisturbed.bought);
    expect(callsOf(task).filter(({ server: called }) => called === "closed")).toHaveLength(1);
    expect(new Set(roundsOf(task).map(({ suppliers }) => suppliers[3]!.status))).toEqual(
      new Set(["missing"]),
    );
  });

  test("when it is the only one, leaves everything unsupplied", async () => {
    const task = await (await newBuyer(server.url)).send({ lines: LINES, suppliers: ["closed"] });
    expect(awardOf(task)).toMatchObject({
      purchases: [],
      unsupplied: LINES,
      missing: [{ supplier: "closed" }],
    });
  });

  test("when slow in mid-negotiation, costs one timeout and is not called again", async () => {
    const buyer = await newBuyer(server.url);
    const calls = relay.watch(
      buyer.workspaceId,
      holdAnswers((call) => call.supplier === "tarn" && inRound(1)(call)).rule,
    );
    const award = awardOf(await buyer.send(basket));
    expect(award).toMatchObject({
      unsupplied: [],
      missing: [{ reason: "Tarn & Mercer did not answer within 10 s." }],
    });
    expect(award.purchases.map(({ supplier }) => supplier)).not.toContain("tarn");
    const tools = calls.filter(({ supplier }) => supplier === "tarn").map(({ tool }) => tool);
    expect(tools).toEqual(["check_availability", "open_negotiation", "counter"]);
  });

  test.each([
    ["refuses", (result: any) => ({ ...result, isError: true, structuredContent: undefined })],
    [
      "raises its price",
      (result: any) => ({ ...result, structuredContent: { ...result.structuredContent, total: "99999.00" } }),
    ],
    ["answers nonsense", (result: any) => ({ ...result, structuredContent: {} })],
  ])("when it has won and then %s, loses the award to the others", async (_, alter) => {
    const buyer = await newBuyer(server.url);
    const winner = undisturbed.bought[0]!.supplier;
    relay.watch(buyer.workspaceId, async ({ supplier, tool }, pass) =>
      supplier === winner && tool === "take_firm_offer" ? alter(await pass()) : pass(),
    );
    const task = await buyer.send(basket);
    const award = awardOf(task);
    expect(award).toMatchObject({
      unsupplied: [],
      missing: [{ supplier: winner }],
      landedCost: roundsOf(task).at(-1)!.bestLandedCost,
    });
    expect(award.purchases.map(({ supplier }) => supplier)).not.toContain(winner);
  });

  test("when it alone could meet the date, brings a question", async () => {
    const buyer = await newBuyer(server.url);
    relay.watch(buyer.workspaceId, ({ supplier, tool }, pass) =>
      supplier === "calloway" && tool === "take_firm_offer" ? Promise.reject(new Error("down")) : pass(),
    );
    const asked = await buyer.send({ ...basket, lines: [LINES[1]], needBy: inDays(2) });
    expect(stateOf(asked)).toBe("INPUT_REQUIRED");
    const done = await buyer.send("accept_later_date", { taskId: asked.id });
    expect(awardOf(done)).toMatchObject({ unsupplied: [], missing: [{ supplier: "calloway" }] });
  });
});

describe("an offer that expires", () => {
  test("while the task waits is renewed, and never awarded", async () => {
    const buyer = await newBuyer(server.url);
    const shortLived: any[] = [];
    relay.watch(buyer.workspaceId, async ({ tool }, pass) => {
      const result = await pass();
      if (tool === "open_negotiation")
        shortLived.push(
          Object.assign(result.structuredContent, { expiresAt: new Date(Date.now() + 5000).toISOString() }),
        );
      return result;
    });
    const asked = await buyer.send({ ...basket, lines: [...LINES, SLOW_LINE], needBy: inDays(5) });
    const calls = relay.watch(buyer.workspaceId);
    await expect
      .poll(() => shortLived.every(({ expiresAt }) => Date.parse(expiresAt) < Date.now()))
      .toBe(true);

    const award = awardOf(await buyer.send("accept_later_date", { taskId: asked.id }));
    expect(award).toMatchObject({ unsupplied: [], missing: [] });
    expect(Number(award.bargainingSaving)).toBeGreaterThan(0);
    expect(callsTo(calls, "open_negotiation")).toHaveLength(3);
    for (const { negotiation } of shortLived) expect(JSON.stringify(award)).not.toContain(negotiation);
  });

  test("on arrival, every time, costs that supplier its place", async () => {
    const buyer = await newBuyer(server.url);
    relay.watch(buyer.workspaceId, async ({ supplier, tool }, pass) => {
      const result = await pass();
      if (supplier === "tarn" && tool === "open_negotiation")
        result.structuredContent.expiresAt = "2020-01-01T00:00:00Z";
      return result;
    });
    expect(awardOf(await buyer.send(basket))).toMatchObject({
      unsupplied: [],
      missing: [{ supplier: "tarn" }],
    });
  });
});

test("a supplier hears of no rival and no sale price, and its token reads no floors", async () => {
  const buyer = await newBuyer(server.url);
  const calls = relay.watch(buyer.workspaceId);
  const task = await buyer.send({
    ...basket,
    lines: LINES.map((line) => ({ ...line, salePrice: "777.123" })),
  });
  expect(callsTo(calls, "counter").length).toBeGreaterThan(2);
  for (const { supplier, input } of calls) {
    const rivals = basket.suppliers.filter((slug) => slug !== supplier);
    expect(JSON.stringify(input)).not.toMatch(new RegExp([...rivals, "777\\.123"].join("|"), "i"));
  }
  const headers = { Authorization: `Bearer ${calls[0]!.token}` };
  expect((await fetch(`${server.url}/api/demo/floors?taskId=${task.id}`, { headers })).status).toBe(401);
});

describe("in mid-negotiation", () => {
  test.each([
    ["a round", inRound(1)],
    ["the opening, whose handles were never stored", (call: RelayedCall) => call.tool === "open_negotiation"],
  ])("a cancel during %s ends the stream and withdraws from all", async (_, matches) => {
    const buyer = await newBuyer(server.url);
    const hold = holdAnswers(matches);
    relay.watch(buyer.workspaceId, hold.rule);
    const { id } = await buyer.send(basket, {}, NOW);
    await expect.poll(() => hold.results).toHaveLength(3);
    relay.watch(buyer.workspaceId);
    const stream = buyer.subscribe(id);
    await stream.next();

    const cancelled = await buyer.cancel(id);
    expect(await collect(stream)).toMatchObject([
      { $case: "statusUpdate", value: { status: cancelled.status } },
    ]);
    hold.release();
    await expectWithdrawn(buyer, hold.results);
    expect([stateOf(cancelled), await buyer.get(id)]).toEqual(["CANCELED", cancelled]);
  });

  test("streams that drop stop nothing, and a subscriber misses and repeats nothing", async () => {
    const buyer = await newBuyer(server.url);
    const hold = holdAnswers(inRound(1));
    relay.watch(buyer.workspaceId, hold.rule);
    const request = message(basket);
    for (let count = 0; count < 20; count++) {
      const leave = new AbortController();
      await buyer.agent.sendMessageStream(request, { signal: leave.signal }).next();
      leave.abort();
    }
    await hold.reached;
    const { id } = (await buyer.list()).tasks[0]!;
    await expect(buyer.send("in_time_only", { taskId: id })).rejects.toThrow("not waiting");
    const stream = buyer.subscribe(id);
    const snapshot = (await stream.next()).value!.payload!;
    hold.release();

    const events = [snapshot, ...(await collect(stream))];
    const task = await buyer.get(id);
    expect(artifactsIn([snapshot]).at(-1)!.artifactId).toBe("round-0");
    expect(artifactsIn(events)).toEqual(task.artifacts);
    expect(outcomeOf(task)).toEqual(undisturbed);
    expect(server.logs()).not.toMatch(/"level":[45]0|Error/);
  });

  test("a shutdown does not take the calls it cuts short for dead suppliers", async () => {
    const buyer = await newBuyer(server.url);
    const hold = holdAnswers(inRound(1));
    relay.watch(buyer.workspaceId, async (call, pass) => {
      const result = await hold.rule(call, pass);
      return inRound(1)(call) ? { ...result, structuredContent: {} } : result;
    });
    // An open stream keeps the process alive for a moment after it has stopped listening.
    const stream = collect(buyer.agent.sendMessageStream(message(basket, { messageId: "m" }))).catch(
      () => {},
    );
    await expect.poll(() => hold.results).toHaveLength(3);
    const stopped = awaitedLater(server.stop());
    await expect.poll(() => fetch(`${server.url}/api/health`).catch(() => "closed")).toBe("closed");
    hold.release();
    await Promise.all([stopped, stream]);

    relay.watch(buyer.workspaceId);
    server = await startServer(options);
    expect(outcomeOf(await buyer.send(basket, { messageId: "m" }))).toEqual(undisturbed);
  });

  test("a kill -9 changes nothing of the result", async () => {
    const buyer = await newBuyer(server.url);
    const hold = holdAnswers(inRound(2));
    const calls = relay.watch(buyer.workspaceId, hold.rule);
    await buyer.send(basket, { messageId: "before the crash" }, NOW);
    await hold.reached;
    await server.kill();
    hold.release();

    server = await startServer(options);
    expect(outcomeOf(await buyer.send(basket, { messageId: "before the crash" }))).toEqual(undisturbed);
    expect(callsTo(calls, "open_negotiation")).toHaveLength(3);
    expect(
      calls.filter(inRound(2)).filter(({ supplier }) => supplier === hold.results[0].supplier),
    ).toHaveLength(2);
  });
});
