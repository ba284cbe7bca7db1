import { isServed } from "@/lib/accounts/team-workspace";
import { config } from "@/lib/config/config";
import { OfferDocument } from "@/lib/contracts/offer";
import { db } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { type QuoteState, standingOffer } from "../state";

export function buyerUrl(token: string): string {
  return `${config.publicUrl}/offers/${token}`;
}

export async function loadOffer(token: string) {
  const include = { quote: { select: { workspaceId: true } } };
  const offer = await db.offer.findUnique({ where: { token }, include });
  if (!offer || !isServed(offer.quote.workspaceId))
    throw new ProblemError("not_found", "There is no quote at this link.");
  return { ...offer.quote, quoteId: offer.quoteId, document: OfferDocument.parse(offer.document) };
}

/** The quote's latest offer, and the document that its buyer saw. */
export async function latestOffer({ offer }: QuoteState) {
  if (!offer) throw new ProblemError("wrong_status", "This quote has not been sent.");
  return { offer, document: (await loadOffer(offer.token)).document };
}

/** What a covering e-mail is made from. A link that an edit has voided is never passed on. */
export async function offerToMail(quote: QuoteState): Promise<[document: OfferDocument, buyerUrl: string]> {
  if (!standingOffer(quote)) throw new ProblemError("wrong_status", "This revision has not been sent.");
  const { offer, document } = await latestOffer(quote);
  return [document, buyerUrl(offer.token)];
}
