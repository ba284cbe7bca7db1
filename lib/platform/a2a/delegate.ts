import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Attempt, Changes, Run, SideJob, Step } from "../runs/run";
import { inBursts } from "./bursts";
import type { AgentClient } from "./client";
import { type DelegatingRun, Delegation, isUnderway } from "./delegation";
import { openStream } from "./open-stream";
import { type Delegator, takeNews } from "./take-news";

// Handing work to another A2A agent, and following it through crashes on either side.

/** A stream can go silent without closing. Subscribing again loses nothing, so no silence is trusted for long. */
const SILENCE_MS = 15_000;
const RESUBSCRIBE_MS = 500;
const LONGEST_WAIT_MS = 10 * 60_000;

type Parties = { step: string; caller: string; server: string };

const callsOf = (agent: AgentClient, { step, caller, server }: Parties) =>
  agent.takeCalls().map((call) => ({ ...call, type: "a2a.call", step, caller, server }));

/** Holds the task's stream open on workers of its own. It ends at a question, so a run that waits holds no socket. */
export function followJob<State extends Run, Task extends Delegation, Context>(
  name: string,
  delegator: Delegator<State, Task>,
): SideJob<State, Context> {
  const followed = (run: State) =>
    run.failure
      ? undefined
      : delegator.tasksOf(run).find((task) => task.status === "working" && delegator.isWanted(run, task));

  /** Records events until the stream ends. */
  async function followStream(
    start: State,
    asFound: Task,
    { signal, calls, change, quickChange, isLastAttempt }: Attempt & Changes<State>,
  ) {
    const { id, answer } = asFound;
    const hangUp = new AbortController();
    const agent = delegator.connect(start, AbortSignal.any([signal, hangUp.signal]));
    let isOnlyChance = false;
    // Giving up on the reply to a message that cannot be sent again would lose the task.
    const silenceTimer = setTimeout(() => isOnlyChance || hangUp.abort(), SILENCE_MS);
    const taskIn = (run: State) => delegator.tasksOf(run).find((task) => task.id === id);

    /** Stored before the message leaves, so that neither a crash nor another replica sends it again. */
    async function claim(): Promise<boolean> {
      await agent.connect();
      let isFirst = false;
      await change((run) => {
        const task = followed(run);
        if (task?.id !== id || task.maybeSent) return;
        task.maybeSent = isFirst = true;
      });
      return (isOnlyChance = isFirst);
    }

    // An answer that waits to be sent needs a request of its own.
    const goesOn = (run: State) => followed(run)?.id === id && followed(run)?.answer === null;

    let latest = start;
    try {
      for await (const burst of inBursts(openStream(agent, asFound, { claim, isLastAttempt }))) {
        const wasOnlyChance = isOnlyChance;
        isOnlyChance = false;
        silenceTimer.refresh();
        let isOrphan = false;
        const endedCalls: object[] = [];
        latest = await quickChange((run, events) => {
          const task = taskIn(run);
          isOrphan = wasOnlyChance && !(task && (task.taskId || isUnderway(task)));
          if (task && task.answer?.messageId === answer?.messageId) task.answer = null;
          if (task) events.push(...burst.flatMap((event) => takeNews(delegator, run, task, event)));
          // The request commits with its last event, so the log is complete when the run's state says so.
          if (!goesOn(run)) endedCalls.push(...callsOf(agent, delegator));
          events.unshift(...endedCalls);
        });
        // It was given up while nobody yet knew its id.
        const orphan = isOrphan && burst[0]?.taskId;
        if (orphan) await agent.cancel({ messageId: id, taskId: orphan, data: {} });
        if (!goesOn(latest)) return latest;
      }
      throw new Error("The stream ended before its task did.");
    } catch (error) {
      clearTimeout(silenceTimer);
      if (isOnlyChance && !agent.mayBeTaken()) {
        await change((run) => {
          const task = taskIn(run);
          if (task) task.maybeSent = false;
        });
      }
      const waitMs = Math.min(agent.requestedWaitMs(), LONGEST_WAIT_MS);
      // An agent that was heard from is alive, and its stream went with one of its replicas.
      if (latest !== start) return await sleep(Math.max(waitMs, RESUBSCRIBE_MS), latest, { signal });
      if (waitMs > 0 && !isLastAttempt) await sleep(waitMs, null, { signal });
      throw agent.explain(delegator.title, error);
    } finally {
      clearTimeout(silenceTimer);
      calls.push(...callsOf(agent, delegator));
      hangUp.abort();
    }
  }

  return {
    name,
    concurrency: 100,
    attempts: 6,
    keyOf: (run) => followed(run)?.id ?? null,
    async run(start, context) {
      let run = start;
      for (let task; (task = followed(run))?.id === context.key && task;)
        run = await followStream(run, task, context);
    },
  };
}

/** Cancels a task that may still be running. On the last attempt, an agent that is down is left to itself, as is one that refuses. */
export async function cancelTask<State extends Run, Task extends Delegation>(
  delegator: Delegator<State, Task>,
  run: State,
  task: Task,
  { events, calls, isLastAttempt }: Attempt & { events: object[] },
): Promise<void> {
  const { id, taskId, message, status } = task;
  const wasRefusedOutright = status === "failed" && taskId === null;
  if (!message || status === "completed" || wasRefusedOutright) return;
  const agent = delegator.connect(run, AbortSignal.timeout(2 * SILENCE_MS));
  try {
    const ended = await agent.cancel({ messageId: id, taskId: taskId ?? undefined, data: message });
    if (ended) events.push(...takeNews({ ...delegator, isWanted: () => false }, run, task, ended));
  } catch (error) {
    const fault = agent.explain(delegator.title, error);
    if (!isLastAttempt && !fault.isFinal) throw fault;
  } finally {
    calls.push(...callsOf(agent, delegator));
  }
  if (isUnderway(task)) task.status = "cancelled";
  task.question = null;
}

export type HandOver<State> = Pick<
  Delegator<State, Delegation>,
  "step" | "caller" | "server" | "title" | "connect"
> & {
  label: string;
  /** The message's data, or null for no task. When it changes, the old task is cancelled and a new one started. */
  request(run: State): Record<string, unknown> | null;
  /** The task is then cancelled. */
  hasEnded(run: State): boolean;
  /** Takes each data part of each artifact, and again if it is restated. */
  take(run: State, data: unknown): void;
};

/** The two steps that keep one task in step with a run: one starts and cancels it, and one follows it. */
export function delegate<State extends DelegatingRun, Context>(
  handOver: HandOver<State>,
): Step<State, Context>[] {
  const { step: name, label, title } = handOver;
  const requestOf = (run: State) => (handOver.hasEnded(run) ? null : handOver.request(run));
  const isWanted = (run: State, task: Delegation) => isDeepStrictEqual(task.message, requestOf(run));
  const delegator: Delegator<State, Delegation> = {
    ...handOver,
    tasksOf: ({ delegations: { [name]: task } }) => (task ? [task] : []),
    isWanted,
    onArtifact: (run, task, data) => (isWanted(run, task) ? handOver.take(run, data) : undefined),
    onCompleted: () => ({ summary: `${title} has finished` }),
  };
  const job = followJob<State, Delegation, Context>(`${handOver.caller}-${name}`, delegator);

  const start: Step<State, Context> = {
    name,
    label,
    afterEnding: true,
    isDue(run) {
      const task = run.delegations[name];
      if (requestOf(run) === null) return task !== undefined && isUnderway(task);
      return !task || !isWanted(run, task) || task.status === "failed" || task.status === "cancelled";
    },
    async run(run, context) {
      const [earlier, message] = [run.delegations[name], requestOf(run)];
      if (earlier && isUnderway(earlier)) await cancelTask(delegator, run, earlier, context);
      if (!message) return "Cancelled the task";
      const id = `${run.id}.${name}.${run.version}`;
      run.delegations[name] = Delegation.parse({ id, message, startedAt: new Date().toISOString() });
      return "Prepared the task";
    },
  };
  return [start, { name, label, isDue: (run) => job.keyOf(run) !== null, job }];
}
