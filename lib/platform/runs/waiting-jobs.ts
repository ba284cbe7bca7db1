import { db } from "../db/client";

/** Even on an idle server, a retry waits up to a second to be found. */
export const QUEUED_AFTER_MS = 2000;

/**
 * Whether one of these runs, of any agent here, has waited for a worker to take its next step. A step's job names a
 * version, unless it is a side job of one of `stepJobs`.
 */
export async function waitsForWorker(workspaceId: string, runIds: string[], stepJobs: string[]) {
  const waiting = await db.$queryRaw<unknown[]>`
    SELECT 1 AS found FROM pgboss.job
    WHERE state < 'active' AND NOT blocked AND group_id = ${workspaceId}
      AND start_after <= now() - ${QUEUED_AFTER_MS}::int * interval '1 millisecond'
      AND (data->>'version' IS NOT NULL OR name = ANY(${stepJobs}::text[]))
      AND EXISTS (SELECT FROM jsonb_each_text(data) WHERE value = ANY(${runIds}::text[]))
    LIMIT 1`;
  return waiting.length > 0;
}
