import { sourceAgain } from "./negotiations";
import type { QuoteState } from "./state";

/** A firm offer with less than this left might lapse before it is ordered. */
const ORDERING_MS = 60_000;

/** Has stock held, and lapsed offers sourced, again. It leaves alone what a write may already have turned into an order. */
export function reserveForOrder(quote: QuoteState): void {
  if (!quote.acceptance || quote.records.salesOrder) return;
  if (!quote.acceptance.confirmed) {
    quote.hold = { ...quote.hold, outdated: true, released: false };
    for (const line of quote.lines) line.held = null;
  }
  for (const negotiation of quote.negotiations) {
    const lapses = negotiation.award?.purchases.map(({ expiresAt }) => Date.parse(expiresAt)) ?? [];
    if (Math.min(...lapses) < Date.now() + ORDERING_MS) sourceAgain(quote, negotiation);
  }
}
