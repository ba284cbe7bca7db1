import { setImmediate as nextTurn } from "node:timers/promises";
import { z } from "zod";
import { db, transaction } from "../db/client";
import { ProblemError } from "../http/errors";
import type { CallObserver } from "../mcp/client";
import { CallError, ToolError } from "../mcp/errors";
import { log } from "../process/log";
import { inSpan } from "../process/tracing";
import { msLeft, outOfTime, restartClock } from "./ceiling";
import { copyOf, type Engine, UNREADABLE } from "./engine";
import { giveWay } from "./give-way";
import { enqueue, type JobContext, type Worker } from "./jobs";
import { type Change, dueStep, type PureChange, type Run, type SideJob, type Step } from "./run";

const STEP_ATTEMPTS = 3;
/** During a deploy, a later attempt may reach a replica that can read the run. */
const READ_ATTEMPTS = 5;
const SIDE_JOB_ATTEMPTS = 30;
const LONGEST_PAUSE_MS = 10 * 60_000;

const StepJob = z.object({ version: z.int() });
const SideJobData = z.object({ key: z.string().optional(), tries: z.int().default(0) });

const mayHaveLanded = (tool: string) =>
  new ToolError(
    "open_write",
    `${tool} cannot safely be called twice, and may have been carried out. Check that before you resume.`,
  );

const isFinal = (error: unknown) =>
  error instanceof ToolError || (error instanceof CallError && error.isFinal);

function explain(error: unknown, where: object): string {
  if (error instanceof ToolError || error instanceof CallError || error instanceof ProblemError)
    return error.message;
  log.error({ err: error, ...where }, "a step failed");
  return "Something went wrong in this step. The server's log has the cause.";
}

function oneAtATime() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(work: () => Promise<Result>) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}

/** The workers that move an agent's runs on: a job is one or more steps, or one attempt at a side job. */
export function workersOf<State extends Run, Context>(engine: Engine<State, Context>): Worker[] {
  const { storage, steps, queue, name: caller, isLarge } = engine.agent;
  const JobId = z.object({ [queue.idField]: z.string() });
  const idIn = (data: unknown) => JobId.parse(data)[queue.idField] ?? "";

  /** Null for a run that is gone, or that cannot be read and has been marked as failed. */
  async function load(id: string, { attempt }: JobContext): Promise<State | null> {
    const row = await storage.read(id);
    try {
      return row && engine.parse(row.state);
    } catch (error) {
      if (attempt < READ_ATTEMPTS) throw error;
      log.error({ err: error, agent: caller, id }, "a stored run cannot be read");
      await storage.abandon(id, { step: steps[0]?.name ?? "", message: UNREADABLE });
      return null;
    }
  }

  /** Calls are logged when the attempt ends, even if its result is dropped. Progress is logged as it comes. */
  function observe(run: State, step: string) {
    const calls: object[] = [];
    const reports: object[] = [];
    const inOrder = oneAtATime();
    // Calls that run side by side report together.
    const logReports = () => nextTurn().then(() => storage.log(db, run, reports.splice(0)));
    const observer: CallObserver = {
      onCall: (call) => calls.push({ ...call, type: "mcp.call", caller, step }),
      onProgress({ server, tool, progress, total = null, message = null }) {
        reports.push({ type: "mcp.progress", server, tool, progress, total, message });
        inOrder(logReports).catch((error: unknown) => log.warn({ err: error }, "progress was not logged"));
      },
    };
    return { calls, observer, inOrder };
  }

  /** A job ends once the run is at a version that is not its own: the commit of that one brought another job. */
  async function takeSteps(data: unknown, job: JobContext): Promise<void> {
    const { version } = StepJob.parse(data);
    let run = await load(idIn(data), job);
    if (run && job.attempt === 1) restartClock(run);
    while (run && (run.version === version || run.carriedBy === version)) {
      await giveWay(isLarge?.(run));
      job.signal.throwIfAborted();
      const step = dueStep(steps, run);
      const saved = step?.run && (await takeStep(run, step, version, job));
      if (!saved) return;
      run = saved === "lost" ? await load(run.id, job) : saved;
    }
  }

  /** Gives the run as it was saved, or "lost" if somebody else saved it first. Nothing if its workspace is gone. */
  async function takeStep(start: State, step: Step<State, Context>, jobVersion: number, job: JobContext) {
    const { signal } = job;
    const { calls, observer, inOrder } = observe(start, step.name);
    let before = start;
    let written: string | undefined;

    // Stored before the call, so that a crash or a dropped result cannot lead to a second one.
    observer.beforeWrite = (tool) =>
      inOrder(async () => {
        const noted = { ...before, version: before.version + 1, openWrite: tool, carriedBy: jobVersion };
        if (!(await storage.write(db, before, noted, [])))
          throw new Error("The run has changed since this step began.");
        [before, written] = [noted, tool];
      });

    const logCalls = () => storage.log(db, before, calls);
    const finish = (run: State, ownEvents: object[] = []) =>
      inOrder(async () => {
        const events = [...calls, ...ownEvents];
        engine.settle(before, run, events);
        const next = dueStep(steps, run);
        if (next?.run && next.queue === step.queue && job.mayGoOn()) run.carriedBy = jobVersion;
        if (await engine.save(before, run, events)) return run;
        await logCalls();
        return "lost" as const;
      });

    const attempt = { observer, calls, signal, isLastAttempt: job.attempt >= STEP_ATTEMPTS };
    const [run, events, startedAt] = [copyOf(start), Array<object>(), Date.now()];
    try {
      if (start.openWrite) throw mayHaveLanded(start.openWrite);
      const context = await engine.agent.context(run, attempt);
      if (!context) return undefined;
      const summary = await inSpan(`step ${step.name}`, { "run.id": run.id }, async () =>
        step.run?.(run, { ...context, ...attempt, events }),
      );
      signal.throwIfAborted();
      events.push({
        type: "step",
        step: step.name,
        summary: summary ?? step.label,
        durationMs: Date.now() - startedAt,
      });
      return await finish(run, events);
    } catch (thrown) {
      const error = written && !(thrown instanceof ToolError) ? mayHaveLanded(written) : thrown;
      if (signal.aborted || !(isFinal(error) || attempt.isLastAttempt)) {
        await inOrder(logCalls);
        throw error;
      }
      const failure = { step: step.name, message: explain(error, { id: run.id, step: step.name }) };
      return finish({ ...copyOf(start), openWrite: null, failure });
    }
  }

  async function runSideJob(sideJob: SideJob<State, Context>, data: unknown, job: JobContext) {
    const run = await load(idIn(data), job);
    const { key = run && sideJob.keyOf(run), tries } = SideJobData.parse(data);
    if (!run || !key) return;

    const step = steps.find((one) => one.job === sideJob);
    if (step && job.attempt === 1 && tries === 0) restartClock(run);
    const ceiling = step && engine.agent.ceiling(run);
    // Waiting changes nothing, so no commit would notice that time has run out.
    const timeUp = ceiling ? [AbortSignal.timeout(Math.ceil(msLeft(run, ceiling)))] : [];
    const { calls, observer } = observe(run, step?.name ?? sideJob.name);
    const isLastAttempt = tries + 1 >= (sideJob.attempts ?? SIDE_JOB_ATTEMPTS);
    const attempt = { observer, calls, isLastAttempt, signal: AbortSignal.any([job.signal, ...timeUp]) };
    let known = run;
    const change = async (apply: Change<State>) => (known = await engine.change(run, apply, false));
    async function quickChange(apply: PureChange<State>) {
      const changed = (known = await engine.changeFrom(known, apply));
      await giveWay(isLarge?.(changed));
      return changed;
    }
    try {
      const context = await engine.agent.context(run, attempt);
      if (context) await sideJob.run(run, { ...context, ...attempt, key, change, quickChange });
    } catch (error) {
      if (job.signal.aborted) throw error;
      const where = { id: run.id, job: sideJob.name };
      log.warn({ err: error, ...where, attempt: tries + 1 }, "a side job failed");
      // Read from the timer itself: Node 20 collects one that only AbortSignal.any refers to, and it never fires.
      const isLate = timeUp.some(({ aborted }) => aborted);
      // Only a step's job has a person to resume it. Any other goes on trying, unless a tool refused.
      const isRefused = step ? isFinal(error) : error instanceof ToolError;
      if (!isLastAttempt && !isLate && !isRefused) {
        const startAfter = new Date(Date.now() + Math.min(1000 * 1.5 ** tries, LONGEST_PAUSE_MS));
        const again = { [queue.idField]: run.id, key, tries: tries + 1 };
        await transaction((tx) => enqueue(tx, sideJob, again, { workspaceId: run.workspaceId, startAfter }));
      } else if (step) {
        const message = ceiling && isLate ? outOfTime(ceiling) : explain(error, where);
        await change((now) => {
          if (sideJob.keyOf(now) === key) now.failure = { step: step.name, message };
        });
      } else log.error({ err: error, ...where }, "gave up on a side job");
    } finally {
      await storage.log(db, run, calls);
    }
  }

  const stepQueues = new Set([queue, ...steps.flatMap((step) => step.queue ?? [])]);
  return [
    ...[...stepQueues].map(({ name, concurrency }) => ({ name, concurrency, run: takeSteps })),
    ...engine.sideJobs.map((sideJob) => ({
      name: sideJob.name,
      concurrency: sideJob.concurrency ?? 4,
      run: (data: unknown, job: JobContext) => runSideJob(sideJob, data, job),
    })),
  ];
}
