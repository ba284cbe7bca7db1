import { TaskState, type TaskStatus, taskStateToJSON } from "@a2a-js/sdk";
import { cleanText } from "../process/text";
import type { Run } from "../runs/run";
import { preview } from "../wire/bodies";
import { CallsArtifact } from "../wire/calls";
import { dataIn, takeUnseen, textsIn } from "./artifacts";
import type { AgentClient, AgentEvent } from "./client";
import { type Delegation, isUnderway } from "./delegation";
import { isInterrupted, readQuestion } from "./read-question";

/** An authorization reaches the agent by another way, which may take a moment after a person says that it is given. */
const AUTHORIZING_MS = 10_000;

/** What one agent needs to say about the tasks that it hands to another. */
export type Delegator<State, Task extends Delegation> = {
  /** The names of the step, and of the two agents, in the log. */
  step: string;
  caller: string;
  server: string;
  /** Begins a sentence, as in "The pricing agent". */
  title: string;
  /** What a task should give, as in "an award". */
  result?: string;
  connect(run: State, signal: AbortSignal): AgentClient;
  tasksOf(run: State): Task[];
  isWanted(run: State, task: Task): boolean;
  /** Takes each piece of an artifact's data as it arrives, and again if it is restated. */
  onArtifact(run: State, task: Task, data: unknown): void;
  /** May answer `task.question` itself. Otherwise the run waits for a person. */
  onQuestion?(run: State, task: Task): void;
  /** Gets the data of all artifacts as they ended. Says what came of the task, or why it is of no use, or null for no result. */
  onCompleted(run: State, task: Task, results: unknown[]): { summary: string } | { fault: string } | null;
  onStopped?(run: State, task: Task): void;
};

function statusIn({ payload }: AgentEvent): TaskStatus | undefined {
  if (payload.$case === "artifactUpdate") return undefined;
  if (payload.$case !== "message") return payload.value.status;
  // A message in place of a task is both the result and the end.
  return { state: TaskState.TASK_STATE_COMPLETED, message: payload.value, timestamp: undefined };
}

const keyOf = ({ state, timestamp, message }: TaskStatus) =>
  `status ${state} ${timestamp || message?.messageId}`;

/** Whether a task still waits at a question that we have recorded, and has not had `messageId`. */
export function stillWaits(event: AgentEvent, { seen }: Delegation, messageId: string): boolean {
  const status = statusIn(event);
  const history = event.payload.$case === "task" ? event.payload.value.history : [];
  if (!status || !isInterrupted(status) || history.some((one) => one.messageId === messageId)) return false;
  return seen.includes(keyOf(status));
}

/** A snapshot may still show the question that was just answered. A live update that repeats it is asking again. */
function asksAgain({ payload }: AgentEvent, status: TaskStatus, task: Delegation): boolean {
  if (!isInterrupted(status) || task.status !== "working" || task.answer) return false;
  if (payload.$case === "statusUpdate") return true;
  const isOverdue = Date.now() - Date.parse(task.answeredAt ?? task.startedAt) > AUTHORIZING_MS;
  return status.state === TaskState.TASK_STATE_AUTH_REQUIRED && isOverdue;
}

/** Records what an A2A event means for the run, and gives the events to log. A snapshot repeats the stream, so each artifact and status is taken once. */
export function takeNews<State extends Run, Task extends Delegation>(
  delegator: Delegator<State, Task>,
  run: State,
  task: Task,
  event: AgentEvent,
): object[] {
  const { step, caller, server, title, result = "a result" } = delegator;
  const { taskId, artifacts, touched } = event;
  const events: object[] = [];
  const log = (kind: string, name: string, data: unknown) => {
    const payload = preview(event.hideSecrets(JSON.stringify(data)));
    events.push({
      type: "a2a.event",
      caller,
      server,
      step,
      taskId,
      method: event.method,
      kind,
      name,
      payload,
    });
  };
  function stop(cause: string, ending: "cancelled" | "failed" = "failed"): void {
    task.status = ending;
    if (!delegator.isWanted(run, task)) return;
    run.failure = { step, message: `${title} stopped without ${result}: ${cause}` };
    delegator.onStopped?.(run, task);
  }
  task.taskId = taskId || null;

  for (const id of touched) {
    const all = dataIn(artifacts.get(id) ?? []);
    // An artifact without data is logged all the same.
    for (const data of takeUnseen(task.seen, id, all.length > 0 ? all : [null])) {
      const { calls } = CallsArtifact.safeParse(data).data ?? {};
      if (calls) {
        events.push(...calls.map((call) => ({ ...call, type: "mcp.call", step })));
        continue;
      }
      if (data !== null) delegator.onArtifact(run, task, data);
      log("artifact", id, data);
    }
  }

  const status = statusIn(event);
  if (!status || !isUnderway(task)) return events;
  if (task.seen.includes(keyOf(status)) && !asksAgain(event, status, task)) return events;
  task.seen.push(keyOf(status));
  const state = taskStateToJSON(status.state);
  const text = cleanText(event.hideSecrets(textsIn(status.message?.parts ?? []).join(" ")));
  log("status", state, { state, message: text || undefined });

  const outcome =
    status.state === TaskState.TASK_STATE_COMPLETED
      ? delegator.onCompleted(run, task, [...artifacts.values()].flatMap(dataIn))
      : null;
  task.question = null;
  if (isInterrupted(status)) {
    task.question = { ...readQuestion(status, event.hideSecrets), id: `${task.id}.${task.seen.length}` };
    task.status = "input_required";
    delegator.onQuestion?.(run, task);
  } else if (
    status.state === TaskState.TASK_STATE_SUBMITTED ||
    status.state === TaskState.TASK_STATE_WORKING
  ) {
    task.status = "working";
  } else if (outcome && "summary" in outcome) {
    task.status = "completed";
    events.push({ type: "step", step, ...outcome, durationMs: Date.now() - Date.parse(task.startedAt) });
  } else {
    const ending = status.state === TaskState.TASK_STATE_CANCELED ? "cancelled" : "failed";
    stop(outcome?.fault ?? (text || state), ending);
  }
  return events;
}
