import { onNotification } from "@/lib/runs/notifications";
import { statusOf } from "./process";
import type { QuoteState } from "./state";
import { loadQuote } from "./store";

const PATIENCE_MS = 3000;

/** Gives the agent a moment to finish, so that a reply to "send" or "cancel" usually shows the outcome. */
export async function waitForAgent(start: QuoteState): Promise<QuoteState> {
  const deadline = Date.now() + PATIENCE_MS;
  let wake = () => {};
  const stopListening = onNotification(`stream:${start.id}`, () => wake());
  try {
    for (;;) {
      const changed = new Promise<void>((resolve) => {
        wake = resolve;
        setTimeout(resolve, deadline - Date.now());
      });
      const quote = await loadQuote({ id: start.id });
      if (statusOf(quote) !== "working" || Date.now() >= deadline) return quote;
      await changed;
    }
  } finally {
    stopListening();
  }
}
