import type { Ceiling, Run } from "./run";

/** Time in which the server was down is not work, so one gap between commits counts for no more than this. */
const LONGEST_GAP_MS = 60_000;

export const nothingSpent = (): Run["spent"] => ({ calls: 0, workingMs: 0, until: new Date().toISOString() });

export function spend(
  { calls, workingMs, until }: Run["spent"],
  events: readonly object[],
  wasWorking: boolean,
) {
  const gapMs = wasWorking && until ? Math.min(Date.now() - Date.parse(until), LONGEST_GAP_MS) : 0;
  const newCalls = events.filter((event) => "type" in event && event.type === "mcp.call").length;
  return { ...nothingSpent(), calls: calls + newCalls, workingMs: workingMs + gapMs };
}

/** For a job's first attempt: since the last commit the run has waited for a worker, which is not work. */
export function restartClock(run: Run): void {
  run.spent = { ...run.spent, until: new Date().toISOString() };
}

export const msLeft = ({ spent }: Run, { seconds }: Ceiling) => Math.max(0, seconds * 1000 - spent.workingMs);

export const outOfTime = ({ seconds }: Ceiling) =>
  `The agent stopped at its ceiling of ${seconds} s of work (MAX_QUOTE_SECONDS).`;

/** Why the run must stop, or null. */
export function ceilingReached(run: Run, ceiling: Ceiling | null): string | null {
  if (!ceiling) return null;
  if (run.spent.calls >= ceiling.calls)
    return `The agent stopped at its ceiling of ${ceiling.calls} calls (MAX_QUOTE_CALLS).`;
  return msLeft(run, ceiling) === 0 ? outOfTime(ceiling) : null;
}
