import { randomUUID } from "node:crypto";
import { TaskNotFoundError } from "@a2a-js/sdk/errors";
import { z } from "zod";
import { db, transaction, type Tx } from "../db/client";
import type { AgentTask } from "../db/generated/client";
import { Handle } from "../process/text";
import { updateWithEvents } from "../runs/event-log";
import type { Storage } from "../runs/run";
import { CallRecord } from "../wire/calls";
import { DelegatingRun } from "./delegation";

/** `text` and `data` are the message that goes with a new state. */
const Status = z.object({
  state: z.enum(["WORKING", "INPUT_REQUIRED", "COMPLETED", "FAILED", "CANCELED", "REJECTED"]),
  text: z.string(),
  data: z.custom<object>().optional(),
});
export type Status = z.infer<typeof Status>;

export const TaskRun = DelegatingRun.extend({ contextId: z.string(), status: Status });
export type TaskRun = z.infer<typeof TaskRun>;

export const isOpenState = (state: string) => state === "WORKING" || state === "INPUT_REQUIRED";
export const hasEnded = ({ status }: TaskRun) => !isOpenState(status.state);

export type TaskRow = Omit<AgentTask, "work">;

/** One agent's tasks for one client in one workspace. Any other task looks like one that does not exist. */
export type Owner = Pick<AgentTask, "agent" | "workspaceId" | "client">;

export type FilePart = { name: string; mediaType: string; bytes: Uint8Array };

const ArtifactEvent = z.object({ type: z.literal("artifact"), id: z.string(), data: z.custom<object>() });
export type Artifact = Omit<z.infer<typeof ArtifactEvent>, "type"> & { file?: FilePart };

/** A step pushes this onto its `events` to give its client a result. */
export const artifact = (id: string, data: object) => ({ type: "artifact", id, data });

export async function findTask(tx: Tx, owner: Owner, id: string) {
  const task = Handle.safeParse(id).success
    ? await tx.agentTask.findUnique({ where: { id, ...owner }, omit: { work: true } })
    : null;
  if (!task) throw new TaskNotFoundError("There is no such task.");
  return task;
}

/** Makes a client's request wait for a step that is committing, where a step would simply lose. */
export async function lockTask(tx: Tx, owner: Owner, id: string): Promise<AgentTask> {
  await findTask(tx, owner, id);
  await tx.$executeRaw`SELECT FROM agent_task WHERE id = ${id} FOR UPDATE`;
  return tx.agentTask.findUniqueOrThrow({ where: { id } });
}

const dataPart = (data: object) => ({ data, mediaType: "application/json" });
const filePart = ({ name, mediaType, bytes }: FilePart) => ({
  raw: Buffer.from(bytes).toString("base64"),
  filename: name,
  mediaType,
});

/** Writes the task's next version, with its artifacts and then its status in the wire's JSON, unless it has moved on. */
export function moveTask(
  client: Tx,
  task: Pick<TaskRow, "id" | "workspaceId" | "contextId" | "version">,
  { work, artifacts = [], status }: { work?: object; artifacts?: Artifact[]; status?: Status },
): Promise<boolean> {
  const [now, { id, version }] = [new Date(), task];
  const ids = { taskId: id, contextId: task.contextId };
  const events: object[] = artifacts.map(({ id: name, data, file }) => ({
    artifactUpdate: {
      ...ids,
      artifact: { artifactId: name, name, parts: [dataPart(data), ...(file ? [filePart(file)] : [])] },
      lastChunk: true,
    },
  }));
  if (status) {
    const parts = [{ text: status.text }, ...(status.data ? [dataPart(status.data)] : [])];
    const message = { ...ids, messageId: randomUUID(), role: "ROLE_AGENT", parts };
    const state = `TASK_STATE_${status.state}`;
    events.push({ statusUpdate: { ...ids, status: { state, message, timestamp: now.toISOString() } } });
  }
  const columns = {
    version: version + 1,
    ...(work && { work }),
    ...(status && { state: status.state, statusAt: now }),
  };
  return updateWithEvents(client, "agent_task", task, columns, events);
}

/** A task's columns, laid over its work. The message of its status is in its events, so it has none here. */
export function storedStateOf(
  { id, workspaceId, contextId, version, state, ...row }: AgentTask,
  work: unknown = row.work,
) {
  return Object.assign({}, work, { id, workspaceId, contextId, version, status: { state, text: "" } });
}

export const taskStorage: Storage<TaskRun> = {
  async read(id, lockIn) {
    if (lockIn) await lockIn.$executeRaw`SELECT FROM agent_task WHERE id = ${id} FOR UPDATE`;
    const row = await (lockIn ?? db).agentTask.findUnique({ where: { id } });
    return row?.work ? { workspaceId: row.workspaceId, state: storedStateOf(row) } : null;
  },
  /** Its client gets the agent's own MCP calls as an artifact, so that it can show them wherever the agent runs. */
  write(client, before, { status, ...work }, events) {
    const calls = events.flatMap((event) => CallRecord.safeParse(event).data ?? []);
    const artifacts = [
      ...(calls.length > 0 ? [{ id: `calls-${before.version}`, data: { kind: "calls", calls } }] : []),
      ...events.flatMap((event) => ArtifactEvent.safeParse(event).data ?? []),
    ];
    const isNew = JSON.stringify(status) !== JSON.stringify(before.status);
    // Undoing makes calls too, but a task that has ended never changes for its client.
    if (hasEnded(before)) return moveTask(client, before, { work });
    return moveTask(client, before, { work, artifacts, status: isNew ? status : undefined });
  },
  // A task's stream may carry only A2A's own updates.
  log: async () => {},
  abandon: (id, { message }) =>
    transaction(async (tx) => {
      const task = await tx.agentTask.findUnique({ where: { id, state: "WORKING" }, omit: { work: true } });
      if (task) await moveTask(tx, task, { status: { state: "FAILED", text: message } });
    }),
};
