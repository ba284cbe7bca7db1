import { buyerUrl, latestOffer } from "@/agents/quoting/offers";
import { coveringEmail } from "@/lib/documents/covering-email";
import { quoteRoute } from "../../quote-routes";

export const GET = quoteRoute(async ({ quote }) => {
  const { offer, document } = await latestOffer(quote);
  return coveringEmail(document, buyerUrl(offer.token));
});
