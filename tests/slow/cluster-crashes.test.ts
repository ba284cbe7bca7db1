import { Client } from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { erpTools } from "@/lib/contracts/erp";
import { storeTools } from "@/lib/contracts/store";
import { supplierTools } from "@/lib/contracts/supplier";
import { createPostgresPool } from "@/lib/platform/db/pool";
import { accept, openPatientDesk, outcomeOf, startQuote, takeToEnd } from "../chaos/journey";
import { awaitedLater } from "../support/awaited-later";
import { hasCluster, startTestCluster, type TestCluster } from "../support/cluster";

const A2A_SEND = "/api/a2a/pricing";
const WRITES = [erpTools, storeTools, supplierTools]
  .flatMap((tools) => Object.values(tools))
  .flatMap(({ name, effect }) => (effect === "read" ? [] : name))
  .concat(A2A_SEND);

/** Part is in stock, and one supplier wins the rest, so the others are withdrawn from. */
const REQUEST = { text: "900 x 6205-2RS", customerId: "C-1012" };

const cancel = (desk, { id }) => desk.post(`/api/quotes/${id}/cancel`, {});

describe.skipIf(!hasCluster)("the cluster under injected faults", { timeout: 400_000 }, () => {
  let cluster: TestCluster;

  beforeAll(async () => {
    // Long enough that a parked call is still waiting when the kill comes, however busy the machine.
    cluster = await startTestCluster({ CALL_TIMEOUT_MS: "240000", SUPPLIER_TIMEOUT_MS: "240000" });
  });
  afterAll(() => cluster?.stop());

  test("killed after any outside write and before its commit, a quote ends the same", async () => {
    const database = await new Client(cluster.postgres.url).connect();
    onTestFinished(() => database.end());
    const watchers = new Map();
    cluster.proxy.faultFor = (name, { path, workspaceId }) =>
      WRITES.includes(name) ? watchers.get(workspaceId)?.(name, path) : undefined;

    /** `onWrite` hears of each write by a name such as "counter 2", the second to that system. */
    async function run(whenSent, onWrite) {
      const desk = await openPatientDesk(cluster.url);
      const sent: string[] = [];
      watchers.set(desk.workspaceId, (name, path) => {
        sent.push(path + name);
        return onWrite(`${name} ${sent.filter((one) => one === path + name).length}`);
      });
      const journey = await takeToEnd(desk, await startQuote(desk, REQUEST), whenSent);
      const { rows: atSuppliers } = await database.query(
        `SELECT supplier, withdrawn FROM demo_supplier_negotiation WHERE "workspaceId" = $1 ORDER BY supplier`,
        [desk.workspaceId],
      );
      return { ...(await outcomeOf(desk, journey)), atSuppliers, failures: journey.failures };
    }

    const [orderWrites, cancelWrites] = [new Set<string>(), new Set<string>()];
    let isCancelled = false;
    const [ordered, cancelled] = await Promise.all([
      run(accept, (write) => void orderWrites.add(write)),
      run(
        (desk, quote) => {
          isCancelled = true;
          return cancel(desk, quote);
        },
        (write) => {
          if (isCancelled) cancelWrites.add(write);
        },
      ),
    ]);
    const cases = [
      ...[...orderWrites].map((write) => ({ write, whenSent: accept, expected: ordered })),
      ...[...cancelWrites].map((write) => ({ write, whenSent: cancel, expected: cancelled })),
    ];
    expect([ordered.status, cancelled.status]).toEqual(["ordered", "cancelled"]);
    expect(new Set(cases.map(({ write }) => write.split(" ")[0]))).toEqual(
      new Set(WRITES.filter((name) => name !== erpTools.upsertCustomer.name)),
    );

    const waiting = new Set(cases);
    let isKilled = false;
    const runs = cases.map((one) => {
      let isParked = false;
      return run(one.whenSent, (write) => {
        // A call that is sent again in the meantime is held too.
        isParked ||= write === one.write;
        return isParked && !isKilled ? () => waiting.delete(one) : undefined;
      });
    });
    const outcomes = awaitedLater(Promise.all(runs));
    await expect.poll(() => [...waiting].map(({ write }) => write), { timeout: 200_000 }).toEqual([]);
    for (const { server } of cluster.replicas) server.process.kill("SIGKILL");
    await Promise.all(cluster.replicas.map(({ server }) => server.ended));
    isKilled = true;
    await Promise.all(cluster.replicas.map((replica) => replica.restart()));

    for (const [index, outcome] of (await outcomes).entries())
      expect(outcome, cases[index]!.write).toEqual(cases[index]!.expected);
  });

  test.concurrent("a call whose stream breaks is sent again, and its supplier keeps its place", async () => {
    const desk = await openPatientDesk(cluster.url, "demo");
    let cuts = 1;
    cluster.proxy.faultFor = (name) =>
      name === "check_availability" && cuts-- > 0 ? "cut-reply" : undefined;
    const started = await startQuote(desk, REQUEST);
    const events = await desk.events(
      started,
      ({ type, step }) => type === "step" && step === "check_suppliers",
    );
    await cancel(desk, started);
    const calls = events.filter(({ type, tool }) => type === "mcp.call" && tool === "check_availability");
    expect(calls.map(({ error }) => error)).toEqual([null, null, null]);
    expect(calls.some(({ attempts }) => attempts > 1)).toBe(true);
  });

  test.concurrent("a transaction that has gone silent loses its locks", async () => {
    const pool = createPostgresPool(cluster.postgres.url);
    const frozen = await pool.connect();
    await frozen.query("BEGIN; SELECT pg_advisory_xact_lock(1)");
    await pool.query("SELECT pg_advisory_xact_lock(1)");
    await expect(frozen.query("COMMIT")).rejects.toThrow(/terminat|not queryable/i);
    frozen.release();
    await pool.end();
  });
});
