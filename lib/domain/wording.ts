import { type OfferDocument, shownRevision } from "@/lib/contracts/offer";
import { type Conventions, formatMoney, formatRate } from "./format";

export type OfferLine = OfferDocument["lines"][number];

export const TO_BE_CONFIRMED = "To be confirmed";

export const ABOUT_OPTIONS = "These are not in the total. You can order one in place of its line.";

export function leadTime(days: number): string {
  return days === 0 ? "Same day" : `${days} ${days === 1 ? "day" : "days"}`;
}

/** A buyer's number may already say what it is, as "PO-4471" does. */
export function purchaseOrder(poNumber: string): string {
  return /^(?:p\.? ?o|purchase order)(?!\p{L})/iu.test(poNumber) ? poNumber : `PO ${poNumber}`;
}

export function remarksOf({ substituteFor, remarks }: OfferLine): string[] {
  return substituteFor === null ? remarks : [`Substitute for: ${substituteFor}`, ...remarks];
}

/** "Norvik NP-100", or whichever of the two the catalog has. */
export function makeOf({ manufacturer, mpn }: Pick<OfferLine, "manufacturer" | "mpn">): string {
  return [manufacturer, mpn].filter(Boolean).join(" ");
}

/** "5% off $8.00". */
export function discountOf({ discount }: OfferLine, conventions: Conventions): string | null {
  return (
    discount && `${formatRate(discount.percent, conventions)} off ${formatMoney(discount.from, conventions)}`
  );
}

export function titleOf(document: OfferDocument): string {
  return `${document.draft ? "Draft quote" : "Quote"} ${document.number}, revision ${shownRevision(document)}`;
}

export function changesHeading(document: OfferDocument): string {
  const since = `since revision ${shownRevision(document) - 1}`;
  return document.changes?.length ? `What changed ${since}` : `Nothing has changed ${since}`;
}
