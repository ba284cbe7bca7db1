import { randomBytes } from "node:crypto";
import { RevisionBody, SentReply } from "@/lib/contracts/commands";
import type { Settings } from "@/lib/contracts/workspace";
import { endOfDay } from "@/lib/domain/calendar";
import type { Tx } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { buyerUrl } from "../documents/offers";
import { quotedLines } from "../lines/totals";
import { chooseEstimateId } from "../rules/external-ids";
import { type Offer, type QuoteState, record } from "../state";
import { draftDocument } from "../views/offer-document";
import { defineCommand } from "./command";
import { waitForAgent } from "./wait-for-agent";

/** What the records and the acceptance will need to know of each line, and the buyer must not. */
function termsAsSent(quote: QuoteState): Offer["lines"] {
  const entries = quotedLines(quote).map(({ line, unitPrice, cost, leadDays }) => {
    const list = line.pricing?.price;
    const priceLevel = list?.unitPrice === unitPrice ? list.priceLevel : "Custom";
    return [line.id, { priceLevel, listPrice: list?.basePrice ?? unitPrice, cost, leadDays }] as const;
  });
  return Object.fromEntries(entries);
}

/** Freezes this revision behind a new link. The publish step then writes the outside records. */
async function freeze(quote: QuoteState, token: string, tx: Tx, settings: Settings): Promise<void> {
  const document = { ...draftDocument(quote, settings), draft: false };
  const { validUntil } = document;
  const expiresAt = endOfDay(validUntil, settings.timeZone);
  if (expiresAt <= new Date()) {
    throw new ProblemError(
      "wrong_status",
      `The quote was valid until ${validUntil}. Set a later date to send it.`,
    );
  }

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
    lines: termsAsSent(quote),
    returned: false,
    declinedRequests: [],
  };
  quote.feedback = null;
}

export const send = defineCommand({
  name: "send",
  summary: "Publish this revision, and get the buyer's link",
  body: RevisionBody,
  reply: SentReply,
  when: (quote, status) => status === "ready" && quotedLines(quote).length > 0,
  tool: {
    name: "send_quote",
    title: "Send a quote",
    description:
      "Makes a quote whose status is ready into a firm offer that the buyer can accept. It appears in the " +
      "buyer's store account, and links.buyer is their page. No e-mail goes out: the user passes that link on. " +
      "Call it only when the user has asked to send this revision.",
    effect: "idempotent-write",
    openWorld: true,
  },
  async run(_body, { caller, change }) {
    const offerToken = randomBytes(24).toString("base64url");
    const sent = await change(async (quote, tx) => {
      await freeze(quote, offerToken, tx, caller.workspace.settings);
      record(quote, caller, "Sent to the buyer");
    });
    await waitForAgent(sent);
    return { reply: { offerToken, buyerUrl: buyerUrl(offerToken) } };
  },
});
