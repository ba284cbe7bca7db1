import { randomUUID } from "node:crypto";
import { Message, Part, Role, type SendMessageRequest, TaskState, taskStateToJSON } from "@a2a-js/sdk";
import {
  ContentTypeNotSupportedError,
  PushNotificationNotSupportedError,
  RequestMalformedError,
  UnsupportedOperationError,
} from "@a2a-js/sdk/errors";
import { z } from "zod";
import { db, transaction, type Tx } from "../db/client";
import { Handle, text } from "../process/text";
import { appendEvents } from "../runs/event-log";
import { type AgentCaller, type Content, MOVED_ON, type TaskAgent } from "./agent";
import { checkParams } from "./check-params";
import { findTask, isOpenState, lockTask, type Owner } from "./task-store";
import { readSnapshot, type Snapshot } from "./task-view";

const UserMessage = z.object({
  messageId: Handle,
  contextId: text(200),
  role: z.literal(Role.ROLE_USER, "Expected ROLE_USER"),
  parts: z.array(z.object({ content: z.object({}, "Expected text or data") })).min(1),
});

function contentOf({ parts }: Message): Content {
  const contents = parts.map(({ content }) => content);
  if (contents.some((content) => content?.$case === "url"))
    throw new ContentTypeNotSupportedError("This agent fetches no URL. Put the content in the message.");
  return {
    text: contents.flatMap((content) => (content?.$case === "text" ? [content.value] : [])).join("\n"),
    data: contents.flatMap((content): unknown[] => (content?.$case === "data" ? [content.value] : [])),
    files: parts.flatMap(({ content, filename: name, mediaType }) =>
      content?.$case === "raw" ? { name, mediaType, bytes: content.value } : [],
    ),
  };
}

/** Every reading of a task carries its history, which therefore names a file and leaves its bytes out. */
const withoutBytes = (part: Part): Part =>
  part.content?.$case === "raw"
    ? Part.fromJSON({ text: `(A file of ${part.content.value.length} bytes)`, filename: part.filename })
    : part;

function createTask(tx: Tx, owner: Owner, contextId: string) {
  const start = { version: 0, state: "WORKING", statusAt: new Date() };
  return tx.agentTask.create({
    data: { id: randomUUID(), ...owner, contextId: contextId || randomUUID(), ...start },
  });
}

async function lockOpenTask(tx: Tx, owner: Owner, { taskId, contextId }: Message) {
  const task = await lockTask(tx, owner, taskId);
  if (contextId && contextId !== task.contextId) {
    throw new RequestMalformedError("The contextId is not that of the task.");
  }
  if (!isOpenState(task.state)) {
    throw new UnsupportedOperationError(`The task is ${task.state}, and is not waiting for a message.`);
  }
  return task;
}

/** Starts a task, or goes on with one. A messageId seen before changes nothing, and gives its task. */
export async function receiveMessage<Caller extends AgentCaller>(
  agent: TaskAgent<Caller>,
  { owner, caller }: { owner: Owner; caller: Caller },
  { message, configuration }: SendMessageRequest,
): Promise<Snapshot> {
  if (!message) throw new RequestMalformedError("The request has no message.");
  if (configuration?.taskPushNotificationConfig) throw new PushNotificationNotSupportedError();
  const { messageId, contextId } = checkParams(UserMessage, message);
  const content = contentOf(message);

  async function repeated(tx: Tx) {
    const seen = await tx.agentMessage.findFirst({ where: { ...owner, messageId } });
    return seen && readSnapshot(tx, await findTask(tx, owner, seen.taskId));
  }
  const earlier = await repeated(db);
  if (earlier) return earlier;
  const { id } = message.taskId ? await findTask(db, owner, message.taskId) : { id: null };
  const repliedTo = id === null ? null : await db.agentTask.findUnique({ where: { id } });
  const change = await agent.receive(content, caller, repliedTo);

  return transaction(async (tx) => {
    // Two copies of a message may arrive at once, on two replicas.
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${owner.workspaceId + messageId}, 0))`;
    const meanwhile = await repeated(tx);
    if (meanwhile) return meanwhile;

    const task = message.taskId
      ? await lockOpenTask(tx, owner, message)
      : await createTask(tx, owner, contextId);
    await tx.agentMessage.create({ data: { ...owner, messageId, taskId: task.id } });
    const parts = message.parts.map(withoutBytes);
    const logged = {
      message: Message.toJSON({ ...message, parts, taskId: task.id, contextId: task.contextId }),
    };
    await appendEvents(tx, task, [logged]);
    const outcome = await change(tx, task);
    const snapshot = await readSnapshot(tx, task);
    const state = taskStateToJSON(snapshot.task.status?.state ?? TaskState.TASK_STATE_UNSPECIFIED);
    const hasMovedOn =
      outcome === MOVED_ON || (message.taskId !== "" && state !== `TASK_STATE_${task.state}`);
    if (!hasMovedOn) await agent.requireRoom?.(caller, JSON.stringify(logged).length, tx);
    return snapshot;
  });
}
