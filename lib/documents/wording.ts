import type { OfferDocument } from "@/lib/contracts/offer";

export type OfferLine = OfferDocument["lines"][number];

export const TO_BE_CONFIRMED = "To be confirmed";

export function leadTime(days: number): string {
  return days === 0 ? "Same day" : `${days} ${days === 1 ? "day" : "days"}`;
}

export function remarksOf({ substituteFor, remarks }: OfferLine): string[] {
  return substituteFor === null ? remarks : [`Substitute for: ${substituteFor}`, ...remarks];
}

export function titleOf({ draft, number, revision }: OfferDocument): string {
  return `${draft ? "Draft quote" : "Quote"} ${number}, revision ${revision}`;
}
