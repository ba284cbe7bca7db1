import type { Purchase } from "@/lib/contracts/pricing";
import { subtractQuantity } from "@/lib/domain/units";
import { purchaseOrder } from "@/lib/domain/wording";
import { isUnderway } from "@/lib/platform/a2a/delegation";
import { linesInPlay, toSource, totalQuantity } from "../lines/progress";
import { shareAward } from "../lines/share-award";
import { quotedLines } from "../lines/totals";
import { type Author, returnToRep, type Negotiation, type QuoteState, revise } from "../state";
import { linesOnSale } from "./approval";
import { isReliedOn, linesOf, negotiationOf, silentSuppliers, sourceAgain } from "./negotiations";

// From the buyer's acceptance to the last supplier order, nothing is trusted after what it rested on has lapsed.

/** A firm offer with less than this left might lapse before it is ordered. */
const ORDERING_MS = 60_000;

const expiriesOf = ({ award }: Negotiation) =>
  award?.purchases.map(({ expiresAt }) => Date.parse(expiresAt)) ?? [];

export const reliedOn = (quote: QuoteState) => quote.negotiations.filter((one) => isReliedOn(quote, one));

/** A hold or a firm offer has run out, as when the server was down. */
export function hasLapsed(quote: QuoteState): boolean {
  const holdExpiry = quote.hold.expiresAt ? Date.parse(quote.hold.expiresAt) : Infinity;
  return Math.min(holdExpiry, ...reliedOn(quote).flatMap(expiriesOf)) <= Date.now();
}

export function mayHaveSalesOrder({ acceptance, records }: QuoteState): boolean {
  return acceptance?.confirmed === true || records.salesOrder !== null;
}

/** Has stock held, and doubtful awards sourced, again. A write that may have landed is looked into first. */
export function reserveForOrder(quote: QuoteState): void {
  const { acceptance, records } = quote;
  if (!acceptance) return;
  if (acceptance.confirmed) {
    if (!records.salesOrder) acceptance.doubt ??= "look_up";
    return;
  }
  acceptance.awaitsManager = false;
  acceptance.reservedAt = new Date().toISOString();
  for (const negotiation of reliedOn(quote)) {
    const expiries = expiriesOf(negotiation);
    const isFirm = expiries.length > 0 && Math.min(...expiries) > Date.now() + ORDERING_MS;
    const wasHeard = linesOf(quote, negotiation).every((line) => silentSuppliers(quote, line).length === 0);
    if (isUnderway(negotiation) || !isFirm || !wasHeard) sourceAgain(quote, negotiation);
  }
  if (records.salesOrder) return;
  quote.hold = { ...quote.hold, outdated: true, released: false };
  for (const line of quote.lines) line.held = null;
}

/** For when it is known that no Sales Order was made. */
export function confirmAgain(quote: QuoteState): void {
  if (quote.acceptance) quote.acceptance = { ...quote.acceptance, confirmed: false, doubt: null };
  reserveForOrder(quote);
}

/** The rep takes over from a failed step or a stalled order. The PO number stays, and the buyer sees "under review". */
export function takeOver(quote: QuoteState): void {
  quote.failure = null;
  if (quote.acceptance && quote.offer) quote.offer.returned = true;
  quote.acceptance = null;
}

/** The buyer left a line out, or picked an option in its place. */
export function isPartOrder(quote: QuoteState): boolean {
  const inPlay = new Set(linesInPlay(quote));
  return quotedLines(quote).some(({ line }) => !inPlay.has(line));
}

/** The rep then sends a new revision: nobody is charged what they did not see. */
export function returnOrder(quote: QuoteState, reason: string, by: Author = "agent"): string {
  const numbers = linesOnSale(quote).map(({ number }) => number);
  const part = isPartOrder(quote) ? ` line${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")}` : "";
  const order = quote.poNumber ? ` with ${purchaseOrder(quote.poNumber)}` : "";
  returnToRep(
    quote,
    "order_returned",
    `The buyer accepted${part}${order}, but it cannot be ordered as quoted. ${reason}`,
  );
  takeOver(quote);
  revise(quote, by, `Returned the order to the rep. ${reason}`);
  return "Returned the order to the rep";
}

/** A record from before offers were noted is told apart by its total. */
function placedOf({ records }: QuoteState, negotiation: Negotiation | undefined): Purchase[] {
  return (negotiation?.award?.purchases ?? []).filter(({ supplier, offer, total }) =>
    records.supplierOrders.some(
      (order) =>
        order.orderNumber &&
        order.supplier === supplier &&
        (order.offer ? order.offer === offer : order.total === total),
    ),
  );
}

/** Keeps what the suppliers have taken orders for, and lets go of the rest of the award. */
function keepBought(quote: QuoteState): void {
  for (const negotiation of reliedOn(quote))
    shareAward(placedOf(quote, negotiation), linesOf(quote, negotiation), quote.amountPlaces);
  for (const line of quote.lines) line.bought.push(...(line.sourcing?.fills ?? []));
}

export function sourceTheRest(quote: QuoteState): void {
  keepBought(quote);
  for (const line of quote.lines) line.sourcing = null;
  quote.ending = null;
  confirmAgain(quote);
}

/** The Sales Order stands, so what is left to buy becomes the rep's. */
export function leaveTheRest(quote: QuoteState): void {
  keepBought(quote);
  for (const line of quote.lines) {
    const quantity = toSource(line);
    line.sourcing = line.sourcing && quantity > 0 ? { negotiationId: null, quantity, fills: [] } : null;
  }
  quote.failure = null;
  quote.ending = "ordered";
}

/** The units of an ordered quote that are neither committed nor bought, and that the rep has not put on backorder. */
export function unboughtLines(quote: QuoteState) {
  return linesInPlay(quote).flatMap((line) => {
    const placed = placedOf(quote, negotiationOf(quote, line)).map(({ supplier }) => supplier);
    const fills = line.sourcing?.fills?.filter(({ supplier }) => placed.includes(supplier));
    const quantity = subtractQuantity(toSource(line), totalQuantity(fills));
    return quantity > 0 && !line.backorder ? { line, quantity } : [];
  });
}
