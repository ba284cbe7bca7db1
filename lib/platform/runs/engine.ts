import { db, transaction, type Tx } from "../db/client";
import { ProblemError } from "../http/errors";
import { log } from "../process/log";
import { ceilingReached, nothingSpent, spend } from "./ceiling";
import { enqueue, type Placing } from "./jobs";
import {
  type AgentDefinition,
  type Change,
  dueStep,
  type PureChange,
  type Run,
  type SideJob,
  type StoredRun,
} from "./run";

// How a run is loaded and committed. workers.ts has the jobs that move it on.

/** People name a run within their workspace. A job has already settled whose it is. */
export type RunKey = { id: string; workspaceId?: string };

export const UNREADABLE =
  "This is stored in a form that this version cannot read. The server's log has the cause.";

const isRecord = (value: unknown): value is Record<string, unknown> => value instanceof Object;

/** Puts back the fields that parsing dropped. They are a newer release's, and saving must not lose them. */
function keepUnknownFields(parsed: unknown, stored: unknown): void {
  if (!isRecord(parsed) || !isRecord(stored) || parsed === stored) return;
  for (const key of Object.keys(stored)) {
    if (Object.hasOwn(parsed, key)) keepUnknownFields(parsed[key], stored[key]);
    else if (!(key in parsed)) parsed[key] = stored[key];
  }
}

/** As reading it back would give it. Quicker than `structuredClone`, and no two of its fields share an object. */
export const copyOf = <State extends Run>(run: State): State => JSON.parse(JSON.stringify(run));

const differ = (before: Run, run: Run) => JSON.stringify(before) !== JSON.stringify(run);

type NewJob = [queue: { name: string }, data: object, placing: Placing];

async function enqueueAll(tx: Tx, jobs: NewJob[]): Promise<void> {
  for (const job of jobs) await enqueue(tx, ...job);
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

  const load = async (key: RunKey, lockIn?: Tx) => open(key, await storage.read(key.id, lockIn));

  function open({ id, workspaceId }: RunKey, row: StoredRun | null): State {
    if (!row || (workspaceId ?? row.workspaceId) !== row.workspaceId)
      throw new ProblemError("not_found", `There is no such ${agent.noun} in this workspace.`);
    try {
      return parse(row.state);
    } catch (error) {
      log.error({ err: error, agent: agent.name, id }, "a stored run cannot be read");
      throw new ProblemError("internal", UNREADABLE);
    }
  }

  function jobOf(job: SideJob<State, Context>, run: State): NewJob {
    const placing = { workspaceId: run.workspaceId, startAfter: job.startAt?.(run) };
    return [job, { [queue.idField]: run.id, key: job.keyOf(run) }, placing];
  }

  /** For the step that is due, and for the side jobs that a change calls for. `before` is null for a new run. */
  function jobsAfter(before: State | null, run: State): NewJob[] {
    const jobs = sideJobs.flatMap((job) => {
      const key = job.keyOf(run);
      return key !== null && key !== (before && job.keyOf(before)) ? [jobOf(job, run)] : [];
    });
    const step = run.carriedBy === null ? dueStep(steps, run) : undefined;
    if (!step?.run) return jobs;
    const data = { [queue.idField]: run.id, version: run.version };
    jobs.unshift([step.queue ?? queue, data, { workspaceId: run.workspaceId, isNewcomer: before === null }]);
    return jobs;
  }

  const schedule = (tx: Tx, before: State | null, run: State) => enqueueAll(tx, jobsAfter(before, run));

  /** For a run in which a step has become due without a commit, as after a deploy. */
  async function wake(tx: Tx, run: State): Promise<void> {
    await schedule(tx, run, { ...run, carriedBy: null });
    const job = dueStep(steps, run)?.job;
    if (job) await enqueue(tx, ...jobOf(job, run));
  }

  /** Makes a changed copy of `before` into its next version. */
  function settle(before: State, run: State, events: object[], isByPerson = false): void {
    agent.settle?.(before, run);
    run.spent = isByPerson ? nothingSpent() : spend(before.spent, events, !!dueStep(steps, before));
    const [step, message] = [dueStep(steps, run), ceilingReached(run, agent.ceiling(run))];
    if (step && message) run.failure = { step: step.name, message };
    if (run.failure) agent.onFailure?.(run, run.failure);
    run.version = before.version + 1;
    run.carriedBy = null;
  }

  /** The state, its events and its jobs commit together, on condition that the stored run is still `before`. */
  function save(before: State, run: State, events: object[], within?: Tx): Promise<boolean> {
    const jobs = jobsAfter(before, run);
    async function write(client: Tx) {
      const isSaved = await storage.write(client, before, run, events);
      if (isSaved) await enqueueAll(client, jobs);
      return isSaved;
    }
    if (within) return write(within);
    return jobs.length > 0 ? transaction(write) : write(db);
  }

  /** For a change that a person or a client has made. */
  function commit(tx: Tx, before: State, run: State): Promise<boolean> {
    settle(before, run, [], true);
    return save(before, run, [], tx);
  }

  /** Applies `change` under the run's lock. A change that changes nothing, or that throws, saves nothing. */
  async function changeIn(tx: Tx, key: RunKey, apply: Change<State>, isByPerson = true): Promise<State> {
    const before = await load(key, tx);
    const run = copyOf(before);
    const events: object[] = [];
    await apply(run, { tx, events });
    if (differ(before, run)) {
      settle(before, run, events, isByPerson);
      await save(before, run, events, tx);
    } else await storage.log(tx, run, events);
    return run;
  }

  const change = (key: RunKey, apply: Change<State>, isByPerson = true) =>
    transaction((tx) => changeIn(tx, key, apply, isByPerson));

  async function changeFrom(known: State, apply: PureChange<State>): Promise<State> {
    const [run, events] = [copyOf(known), Array<object>()];
    apply(run, events);
    if (differ(known, run)) {
      settle(known, run, events);
      if (await save(known, run, events)) return run;
    }
    return change(known, (now, context) => apply(now, context.events), false);
  }

  return {
    agent,
    sideJobs,
    parse,
    load,
    open,
    schedule,
    wake,
    settle,
    save,
    commit,
    changeIn,
    change,
    changeFrom,
  };
}
