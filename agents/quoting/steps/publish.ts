import { type Estimate, erpTools } from "@/lib/contracts/erp";
import { STORE_QUOTE_STATUS as STORE, type StoreQuote, storeTools } from "@/lib/contracts/store";
import { Decimal, toPrice } from "@/lib/domain/money";
import { describeLine, transactionOf } from "../erp-transaction";
import { offerStanding, type OfferStanding } from "../offer-standing";
import { latestOffer } from "../offers";
import type { Step } from "./step";

/** The store has one status for a quote that cannot be checked out, whatever the reason. */
const STATUSES: Record<OfferStanding, { erp: Estimate["status"]; store: StoreQuote["status"] }> = {
  open: { erp: "open", store: STORE.inProcess },
  change_requested: { erp: "open", store: STORE.updatedByCustomer },
  replaced: { erp: "open", store: STORE.expired },
  ordered: { erp: "processed", store: STORE.ordered },
  declined: { erp: "closed", store: STORE.expired },
  expired: { erp: "expired", store: STORE.expired },
  cancelled: { erp: "voided", store: STORE.expired },
};

/** Brings the one Estimate and the one B2B quote up to date with the latest offer. */
export const publish: Step = async (quote, { systems }) => {
  const { offer, document } = await latestOffer(quote);
  const standing = offerStanding(quote);
  const transaction = transactionOf(quote, offer, document, (id) => offer.lines[id]?.cost ?? null);

  const storeLines = document.lines.map((line) => {
    const basePrice = offer.lines[line.id]?.listPrice ?? line.unitPrice;
    const discount = toPrice(new Decimal(basePrice).minus(line.unitPrice));
    return {
      sku: line.sku,
      name: describeLine(line),
      quantity: line.quantity,
      basePrice,
      discount,
      offeredPrice: line.unitPrice,
    };
  });
  const [estimate, storeQuote] = await Promise.all([
    systems.erp(erpTools.upsertEstimate, {
      ...transaction,
      sequence: quote.version,
      status: STATUSES[standing].erp,
      tranDate: document.issuedOn,
      dueDate: document.validUntil,
      otherRefNum: document.reference,
    }),
    systems.store(storeTools.upsertQuote, {
      externalId: quote.id,
      sequence: quote.version,
      status: STATUSES[standing].store,
      title: `${document.number} revision ${document.revision}`,
      customerId: offer.customerId,
      expiredAt: document.validUntil,
      currency: document.seller.currency,
      notes: document.notes,
      total: document.total,
      lines: storeLines,
    }),
  ]);

  const verb = quote.published ? "Updated" : "Wrote";
  quote.records = { ...quote.records, estimate: estimate.tranId, storeQuote: storeQuote.quoteNumber };
  quote.published = { token: offer.token, standing };
  return `${verb} Estimate ${estimate.tranId} and B2B quote ${storeQuote.quoteNumber}`;
};
