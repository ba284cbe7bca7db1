import { setTimeout as sleep } from "node:timers/promises";
import { config } from "@/lib/config/config";
import { type Estimate, erpTools } from "@/lib/contracts/erp";
import { ToolError } from "@/lib/platform/mcp/errors";
import type { Systems } from "@/lib/systems/connect";
import { estimateOptions, transactionOf } from "../documents/erp-transaction";
import { latestOffer } from "../documents/offers";
import { type StoreOutcome, takeStoreOutcome, writeStoreQuote } from "../documents/store-quote";
import { estimateIdOf } from "../rules/external-ids";
import { isPublished, type OfferStanding, offerStanding } from "../rules/offer-standing";
import { type QuoteState, record } from "../state";
import type { Step } from "./step";

const STATUSES: Record<OfferStanding, Estimate["status"]> = {
  open: "open",
  change_requested: "open",
  replaced: "open",
  ordered: "processed",
  declined: "closed",
  expired: "expired",
  cancelled: "voided",
};

/** After this long the quote goes on, and jobs/retry-store.ts takes over. */
const STORE_PATIENCE_MS = 5000;
const STORE_IS_SLOW: StoreOutcome = { fault: { message: "The store is slow to answer.", isRefusal: false } };

async function writeEstimate(quote: QuoteState, systems: Systems): Promise<string | null> {
  const { offer, document } = await latestOffer(quote);
  const standing = offerStanding(quote);
  try {
    const { tranId } = await systems.erp(erpTools.upsertEstimate, {
      ...transactionOf(quote, offer, document, (id) => offer.lines[id]?.cost ?? null),
      options: estimateOptions(offer, document),
      externalId: estimateIdOf(quote),
      sequence: quote.version,
      status: STATUSES[standing],
      tranDate: document.issuedOn,
      dueDate: document.validUntil,
      otherRefNum: document.reference,
    });
    return tranId;
  } catch (error) {
    // An offer that no longer stands cannot be edited, so its refusal would block the quote for ever.
    if (!(error instanceof ToolError) || standing === "open") throw error;
    record(quote, "agent", `The ERP refused to update the Estimate: ${error.message}`);
    return null;
  }
}

/** Brings the one Estimate and the one B2B quote up to date with the latest offer. */
export const publish: Step = {
  name: "publish",
  label: config.store ? "Writing the Estimate and the B2B quote" : "Writing the Estimate",
  stage: "Send",
  afterEnding: true,
  // After the Sales Order, buying comes first.
  isDue: (quote) => !isPublished(quote) && (quote.records.salesOrder === null || quote.ending !== null),
  async run(quote, { systems }) {
    const [estimate, store] = await Promise.all([
      writeEstimate(quote, systems),
      Promise.race([
        writeStoreQuote(quote, systems),
        sleep(STORE_PATIENCE_MS, STORE_IS_SLOW, { ref: false }),
      ]),
    ]);

    const verb = quote.published ? "Updated" : "Wrote";
    quote.records.estimate = estimate ?? quote.records.estimate;
    takeStoreOutcome(quote, store);
    quote.published = quote.offer && { token: quote.offer.token, standing: offerStanding(quote) };
    const written = [
      estimate && `Estimate ${estimate}`,
      !store.fault && store.quoteNumber && `B2B quote ${store.quoteNumber}`,
    ];
    return `${verb} ${written.filter(Boolean).join(" and ") || "no record"}`;
  },
};
