import { setTimeout as sleep } from "node:timers/promises";
import type { AgentEvent } from "./client";

/** Less than a page waits before it draws what has arrived. */
const BURST_MS = 60;

/**
 * Gives an artifact together with the events that closely follow it, so that they cost one commit. Any other event ends
 * its burst at once. A reader that stops early must abort the stream, since a read may be under way.
 */
export async function* inBursts(stream: AsyncGenerator<AgentEvent>): AsyncGenerator<AgentEvent[]> {
  let ahead: ReturnType<typeof stream.next> | undefined;
  try {
    for (let first; !(first = await (ahead ?? stream.next())).done;) {
      const burst = [first.value];
      let timeUp: Promise<null> | undefined;
      ahead = undefined;
      while (!ahead && burst.at(-1)?.payload.$case === "artifactUpdate") {
        const next = stream.next();
        // An error or the stream's end is met again above, once this burst is taken.
        const read = await Promise.race([next.catch(() => null), (timeUp ??= sleep(BURST_MS, null))]);
        if (read && !read.done) burst.push(read.value);
        else ahead = next;
      }
      yield burst;
    }
  } finally {
    if (!ahead) await stream.return(undefined);
  }
}
