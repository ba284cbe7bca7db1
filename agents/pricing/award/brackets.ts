import type { OfferLine, SupplierOffer } from "@/lib/contracts/supplier";
import { packQuantity, packRange, packsFor, priceAt } from "@/lib/domain/supplier-offer";

/** A run of pack counts, `first` to `last`, at one price per pack. */
export type Bracket = {
  line: OfferLine;
  first: number;
  last: number;
  packCost: number;
  /** What a pack costs less in an order that earns volume prices. */
  packRebate: number;
  /** Whether it covers the need with no other supplier's help. */
  suffices: boolean;
};

/** The most that reaching this supplier's thresholds can be worth, and so the most worth spending on surplus. */
export function thresholdStake({ freight, volumeFrom, lines }: SupplierOffer): number {
  const rates = lines.map(
    (line) => (Number(line.unitPrice) - Number(line.volumePrice)) / Number(line.listPrice),
  );
  return Number(freight) + Number(volumeFrom ?? 0) * Math.max(0, ...rates.filter(Number.isFinite));
}

/** Every pack count of a line that a cheapest award could buy, cut at the breaks and at the need. */
export function bracketsOf(line: OfferLine, need: number, stake: number): Bracket[] {
  const { fewest, most } = packRange(line);
  const enough = Math.max(fewest, packsFor(need, line.packSize));
  const packCostAt = (price: string, packs: number) =>
    Number(priceAt(price, line, packQuantity(packs, line.packSize))) * line.packSize;
  const budget = enough * packCostAt(line.volumePrice, enough) + stake;

  const firsts = [
    ...new Set([fewest, enough, ...line.breaks.map(({ from }) => packsFor(from, line.packSize))]),
  ]
    .filter((packs) => packs >= fewest && packs <= most)
    .toSorted((a, b) => a - b);
  return firsts.flatMap((first, index) => {
    const packCost = packCostAt(line.unitPrice, first);
    const volumeCost = packCostAt(line.volumePrice, first);
    const affordable = volumeCost > 0 ? Math.floor(budget / volumeCost) : first;
    const last = Math.min((firsts[index + 1] ?? most + 1) - 1, Math.max(enough, affordable));
    return last < first
      ? []
      : [{ line, first, last, packCost, packRebate: packCost - volumeCost, suffices: first >= enough }];
  });
}
