import { z } from "zod";
import type { Tx } from "../db/client";
import type { CallObserver } from "../mcp/client";

/** Stored. What the engine keeps in every agent's state. */
export const Run = z.object({
  id: z.string(),
  workspaceId: z.string(),
  /** Increases with every commit. */
  version: z.int().default(0),
  failure: z.object({ step: z.string(), message: z.string() }).nullable().default(null),
  /** For a step that needs no field of its own: what it last ran for, under its name. */
  done: z.record(z.string(), z.string()).default({}),
  /** What the agent has used since a person last acted. */
  spent: z
    .object({ calls: z.int(), workingMs: z.number(), until: z.string().nullable() })
    .default({ calls: 0, workingMs: 0, until: null }),
  /** A tool that must not be called twice has been called, and the step's result is not yet saved. */
  openWrite: z.string().nullable().default(null),
  /** Set when this version has no job of its own, because the job that was queued for that one goes on with it. */
  carriedBy: z.int().nullable().default(null),
});
export type Run = z.infer<typeof Run>;

export type Failure = NonNullable<Run["failure"]>;

export type Attempt = {
  /** Logs MCP calls, whatever becomes of the attempt. */
  observer: CallObserver;
  /** Other calls to log in the same way. */
  calls: object[];
  /** If it throws now, it is not tried again. */
  isLastAttempt: boolean;
  /** Aborts when the job has been taken away, or the process is stopping. All steps of one job get the same. */
  signal: AbortSignal;
};

export type Change<State> = (run: State, context: { tx: Tx; events: object[] }) => Promise<void> | void;

/** A change that does no I/O, and that may be tried on an outdated copy first. */
export type PureChange<State> = (run: State, events: object[]) => void;

/** How a side job changes its run. Both give the run as it then is. */
export type Changes<State> = {
  change: (apply: Change<State>) => Promise<State>;
  /** Takes no lock and reads nothing, unless somebody else has changed the run since this job last saw it. */
  quickChange: (apply: PureChange<State>) => Promise<State>;
};

/** Work that goes on beside the steps and holds none of them up. It is retried with growing pauses. */
export type SideJob<State, Context> = {
  name: string;
  concurrency?: number;
  attempts?: number;
  /** One job is queued each time this changes to a string, in the commit that changes it. */
  keyOf(run: State): string | null;
  startAt?(run: State): Date | undefined;
  run(run: State, context: Context & Attempt & Changes<State> & { key: string }): Promise<void>;
};

export type Step<State, Context> = {
  name: string;
  /** What the agent is doing, as in "Holding stock". */
  label: string;
  isDue(run: State): boolean;
  /**
   * Calls outside systems, changes its own copy of the state, and says what it did. The copy and `events` are saved
   * only if nobody changed the run meanwhile. So a step may run twice, and each write takes its key from stored state.
   */
  run?(run: State, context: Context & Attempt & { events: object[] }): Promise<string | void>;
  /** In place of `run`, for a step that commits many times, as following another agent's task does. If it gives up, the run fails. */
  job?: SideJob<State, Context>;
  /** It also runs once the run has ended, to clean up. */
  afterEnding?: true;
  /** Workers of its own, for a step so slow that it would keep others waiting. */
  queue?: { name: string; concurrency: number };
};

export type StoredRun = { workspaceId: string; state: unknown };

/** Where an agent keeps its runs. `write` and `log` may be given `db`, so each must be one statement. */
export type Storage<State> = {
  /** With `lockIn`, the row stays locked until that transaction ends. */
  read(id: string, lockIn?: Tx): Promise<StoredRun | null>;
  /** Saves `run` and logs `events`, but only if the stored version is still that of `before`. */
  write(client: Tx, before: State, run: State, events: object[]): Promise<boolean>;
  /** Logs events that come with no change of state. */
  log(client: Tx, run: State, events: object[]): Promise<void>;
  /** Marks a run that cannot be parsed as failed. */
  abandon(id: string, failure: Failure): Promise<unknown>;
};

export type Ceiling = { calls: number; seconds: number };

export type AgentDefinition<State extends Run, Context> = {
  /** Names it as the caller in the log. */
  name: string;
  /** What one run is called, as in "quote". */
  noun: string;
  state: z.ZodType<State>;
  storage: Storage<State>;
  /** The first that is due runs next. */
  steps: readonly Step<State, Context>[];
  sideJobs?: readonly SideJob<State, Context>[];
  /** `idField` is what a job's data calls the run's id. */
  queue: { name: string; concurrency: number; idField: string };
  /** What its steps and side jobs are given. Null if the run's workspace is gone. */
  context(run: State, attempt: Attempt): Promise<Context | null>;
  /** Brings the rest of the state into line with a change, whoever made it, before it is saved. */
  settle?(before: State, run: State): void;
  /** By default a run that has failed waits for a person to clear its `failure`. */
  onFailure?(run: State, failure: Failure): void;
  /** The most that it may use before a person acts again. Null for work that must be finished. */
  ceiling(run: State): Ceiling | null;
  /** The steps of a large run give way to those of small ones. */
  isLarge?: (run: State) => boolean;
};

export function dueStep<State extends Run, Due extends { isDue(run: State): boolean }>(
  steps: readonly Due[],
  run: State,
): Due | undefined {
  return run.failure ? undefined : steps.find((step) => step.isDue(run));
}

/** The same steps, of which only those marked `afterEnding` are due in a run that has ended. */
export function untilEnded<State, Each extends Pick<Step<State, never>, "isDue" | "afterEnding">>(
  hasEnded: (run: State) => boolean,
  steps: readonly Each[],
): Each[] {
  return steps.map((step) =>
    step.afterEnding ? step : { ...step, isDue: (run: State) => !hasEnded(run) && step.isDue(run) },
  );
}
