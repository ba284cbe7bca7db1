import type { Negotiation, QuoteState } from "./state";

export function isUnderway({ status }: Negotiation): boolean {
  return status === "working" || status === "input_required";
}

export function linesOf(quote: QuoteState, negotiation: Negotiation) {
  return quote.lines.filter(({ sourcing }) => sourcing?.negotiationId === negotiation.id);
}

export function isReliedOn(quote: QuoteState, negotiation: Negotiation): boolean {
  return (quote.ending ?? "ordered") === "ordered" && linesOf(quote, negotiation).length > 0;
}

/** No longer wanted, yet its task may still run or its offers still stand. */
export function isAbandoned(quote: QuoteState, negotiation: Negotiation): boolean {
  return !negotiation.closed && !isReliedOn(quote, negotiation);
}

export function sourceAgain(quote: QuoteState, negotiation: Negotiation): void {
  for (const line of linesOf(quote, negotiation)) line.sourcing = null;
}
