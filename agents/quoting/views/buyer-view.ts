import { BuyerView, type OfferDocument } from "@/lib/contracts/offer";
import { chosenIn } from "@/lib/domain/options";
import { orderTotals } from "@/lib/domain/tax";
import { ProblemError } from "@/lib/platform/http/errors";
import { linesInPlay } from "../lines/progress";
import { supplyOf } from "../lines/supply";
import { statusOf } from "../process";
import { type QuoteState, standingOffer } from "../state";

type Status = BuyerView["status"];

export function statusFor(quote: QuoteState): Status {
  if (quote.records.salesOrder) return "ordered";
  if (quote.ending) return quote.ending === "cancelled" ? "withdrawn" : quote.ending;
  if (quote.acceptance) return statusOf(quote) === "working" ? "confirming" : "under_review";
  if (!quote.offer || quote.offer.returned) return "under_review";
  // The job that ends the quote may be a moment behind the clock.
  if (Date.parse(quote.offer.expiresAt) <= Date.now()) return "expired";
  return quote.handback?.kind === "buyer_change" ? "change_requested" : "open";
}

const WHY_CLOSED: Record<Status, string | null> = {
  open: null,
  change_requested: null,
  confirming: "This quote has already been accepted.",
  ordered: "This quote has already been ordered.",
  under_review: "The seller is reviewing this order.",
  declined: "This quote has been declined.",
  expired: "This quote has expired.",
  withdrawn: "The seller has withdrawn this quote.",
};

export function requireOpenOffer(quote: QuoteState): void {
  const reason = WHY_CLOSED[statusFor(quote)];
  if (reason) throw new ProblemError("wrong_status", reason);
}

/** An order that went back to the rep keeps its page until the next sending, so its buyer sees what became of it. */
export function isLatestOffer(quote: QuoteState, token: string): boolean {
  return quote.offer?.token === token && (standingOffer(quote) !== null || quote.offer.returned);
}

export function requireLatestOffer(quote: QuoteState, token: string): void {
  if (isLatestOffer(quote, token)) return;
  throw new ProblemError("gone", "This quote has been revised. Ask the seller for the link to the new one.");
}

function orderOf({ acceptance, records, poNumber }: QuoteState, document: OfferDocument): BuyerView["order"] {
  if (!acceptance) return null;
  const totals = orderTotals(chosenIn(document, acceptance.lineIds), document);
  return { number: records.salesOrder?.number ?? null, poNumber, lineIds: acceptance.lineIds, ...totals };
}

/** An option is sent without a lead time, and has one once it is ordered. */
function optionsOf(quote: QuoteState, { options }: OfferDocument): BuyerView["options"] {
  const ordered = quote.records.salesOrder ? linesInPlay(quote) : [];
  return options.map((option) => {
    const line = ordered.find(({ id }) => id === option.id);
    if (!line || option.leadDays !== null) return option;
    return { ...option, leadDays: supplyOf(line, quote.amountPlaces).leadDays };
  });
}

/** Parsing drops any field that the buyer's schema does not name. */
export function buyerView(quote: QuoteState, document: OfferDocument): BuyerView {
  return BuyerView.parse({
    ...document,
    options: optionsOf(quote, document),
    status: statusFor(quote),
    declinedRequests: quote.offer?.declinedRequests,
    order: orderOf(quote, document),
  });
}
