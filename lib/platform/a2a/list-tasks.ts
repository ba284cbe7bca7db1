import { type ListTasksRequest, type ListTasksResponse, TaskState, taskStateToJSON } from "@a2a-js/sdk";
import { z } from "zod";
import { db } from "../db/client";
import { text } from "../process/text";
import { checkParams } from "./check-params";
import type { Owner } from "./task-store";
import { snapshotOf, withHistory } from "./task-view";

/** The status time and the id of the previous page's last task. */
const PAGE_TOKEN = /^(?:(\d{1,13})_([\da-f-]{36}))?$/;

const ListParams = z.object({
  contextId: text(200),
  status: z.number().nonnegative("Expected a task state"),
  pageSize: z.int().min(1).max(100).default(50),
  pageToken: z.string().regex(PAGE_TOKEN, "Expected the nextPageToken of an earlier reply"),
  historyLength: z.int().nonnegative().optional(),
  statusTimestampAfter: z.iso.datetime({ offset: true }).optional(),
});

/** One owner's tasks, the most recently changed first. */
export async function listTasks(owner: Owner, request: ListTasksRequest): Promise<ListTasksResponse> {
  const { contextId, pageSize, pageToken, historyLength, statusTimestampAfter } = checkParams(
    ListParams,
    request,
  );
  const where = {
    ...owner,
    contextId: contextId || undefined,
    state:
      request.status === TaskState.TASK_STATE_UNSPECIFIED
        ? undefined
        : taskStateToJSON(request.status).replace("TASK_STATE_", ""),
    statusAt: { gte: statusTimestampAfter },
  };
  const [, time, id] = PAGE_TOKEN.exec(pageToken) ?? [];
  const statusAt = new Date(Number(time));
  const afterToken = id ? { OR: [{ statusAt: { lt: statusAt } }, { statusAt, id: { lt: id } }] } : {};

  const rows = await db.agentTask.findMany({
    where: { ...where, ...afterToken },
    omit: { work: true },
    orderBy: [{ statusAt: "desc" }, { id: "desc" }],
    take: pageSize + 1,
  });
  const page = rows.slice(0, pageSize);
  const last = rows.length > pageSize ? page.at(-1) : undefined;
  const events = await db.event.findMany({
    where: {
      streamId: { in: page.map((task) => task.id) },
      NOT: request.includeArtifacts ? undefined : { data: { startsWith: '{"artifactUpdate"' } },
    },
    orderBy: { sequence: "asc" },
  });

  return {
    tasks: page.map((row) => {
      const own = events.filter(({ streamId }) => streamId === row.id);
      return withHistory(snapshotOf(row, own).task, historyLength);
    }),
    nextPageToken: last ? `${last.statusAt.getTime()}_${last.id}` : "",
    pageSize,
    totalSize: await db.agentTask.count({ where }),
  };
}
