import type { Task } from "@a2a-js/sdk";
import {
  PushNotificationNotSupportedError,
  TaskNotCancelableError,
  UnsupportedOperationError,
} from "@a2a-js/sdk/errors";
import type { A2ARequestHandler } from "@a2a-js/sdk/server";
import { z } from "zod";
import { db, transaction } from "../db/client";
import type { AgentCaller, TaskAgent } from "./agent";
import { checkParams } from "./check-params";
import { listTasks } from "./list-tasks";
import { receiveMessage } from "./receive-message";
import { findTask, isOpenState, lockTask } from "./task-store";
import { followTask, isOpen, isWorking, readSnapshot, type Snapshot, withHistory } from "./task-view";

const TaskParams = z.object({ id: z.string().min(1), historyLength: z.int().nonnegative().optional() });

const refusePush = () => Promise.reject(new PushNotificationNotSupportedError());

/**
 * A2A's methods for one request of one caller. The SDK's own handler keeps live events and cancellation
 * in one process's memory; this one has only the database, so any replica can serve any task.
 * `signal` aborts when the caller leaves, which ends its stream and never its task.
 */
export function createRequestHandler<Caller extends AgentCaller>(
  agent: TaskAgent<Caller>,
  caller: Caller,
  signal: AbortSignal,
): A2ARequestHandler {
  const owner = { agent: agent.name, workspaceId: caller.workspace.id, client: caller.client ?? "" };
  const read = async (id: string) => readSnapshot(db, await findTask(db, owner, id));

  async function show(task: Task, historyLength?: number) {
    await agent.onShown?.(task);
    return withHistory(task, historyLength);
  }

  async function* stream(snapshot: Snapshot, goesOn: typeof isOpen, historyLength?: number) {
    yield { payload: { $case: "task" as const, value: await show(snapshot.task, historyLength) } };
    for await (const event of followTask(snapshot, goesOn, signal)) {
      await agent.onShown?.(snapshot.task);
      yield event;
    }
  }

  async function waitFor(snapshot: Snapshot): Promise<void> {
    const giveUp = new AbortController();
    const { patience } = agent;
    async function check() {
      if (await patience?.waitsForPerson(snapshot.task.id).catch(() => true)) giveUp.abort();
    }
    const timer = patience && setInterval(() => void check(), patience.everyMs);
    try {
      for await (const _ of followTask(snapshot, isWorking, AbortSignal.any([signal, giveUp.signal])));
    } finally {
      clearInterval(timer);
    }
  }

  return {
    async sendMessage(request) {
      const snapshot = await receiveMessage(agent, { owner, caller }, request);
      if (!request.configuration?.returnImmediately) await waitFor(snapshot);
      return show(snapshot.task, request.configuration?.historyLength);
    },

    async *sendMessageStream(request) {
      const snapshot = await receiveMessage(agent, { owner, caller }, request);
      yield* stream(snapshot, isWorking, request.configuration?.historyLength);
    },

    async getTask(request) {
      const { id, historyLength } = checkParams(TaskParams, request);
      return show((await read(id)).task, historyLength);
    },

    listTasks: (request) => listTasks(owner, request),

    async *resubscribe(request) {
      const snapshot = await read(checkParams(TaskParams, request).id);
      if (!isOpen(snapshot.task)) {
        throw new UnsupportedOperationError("The task has ended. GetTask gives its result.");
      }
      // A subscriber may not be the one who answers, so it stays through a question.
      yield* stream(snapshot, isOpen);
    },

    cancelTask: (request) =>
      transaction(async (tx) => {
        const task = await lockTask(tx, owner, checkParams(TaskParams, request).id);
        if (isOpenState(task.state)) {
          await agent.cancel(tx, task);
        } else if (task.state !== "CANCELED") {
          throw new TaskNotCancelableError(`The task is already ${task.state}.`);
        }
        return (await readSnapshot(tx, task)).task;
      }),

    getAgentCard: () => Promise.resolve(agent.card),
    getAuthenticatedExtendedAgentCard: () =>
      Promise.reject(new UnsupportedOperationError("This agent has no extended card.")),
    createTaskPushNotificationConfig: refusePush,
    getTaskPushNotificationConfig: refusePush,
    listTaskPushNotificationConfigs: refusePush,
    deleteTaskPushNotificationConfig: refusePush,
  };
}
