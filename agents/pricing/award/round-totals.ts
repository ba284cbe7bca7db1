import type { Bid, SupplierOffer, Wanted } from "@/lib/contracts/supplier";
import { deliverable, priceOrder } from "@/lib/domain/supplier-offer";

type Round = {
  basket: readonly Wanted[];
  maxLeadDays: number | null;
  opening: SupplierOffer;
  /** What we bid in this round, if anything, and the offer that stands after it. */
  bids: readonly Bid[] | null;
  offer: SupplierOffer;
};

/** One supplier's cell of the round grid. Each total prices all that it could deliver, without freight. */
export function roundTotals({ basket, maxLeadDays, opening, bids, offer }: Round) {
  const goods = deliverable(opening, basket, maxLeadDays);
  const totalAt = (prices: SupplierOffer) =>
    goods.length === 0 ? null : priceOrder({ ...prices, freight: "0" }, goods).total;
  const standing = offer.status === "withdrawn" ? null : offer;
  return {
    lineCount: goods.length,
    openingTotal: totalAt(opening),
    bidTotal: bids?.length ? totalAt(atBids(standing ?? opening, bids)) : null,
    offerTotal: standing && totalAt(standing),
  };
}

function atBids(offer: SupplierOffer, bids: readonly Bid[]): SupplierOffer {
  const prices = new Map(bids.map(({ sku, unitPrice }) => [sku, unitPrice]));
  const lines = offer.lines.map((line) => {
    const price = prices.get(line.sku);
    return price === undefined ? line : { ...line, unitPrice: price, volumePrice: price };
  });
  return { ...offer, lines };
}
