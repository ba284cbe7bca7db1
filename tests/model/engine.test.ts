import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { erpTools } from "@/lib/contracts/erp";
import { setFaults } from "./moves";
import { passTime, scheduler } from "./scheduler";
import { sql, startProduct } from "./seams";
import { openWorld } from "./world";

beforeAll(() => startProduct(false));

async function readyQuote(text = "2 x MOTOR-2") {
  const world = await openWorld(1);
  const { id } = await world.rep.post("/api/quotes", { text });
  const path = `/api/quotes/${id}`;
  async function settled() {
    for (let job; (job = scheduler.pick(world.random));) await scheduler.run(job);
    return world.rep.get(path);
  }
  await settled();
  return { world, id, path, settled };
}

describe("a job that goes on from step to step", () => {
  async function started(faults: Parameters<typeof setFaults>[1] = []) {
    const world = await openWorld(1);
    scheduler.jobsGoOn = true;
    await setFaults(world, faults);
    const { id } = await world.rep.post("/api/quotes", { text: "2 x MOTOR-2" });
    const [job] = scheduler.jobs;
    return { world, id, job, read: () => world.rep.get(`/api/quotes/${id}`) };
  }
  async function attempt(job): Promise<string> {
    const outcome = await scheduler.run(job);
    return outcome === "sleeps" ? attempt(job) : outcome;
  }
  const failingHolds = (times?: number) => [{ system: "netsuite", tool: "set_holds", kind: "fail", times }];

  test("commits each step, needs no other job, and does nothing when it comes again", async () => {
    const { id, job, read } = await started();
    await attempt(job);
    expect([await read(), scheduler.jobs]).toMatchObject([{ status: "ready", version: 4 }, []]);
    const events = await sql(`SELECT data::json FROM event WHERE "streamId" = $1 ORDER BY sequence`, id);
    expect(events.flatMap(({ data }) => (data.type === "changed" ? data.version : []))).toEqual([
      0, 1, 2, 3, 4,
    ]);

    await attempt(job);
    expect((await read()).version).toBe(4);
  });

  test("takes up where it stopped, and tries that step three times", async () => {
    const { job, read } = await started(failingHolds());
    expect(await attempt(job)).toMatch(/^attempt 1 threw/);
    expect([await read(), scheduler.jobs]).toMatchObject([{ step: "hold", version: 3 }, [job]]);
    expect(await attempt(job)).toMatch(/^attempt 2 threw/);
    expect(await attempt(job)).toBe("done");
    expect(await read()).toMatchObject({ status: "failed", failure: { step: "hold" } });
  });

  test("drops a step that a person's change overtook, and leaves the run to that change's job", async () => {
    const { world, id, job, read } = await started();
    while ((await read()).step !== "hold") await scheduler.run(job);
    const changes = [{ op: "set_line", lineId: "L1", quantity: 3 }];
    const { version } = await world.rep.patch(`/api/quotes/${id}`, { revision: 1, changes });
    await attempt(job);
    expect([(await read()).version, scheduler.jobs.length]).toEqual([version, 1]);
    await attempt(scheduler.jobs[0]);
    expect(await read()).toMatchObject({ status: "ready", lines: [{ quantity: 3 }] });
  });
});

describe("a step with a tool that is not idempotent", () => {
  async function sending() {
    erpTools.upsertEstimate.effect = "write";
    onTestFinished(() => void (erpTools.upsertEstimate.effect = "idempotent-write"));
    const quote = await readyQuote();
    await quote.world.rep.post(`${quote.path}/send`, {});
    const calls = async () =>
      (
        await sql(
          `SELECT FROM event WHERE "streamId" = $1 AND data LIKE '%"tool":"upsert_estimate"%'`,
          quote.id,
        )
      ).length;
    return { ...quote, calls };
  }

  test("is not run again after a lost reply, until a person resumes", async () => {
    const { world, path, settled, calls } = await sending();
    await setFaults(world, [{ system: "netsuite", tool: "upsert_estimate", kind: "lose_reply", times: 1 }]);
    expect((await settled()).failure.message).toContain("upsert_estimate cannot safely be called twice");
    expect(await calls()).toBe(1);
    await world.rep.post(`${path}/resume`, {});
    expect([(await settled()).status, await calls()]).toEqual(["sent", 2]);
  });

  test("is called once when its job runs on two replicas at once", async () => {
    const { settled, calls } = await sending();
    const { queue, data } = scheduler.near()[0];
    const context = { attempt: 1, signal: new AbortController().signal, mayGoOn: () => true };
    await Promise.allSettled([1, 2].map(() => scheduler.workers.get(queue)!(data, context)));
    await settled();
    expect(await calls()).toBe(1);
  });

  test("is not run again after a crash in the middle of the call", async () => {
    const { id, settled, calls } = await sending();
    await sql(`UPDATE quote SET state = state || '{"openWrite": "upsert_estimate"}' WHERE id = $1`, id);
    expect([(await settled()).status, await calls()]).toEqual(["failed", 0]);
  });
});

test("the wait for a worker does not count towards the ceiling", async () => {
  const { world, id, path, settled } = await readyQuote();
  await world.rep.patch(path, { revision: 1, changes: [{ op: "set_line", lineId: "L1", quantity: 3 }] });
  passTime(50_000);
  expect((await settled()).status).toBe("ready");
  const [{ state }] = await sql("SELECT state FROM quote WHERE id = $1", id);
  expect(state.spent).toMatchObject({ workingMs: 0 });
});

test("fields that a newer release stored outlive this one's steps and edits", async () => {
  const { world, id, path, settled } = await readyQuote("1 x MOTOR-2\n2 x MOTOR-2");
  await sql(
    `UPDATE quote SET state = jsonb_set(state || '{"newer": {"a": 1}}', '{lines,1,newer}', '"kept"') WHERE id = $1`,
    id,
  );
  const changes = [
    { op: "drop_line", lineId: "L1" },
    { op: "set_line", lineId: "L2", quantity: 30 },
  ];
  await world.rep.patch(path, { revision: 1, changes });
  expect((await settled()).lines).toMatchObject([{ short: 20 }]);
  const [{ state }] = await sql("SELECT state FROM quote WHERE id = $1", id);
  expect(state).toMatchObject({ newer: { a: 1 }, lines: [{ id: "L2", newer: "kept" }] });
});
