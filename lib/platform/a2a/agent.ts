import type { AgentCard, Task as WireTask } from "@a2a-js/sdk";
import { ContentTypeNotSupportedError, UnsupportedOperationError } from "@a2a-js/sdk/errors";
import { z } from "zod";
import type { Tx } from "../db/client";
import type { AgentTask } from "../db/generated/client";
import type { BaseCaller } from "../http/host";
import { createEngine } from "../runs/engine";
import type { Worker } from "../runs/jobs";
import { type AgentDefinition, type Step, untilEnded } from "../runs/run";
import { workersOf } from "../runs/workers";
import { answerTask, type Delegation } from "./delegation";
import { type FilePart, moveTask, type Status, storedStateOf, TaskRun, taskStorage } from "./task-store";

/** What a message says: its text parts joined, its data parts, and the files whose bytes it carries. */
export type Content = { text: string; data: unknown[]; files: FilePart[] };

/** Callers of one workspace share their tasks, unless they are different `client`s. */
export type AgentCaller = BaseCaller & { client?: string };

export type Task<Work> = TaskRun & Work;

/** An A2A agent's own part. The task table, the jobs and the wire are not its concern. */
export type TaskAgentDefinition<Work extends object, Context, Caller = AgentCaller> = Pick<
  AgentDefinition<Task<Work>, Context>,
  "name" | "context" | "ceiling" | "isLarge"
> & {
  card: AgentCard;
  /** What it stores of one task. */
  work: z.ZodType<Work>;
  /** Takes a first message or a reply. `work` is null until a call has returned some. Does no I/O. */
  receive(work: Work | null, message: Content, caller: Caller): { work: Work | null; status: Status };
  /** Run while the task is WORKING. A step ends it, or asks a question, by setting `task.status`. */
  steps: readonly Step<Task<Work>, Context>[];
  /** Runs after a task was cancelled or has failed, possibly while its last step is still running. */
  undo?(task: Task<Work>, context: Context): Promise<void>;
};

/** An agent as its endpoint and the server see it. */
export type TaskAgent<Caller extends AgentCaller = AgentCaller> = {
  name: string;
  /** Its endpoint, which is also the audience that a caller's token must name. */
  path: string;
  card: AgentCard;
  workers: Worker[];
  /** For an agent whose tasks may wait days for a person. A blocking SendMessage asks this often, and returns if so. */
  patience?: { everyMs: number; waitsForPerson(taskId: string): Promise<boolean> };
  /** Makes the outside calls that a message needs, and gives the change to make. `task` is null for a first message. */
  receive(message: Content, caller: Caller, task: AgentTask | null): Promise<TaskChange>;
  cancel: TaskChange;
  /** Throws to refuse a message of this size. It is not asked about a reply that moves its task on. */
  requireRoom?(caller: Caller, bytes: number, tx: Tx): Promise<void>;
  /** A task's status is about to go to its client, other than in a list. */
  onShown?(task: WireTask): Promise<void>;
};

/** It is given a task that has not ended, and that `tx` has locked. */
export type TaskChange = (tx: Tx, task: AgentTask) => Promise<unknown>;

/** What a change gives if it has moved the task on, and that does not show in the task's state. */
export const MOVED_ON = "moved on";

export const agentPath = (name: string) => `/api/a2a/${name}`;

const askingTask = ({ delegations }: TaskRun) => Object.values(delegations).find(({ question }) => question);

/** A question from an agent that this one has delegated to goes on to this one's client. */
const passQuestionOn: Step<TaskRun, unknown> = {
  name: "ask",
  label: "Passing a question on",
  isDue: (task) => task.status.state === "WORKING" && askingTask(task) !== undefined,
  async run(task) {
    const { prompt = "", options } = askingTask(task)?.question ?? {};
    task.status = { state: "INPUT_REQUIRED", text: prompt, data: { prompt, options } };
  },
};

function passAnswerOn(task: Delegation, { text, data }: Content): Status {
  const optionId = z.object({ optionId: z.string() }).safeParse(data[0]).data?.optionId ?? text.trim();
  answerTask(task, optionId);
  return { state: "WORKING", text: "Passing the answer on." };
}

export function createTaskAgent<Work extends object, Context, Caller extends AgentCaller>(
  agent: TaskAgentDefinition<Work, Context, Caller>,
): TaskAgent<Caller> {
  const { name, card } = agent;
  const undo: Step<Task<Work>, Context> = {
    name: "undo",
    label: "Undoing the task",
    isDue: ({ status, done }) => (status.state === "CANCELED" || status.state === "FAILED") && !done.undo,
    async run(task, context) {
      await agent.undo?.(task, context);
      task.done.undo = "done";
    },
  };
  const steps = untilEnded((task: Task<Work>) => task.status.state !== "WORKING", agent.steps);
  const engine = createEngine<Task<Work>, Context>({
    ...agent,
    noun: "task",
    state: z.intersection(TaskRun, agent.work),
    storage: taskStorage,
    steps: [passQuestionOn, ...steps, undo],
    // A step mostly waits for other systems, so many run at once.
    queue: { name, concurrency: 24, idField: "taskId" },
    ceiling: (task) => (task.status.state === "WORKING" ? agent.ceiling(task) : null),
    onFailure(task, { step, message }) {
      if (step === undo.name) task.done.undo = "given up";
      else task.status = { state: "FAILED", text: message };
      task.failure = null;
    },
  });

  async function move(
    tx: Tx,
    row: AgentTask,
    decide: (task: Task<Work> | null) => { work: Work | null; status: Status },
  ) {
    const before = row.work ? engine.parse(storedStateOf(row)) : null;
    const { work, status } = decide(structuredClone(before));
    if (!work) return moveTask(tx, row, { status });
    const task = engine.parse(storedStateOf(row, work));
    return engine.commit(tx, before ?? task, { ...task, status });
  }

  return {
    name,
    card,
    path: agentPath(name),
    workers: workersOf(engine),
    async receive(message, caller, repliedTo) {
      if (message.files.length > 0)
        throw new ContentTypeNotSupportedError(
          "This agent reads text parts and JSON data parts, and no files.",
        );
      return (tx, row) => {
        if (repliedTo && row.state !== "INPUT_REQUIRED")
          throw new UnsupportedOperationError(`The task is ${row.state}, and is not waiting for a message.`);
        return move(tx, row, (task) => {
          const asking = task && askingTask(task);
          return asking
            ? { work: task, status: passAnswerOn(asking, message) }
            : agent.receive(task, message, caller);
        });
      };
    },
    cancel: (tx, task) =>
      move(tx, task, (work) => ({ work, status: { state: "CANCELED", text: "Cancelled." } })),
  };
}
