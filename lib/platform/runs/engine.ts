import { transaction, type Tx } from "../db/client";
import { ProblemError } from "../http/errors";
import { log } from "../process/log";
import { ceilingReached, nothingSpent, spend } from "./ceiling";
import { enqueue } from "./jobs";
import { type AgentDefinition, type Change, dueStep, type Run, type SideJob } from "./run";

// How a run is loaded and committed. workers.ts has the jobs that move it on.

/** People name a run within their workspace. A job has already settled whose it is. */
export type RunKey = { id: string; workspaceId?: string };

export const UNREADABLE =
  "This is stored in a form that this version cannot read. The server's log has the cause.";

const isRecord = (value: unknown): value is Record<string, unknown> => value instanceof Object;

/** Puts back the fields that parsing dropped. They are a newer release's, and saving must not lose them. */
function keepUnknownFields(parsed: unknown, stored: unknown): void {
  if (!isRecord(parsed) || !isRecord(stored) || parsed === stored) return;
  for (const [key, value] of Object.entries(stored)) {
    if (Object.hasOwn(parsed, key)) keepUnknownFields(parsed[key], value);
    else if (!(key in parsed)) parsed[key] = value;
  }
}

export type Engine<State extends Run, Context> = ReturnType<typeof createEngine<State, Context>>;

export function createEngine<State extends Run, Context>(agent: AgentDefinition<State, Context>) {
  const { steps, storage, queue } = agent;
  const sideJobs = [...steps.flatMap(({ job }) => job ?? []), ...(agent.sideJobs ?? [])];

  function parse(stored: unknown): State {
    const state = agent.state.parse(stored);
    keepUnknownFields(state, stored);
    return state;
  }

  async function load({ id, workspaceId }: RunKey, lockIn?: Tx): Promise<State> {
    const row = await storage.read(id, lockIn);
    if (!row || (workspaceId ?? row.workspaceId) !== row.workspaceId)
      throw new ProblemError("not_found", `There is no such ${agent.noun} in this workspace.`);
    try {
      return parse(row.state);
    } catch (error) {
      log.error({ err: error, agent: agent.name, id }, "a stored run cannot be read");
      throw new ProblemError("internal", UNREADABLE);
    }
  }

  async function queueSideJob(tx: Tx, job: SideJob<State, Context>, run: State): Promise<void> {
    await enqueue(tx, job, { [queue.idField]: run.id, key: job.keyOf(run) }, job.startAt?.(run));
  }

  /** Queues the step that is due, and the side jobs that a change calls for. `before` is null for a new run. */
  async function schedule(tx: Tx, before: State | null, run: State): Promise<void> {
    const step = dueStep(steps, run);
    if (step?.run) await enqueue(tx, step.queue ?? queue, { [queue.idField]: run.id, version: run.version });
    for (const job of sideJobs) {
      const key = job.keyOf(run);
      if (key !== null && key !== (before && job.keyOf(before))) await queueSideJob(tx, job, run);
    }
  }

  /** For a run in which a step has become due without a commit, as after a deploy. */
  async function wake(tx: Tx, run: State): Promise<void> {
    await schedule(tx, run, run);
    const job = dueStep(steps, run)?.job;
    if (job) await queueSideJob(tx, job, run);
  }

  /** The state, its events and the next job commit together, on condition that the stored run is still `before`. */
  async function commit(tx: Tx, before: State, run: State, events: object[], isByPerson = false) {
    agent.settle?.(before, run);
    run.spent = isByPerson ? nothingSpent() : spend(before.spent, events, !!dueStep(steps, before));
    const [step, message] = [dueStep(steps, run), ceilingReached(run, agent.ceiling(run))];
    if (step && message) run.failure = { step: step.name, message };
    if (run.failure) agent.onFailure?.(run, run.failure);
    run.version = before.version + 1;

    const isSaved = await storage.write(tx, before, run, events);
    if (isSaved) await schedule(tx, before, run);
    return isSaved;
  }

  /** Applies `change` under the run's lock. A change that changes nothing, or that throws, saves nothing. */
  async function changeIn(tx: Tx, key: RunKey, apply: Change<State>, isByPerson = true): Promise<State> {
    const before = await load(key, tx);
    const run = structuredClone(before);
    const events: object[] = [];
    await apply(run, { tx, events });
    if (JSON.stringify(run) !== JSON.stringify(before)) await commit(tx, before, run, events, isByPerson);
    else await storage.log(tx, run, events);
    return run;
  }

  const change = (key: RunKey, apply: Change<State>, isByPerson = true) =>
    transaction((tx) => changeIn(tx, key, apply, isByPerson));

  return { agent, sideJobs, parse, load, schedule, wake, commit, changeIn, change };
}
