import type { z } from "zod";
import { emailsIn } from "@/lib/contracts/customer";
import { type OfferDocument, shownRevision } from "@/lib/contracts/offer";
import { STORE_QUOTE_STATUS as STORE, type StoreQuoteWrite, storeTools } from "@/lib/contracts/store";
import { addDays, dateIn } from "@/lib/domain/calendar";
import { Decimal, toPrice } from "@/lib/domain/money";
import { CallError, ToolError } from "@/lib/platform/mcp/errors";
import { shorten } from "@/lib/platform/process/text";
import type { Systems } from "@/lib/systems/connect";
import { offerStanding, type OfferStanding } from "../rules/offer-standing";
import type { QuoteState } from "../state";
import { describeLine } from "./erp-transaction";
import { latestOffer } from "./offers";

/** BigCommerce's own cannot be written, so what closes a quote there is `withdrawal`. */
const STATUSES: Record<OfferStanding, StoreQuoteWrite["status"]> = {
  open: STORE.inProcess,
  change_requested: STORE.updatedByCustomer,
  replaced: STORE.expired,
  ordered: STORE.ordered,
  declined: STORE.expired,
  expired: STORE.expired,
  cancelled: STORE.expired,
};

/** `allowCheckout` only hides the checkout button, so the date goes back too, far enough for any time zone. */
const withdrawal = () => ({ allowCheckout: false, expiredAt: addDays(dateIn("UTC"), -2) });

/** The store needs a contact. Where the buyer's address is not known, the seller's own stands in. */
function contactOf({ request: { sender } }: QuoteState, { buyer, seller }: OfferDocument) {
  const parties = [
    buyer
      ? { name: buyer.contact || buyer.name, addresses: buyer.email }
      : { name: sender.contact ?? sender.company, addresses: sender.email ?? "" },
    { name: seller.companyName, addresses: seller.companyAddress },
  ];
  return parties.flatMap(({ name, addresses }) =>
    emailsIn(addresses).map((email) => ({ name: shorten(name || email, 200), email })),
  )[0];
}

async function contentsOf(quote: QuoteState) {
  const { offer, document } = await latestOffer(quote);
  return {
    externalId: quote.id,
    sequence: quote.version,
    catalog: quote.catalog ?? undefined,
    title: `${document.number} revision ${shownRevision(document)}`,
    customerId: offer.customerId,
    contact: contactOf(quote, document),
    expiredAt: document.validUntil,
    currency: document.seller.currency,
    notes: document.notes,
    shipping: document.freight ?? undefined,
    total: document.total,
    lines: document.lines.map((line) => {
      const basePrice = offer.lines[line.id]?.listPrice ?? line.unitPrice;
      return {
        sku: line.sku,
        name: describeLine(line, document.seller),
        quantity: line.quantity,
        basePrice,
        discount: toPrice(new Decimal(basePrice).minus(line.unitPrice)),
        offeredPrice: line.unitPrice,
      };
    }),
  };
}

export type StoreOutcome = { quoteNumber?: string; fault: QuoteState["storeFault"] };

/** The store only mirrors the offer, so its failure is an outcome and not an error. */
export async function writeStoreQuote(quote: QuoteState, { store }: Systems): Promise<StoreOutcome> {
  if (!store) return { fault: null };
  const write = (fields: z.input<typeof storeTools.upsertQuote.input>): Promise<StoreOutcome> =>
    store(storeTools.upsertQuote, fields).then(
      ({ quoteNumber }) => ({ quoteNumber, fault: null }),
      (error: unknown) => {
        if (!(error instanceof ToolError || error instanceof CallError)) throw error;
        return { fault: { message: error.message, isRefusal: error instanceof ToolError } };
      },
    );

  const [contents, status] = [await contentsOf(quote), STATUSES[offerStanding(quote)]];
  if (status === STORE.expired || status === STORE.ordered)
    return write({ ...contents, status, ...withdrawal() });
  const outcome = await write({ ...contents, status, allowCheckout: true });
  if (!outcome.fault?.isRefusal || quote.offer?.sentRevision === 1) return outcome;

  // An earlier revision is still on sale there if the store was down when it was replaced.
  const { quoteNumber, fault } = await write({ ...contents, status: STORE.expired, ...withdrawal() });
  if (fault) return fault.isRefusal ? outcome : { fault };
  return { quoteNumber, fault: { ...outcome.fault, isWithdrawn: true } };
}

export function takeStoreOutcome(quote: QuoteState, { quoteNumber, fault }: StoreOutcome): void {
  quote.records.storeQuote = quoteNumber ?? quote.records.storeQuote;
  quote.storeFault = fault;
}
