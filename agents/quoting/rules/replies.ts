import type { Offer, QuoteState } from "../state";

/** How the history's entry for a buyer's request starts. Stored quotes are read by it, so it must not change. */
export const ASKED_FOR_CHANGE = "Asked for a change: ";

/** The latest offer, unless the quote is now for someone else, who must learn nothing of it, nor its buyer of theirs. */
export function offerToSameCustomer({ offer, customer }: QuoteState): Offer | null {
  return offer?.customerId === (customer?.id ?? null) ? offer : null;
}

/** The links whose pages will lead to the next offer: each from which this customer has asked for a change. */
export function linksAwaitingReply(quote: QuoteState): string[] {
  const offer = offerToSameCustomer(quote);
  if (!offer) return [];
  const wasAsked = quote.history.some(
    ({ by, revision, changes: [words] }) =>
      by === "buyer" && revision === offer.revision && words?.startsWith(ASKED_FOR_CHANGE),
  );
  return wasAsked ? [...offer.repliesTo, offer.token] : offer.repliesTo;
}
