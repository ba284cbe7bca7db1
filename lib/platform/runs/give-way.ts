import { setTimeout as sleep } from "node:timers/promises";
import { singleton } from "../process/singleton";

/** Longer than the gap between two steps of a small run that waits for nothing. */
const QUIET_MS = 150;
const LONGEST_WAIT_MS = 1000;

const smallRuns = singleton("small-runs", () => ({ movedAt: -Infinity }));

/**
 * Each step of a large run holds the event loop and the database for as long as several small ones. So it first
 * waits, for a moment at most, until this process's small runs have stopped moving.
 */
export async function giveWay(isLarge = false): Promise<void> {
  if (!isLarge) smallRuns.movedAt = performance.now();
  else {
    const latest = performance.now() + LONGEST_WAIT_MS;
    while (performance.now() < Math.min(latest, smallRuns.movedAt + QUIET_MS)) await sleep(QUIET_MS / 5);
  }
}
