import type { StreamedQuoteEvent } from "@/lib/contracts/events";
import type { NegotiationView, Quote } from "@/lib/contracts/quote";
import { Decimal, sumAmounts } from "@/lib/domain/money";

/** How long the agent worked until the quote was first complete, or up to its latest event. Waiting does not count. */
export function workingMs(events: readonly StreamedQuoteEvent[]): number {
  let [total, isWorking, previous] = [0, false, 0];
  for (const event of events) {
    const at = Date.parse(event.at);
    if (isWorking) total += at - previous;
    previous = at;
    if (event.type !== "status") continue;
    if (event.status === "ready" || event.status === "needs_approval") break;
    isWorking = event.status === "working";
  }
  return total;
}

/** The quote's own figure once there is an award, and until then how far the best award has fallen. */
export function savingOf({ savings }: Quote, negotiation: NegotiationView | undefined): string | null {
  if (savings) return sumAmounts([savings.bargaining, savings.splitting]);
  const [opening, latest] = [negotiation?.rounds.at(0), negotiation?.rounds.at(-1)];
  if (negotiation?.status !== "working" || !opening || !latest) return null;
  return new Decimal(opening.bestLandedCost).minus(latest.bestLandedCost).toFixed();
}
