import { randomBytes } from "node:crypto";
import { OfferDocument } from "@/lib/contracts/offer";
import type { Settings } from "@/lib/contracts/workspace";
import { endOfDay } from "@/lib/domain/calendar";
import type { Tx } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { quotedLines } from "../lines/totals";
import { chooseEstimateId } from "../rules/external-ids";
import { linksAwaitingReply, offerToSameCustomer } from "../rules/replies";
import type { Offer, QuoteState } from "../state";
import { draftDocument } from "../views/offer-document";
import { compareOffers } from "./compare-offers";

/** What the records and the acceptance will need to know of each line, and the buyer must not. */
function termsAsSent(quote: QuoteState): Offer["lines"] {
  const entries = quotedLines(quote, quote.lines).map(({ line, unitPrice, cost, leadDays }) => {
    const list = line.pricing?.price;
    const priceLevel = list?.unitPrice === unitPrice ? list.priceLevel : "Custom";
    return [line.id, { priceLevel, listPrice: list?.basePrice ?? unitPrice, cost, leadDays }] as const;
  });
  return Object.fromEntries(entries);
}

async function changesIn(document: OfferDocument, quote: QuoteState, tx: Tx) {
  const earlier = offerToSameCustomer(quote);
  if (!earlier) return undefined;
  const stored = await tx.offer.findUniqueOrThrow({ where: { token: earlier.token } });
  return compareOffers(OfferDocument.parse(stored.document), document);
}

/** Freezes this revision behind a new link, whose token it gives. The publish step then writes the outside records. */
export async function freezeOffer(quote: QuoteState, tx: Tx, settings: Settings): Promise<string> {
  const document = { ...draftDocument(quote, settings), draft: false };
  const { validUntil } = document;
  const expiresAt = endOfDay(validUntil, settings.timeZone);
  if (expiresAt <= new Date()) {
    throw new ProblemError(
      "wrong_status",
      `The quote was valid until ${validUntil}. Set a later date to send it.`,
    );
  }

  document.changes = await changesIn(document, quote, tx);
  const token = randomBytes(24).toString("base64url");
  await tx.offer.create({ data: { token, quoteId: quote.id, document }, select: { token: true } });
  chooseEstimateId(quote);
  quote.offer = {
    token,
    revision: quote.revision,
    sentRevision: document.sentRevision,
    sentAt: new Date().toISOString(),
    validUntil,
    expiresAt: expiresAt.toISOString(),
    customerId: quote.customer?.id ?? null,
    policy: quote.policy,
    lines: termsAsSent(quote),
    returned: false,
    declinedRequests: [],
    repliesTo: linksAwaitingReply(quote),
  };
  quote.feedback = null;
  return token;
}
