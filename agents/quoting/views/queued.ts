import { QUEUED_AFTER_MS, waitsForWorker } from "@/lib/platform/runs/waiting-jobs";
import { STEPS } from "../process";
import type { QuoteState } from "../state";

const STEP_JOBS = STEPS.flatMap(({ job }) => job?.name ?? []);

/** For a quote that is `working`: whether it, or a task that it gave an agent here, waits for a worker. */
export async function isQueued(quote: QuoteState): Promise<boolean> {
  // Most reads come straight after a commit, and need no query.
  if (Date.now() - Date.parse(quote.spent.until ?? quote.createdAt) < QUEUED_AFTER_MS) return false;
  const tasks = [...quote.negotiations, ...Object.values(quote.delegations)];
  const taskIds = tasks.flatMap(({ status, taskId }) => (status === "working" && taskId) || []);
  return waitsForWorker(quote.workspaceId, [quote.id, ...taskIds], STEP_JOBS);
}
