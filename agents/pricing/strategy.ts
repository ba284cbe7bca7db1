import type { Bid, SupplierOffer, Wanted } from "@/lib/contracts/supplier";
import { lessPercent, toPrice } from "@/lib/domain/money";
import { deliverable, offeredLines } from "@/lib/domain/supplier-offer";

/** `offers[0]` is the opening offer, and `offers[n]` answers `bids[n - 1]`. */
export type SupplierHistory = {
  supplier: string;
  offers: readonly SupplierOffer[];
  bids: readonly (readonly Bid[])[];
};

export type Table = {
  basket: readonly Wanted[];
  maxLeadDays: number | null;
  /** The round to bid in, from 1 to `rounds`. */
  round: number;
  rounds: number;
  suppliers: readonly SupplierHistory[];
};

export type SupplierBids = { supplier: string; bids: Bid[] };

/** This round's bids. A supplier that is left out keeps its standing offer, and no bids at all end the bargaining. */
export function nextBids({ basket, maxLeadDays, round, rounds, suppliers }: Table): SupplierBids[] {
  return suppliers.flatMap(({ supplier, offers }) => {
    const offer = offers.at(-1);
    if (round > rounds || offer?.status !== "open") return [];
    const bids = offeredLines(offer, deliverable(offer, basket, maxLeadDays)).map(
      ({ sku, quantity, line }) => ({
        sku,
        quantity,
        unitPrice: toPrice(lessPercent(line.volumePrice, 4.9)),
      }),
    );
    return bids.length > 0 ? [{ supplier, bids }] : [];
  });
}
