import { requireRoom, sizeOf } from "@/lib/accounts/storage";
import { keepWorkspace } from "@/lib/accounts/workspaces";
import { enforceLimit } from "@/lib/config/limits";
import type { AcceptBody, BuyerView } from "@/lib/contracts/offer";
import { ProblemError } from "@/lib/platform/http/errors";
import { changeQuote, loadQuote } from "../agent";
import { loadOffer } from "../documents/offers";
import { ASKED_FOR_CHANGE, linksAwaitingReply } from "../rules/replies";
import { endQuote, type QuoteState, record, returnToRep } from "../state";
import { buyerView, isLatestOffer, requireLatestOffer, requireOpenOffer } from "../views/buyer-view";
import { acceptOffer } from "./accept-offer";
import { givesSomething } from "./command";

// What a buyer can do. The link's token is their only credential.

const MAX_OPEN_REQUESTS = 10;

export async function loadBuyerView(token: string): Promise<BuyerView> {
  const { quoteId, document } = await loadOffer(token);
  const quote = await loadQuote({ id: quoteId });
  requireLatestOffer(quote, token);
  return buyerView(quote, document);
}

/** Where a replaced link leads: to the reply's token, to a reply that is still to be sent, or nowhere. */
export async function findReply(token: string): Promise<{ token: string } | "awaited" | null> {
  const quote = await loadQuote({ id: (await loadOffer(token)).quoteId });
  const { offer, ending } = quote;
  if (offer?.repliesTo.includes(token) && isLatestOffer(quote, offer.token)) return { token: offer.token };
  return !ending && linksAwaitingReply(quote).includes(token) ? "awaited" : null;
}

/** `isAgent` is as in `Caller`: what this deployment's own agents send is nothing of a visitor's. */
export type Buyer = { token: string; isAgent: boolean };

async function asBuyer({ token, isAgent }: Buyer, body: object, change: (quote: QuoteState) => void) {
  const { workspaceId, quoteId, document } = await loadOffer(token);
  if (!isAgent && givesSomething(body)) await keepWorkspace({ id: workspaceId });
  const quote = await changeQuote({ id: quoteId }, (current) => {
    requireLatestOffer(current, token);
    change(current);
  });
  return buyerView(quote, document);
}

export function accept(buyer: Buyer, order: AcceptBody) {
  return asBuyer(buyer, order, (quote) => acceptOffer(quote, "buyer", order));
}

export function declineOffer(quote: QuoteState, reason: string | undefined): void {
  endQuote(quote, "declined", "buyer", reason ? `Declined: ${reason}` : "Declined");
}

export function decline(buyer: Buyer, reason: string | undefined) {
  return asBuyer(buyer, { reason }, (quote) => {
    if (quote.ending === "declined") return;
    requireOpenOffer(quote);
    declineOffer(quote, reason);
  });
}

/** A customer's agent may also ask while the quote is back with the rep for another reason, which then stays. */
export function askForChange(quote: QuoteState, message: string): void {
  const { handback } = quote;
  const kind = handback?.kind ?? "buyer_change";
  const request = kind === "buyer_change" ? message : `The buyer asks: ${message}`;
  const earlier = handback ? (handback.requests ?? [handback.message]) : [];
  if (earlier.at(-1) === request) return;
  const sent = quote.history.filter(
    ({ by, changes }) => by === "buyer" && changes[0]?.startsWith(ASKED_FOR_CHANGE),
  );
  enforceLimit(
    "MAX_BUYER_MESSAGES_PER_QUOTE",
    sent.length + 1,
    "With this one, the quote",
    "requests for a change",
  );
  if (earlier.length >= MAX_OPEN_REQUESTS) {
    throw new ProblemError(
      "conflict",
      `The seller has ${MAX_OPEN_REQUESTS} requests of yours to answer. Wait for their reply, or write to them.`,
    );
  }
  returnToRep(quote, kind, ...earlier.filter((other) => other !== request), request);
  record(quote, "buyer", ASKED_FOR_CHANGE + message);
}

export async function requestChange(buyer: Buyer, message: string) {
  await requireRoom((await loadOffer(buyer.token)).workspaceId, sizeOf({ message }));
  return asBuyer(buyer, { message }, (quote) => {
    requireOpenOffer(quote);
    askForChange(quote, message);
  });
}
