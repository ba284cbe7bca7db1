import { QuoteEvent } from "@/lib/contracts/events";
import { type RunKey } from "@/lib/platform/runs/engine";
import { followEvents, lastSequence } from "@/lib/platform/runs/event-log";
import { loadQuote } from "../agent";
import { statusOf } from "../process";
import type { QuoteState } from "../state";

type Waiting = {
  patienceMs?: number;
  signal?: AbortSignal;
  /** Ends the wait while the agent is still working. */
  isDone?: (quote: QuoteState) => boolean;
  onWorking?: (quote: QuoteState) => Promise<void>;
};

/** The quote once the agent has nothing to do, or as it is when patience runs out. */
export async function waitForAgent(
  key: RunKey,
  { patienceMs = 3000, signal, isDone, onWorking }: Waiting = {},
) {
  const isOver = (quote: QuoteState) => isDone?.(quote) || statusOf(quote) !== "working";
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patienceMs);
  signal?.addEventListener("abort", () => giveUp.abort(), { once: true });
  try {
    // Taken first, so that a commit just after the quote is read still wakes us.
    const seen = await lastSequence(key.id);
    let quote = await loadQuote(key);
    if (isOver(quote) || patienceMs === 0) return quote;
    await onWorking?.(quote);
    for await (const { data } of followEvents(key.id, seen, giveUp.signal)) {
      const event = QuoteEvent.parse(JSON.parse(data));
      if (event.type !== "changed" || event.version <= quote.version) continue;
      quote = await loadQuote(key);
      if (isOver(quote)) break;
      await onWorking?.(quote);
    }
    return quote;
  } finally {
    clearTimeout(timer);
  }
}
