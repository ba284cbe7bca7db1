import type { AcceptBody, BuyerView } from "@/lib/contracts/offer";
import { endQuote } from "../end-quote";
import { loadOffer } from "../offers";
import { handBack, type QuoteState, record } from "../state";
import { changeQuote } from "../store";
import { buyerView, requireLatestOffer, requireOpenOffer } from "../views/buyer-view";
import { acceptOffer } from "./accept-offer";

// What a buyer can do. The link's token is their only credential.

async function asBuyer(token: string, change: (quote: QuoteState) => void): Promise<BuyerView> {
  const { quoteId, document } = await loadOffer(token);
  const quote = await changeQuote({ id: quoteId }, (current) => {
    requireLatestOffer(current, token);
    change(current);
  });
  return buyerView(quote, document);
}

export function accept(token: string, order: AcceptBody) {
  return asBuyer(token, (quote) => acceptOffer(quote, "buyer", order));
}

export function decline(token: string, reason: string | undefined) {
  return asBuyer(token, (quote) => {
    if (quote.ending === "declined") return;
    requireOpenOffer(quote);
    endQuote(quote, "declined", "buyer", reason ? `Declined: ${reason}` : "Declined");
  });
}

export function requestChange(token: string, message: string) {
  return asBuyer(token, (quote) => {
    requireOpenOffer(quote);
    if (quote.handback?.message === message) return;
    handBack(quote, "buyer_change", message);
    record(quote, "buyer", `Asked for a change: ${message}`);
  });
}
