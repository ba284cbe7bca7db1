import { awardBasket } from "@/agents/pricing/award/award-basket";
import type { SupplierOffer } from "@/lib/contracts/supplier";
import { floorOffer } from "@/lib/demo/suppliers/bargaining";
import { supplierPrice } from "@/lib/demo/suppliers/item-terms";
import { Decimal } from "@/lib/domain/money";
import { NOW, type Market } from "./market";
import { play, type Strategy } from "./play";

const SPOT_PREMIUM = 1.1;

export type Outcome = { score: number; walkAways: number; failed: boolean };

export function award({ basket, maxLeadDays }: Market, offers: readonly SupplierOffer[]) {
  const named = offers.map((offer) => ({ supplier: offer.negotiation, name: offer.negotiation, offer }));
  return awardBasket({ basket, maxLeadDays, offers: named, now: NOW });
}

/** Scores each strategy on one basket. Null when its floors save nothing over its opening prices. */
export async function scoreMarket(market: Market, strategies: Record<string, Strategy>) {
  const awards = new Map<string, ReturnType<typeof award>>();
  const awardOnce = (offers: SupplierOffer[]) => {
    const prices = JSON.stringify(offers.map(({ lines }) => lines));
    if (!awards.has(prices)) awards.set(prices, award(market, offers));
    return awards.get(prices)!;
  };
  const [opening, floor] = await Promise.all([
    awardOnce(market.negotiations.map(({ offer }) => offer)),
    awardOnce(market.negotiations.map(floorOffer)),
  ]);
  const possible = new Decimal(opening.landedCost).minus(floor.landedCost);
  if (possible.lte(0)) return null;

  const outcomeOf = async (strategy: Strategy): Promise<Outcome> => {
    const offers = play(market, strategy).closed.map(({ offer }) => offer);
    const standing = await awardOnce(offers);
    const failed = JSON.stringify(standing.unsupplied) !== JSON.stringify(opening.unsupplied);
    const { landedCost } = failed ? await awardOnce(withSpotMarket(market, offers)) : standing;
    const score = new Decimal(opening.landedCost).minus(landedCost).div(possible).toNumber();
    return { score, failed, walkAways: offers.filter(({ status }) => status === "withdrawn").length };
  };
  const outcomes = Object.entries(strategies).map(
    async ([name, strategy]) => [name, await outcomeOf(strategy)] as const,
  );
  return Object.fromEntries(await Promise.all(outcomes));
}

/** Goods lost to a walk-away must still be bought, or losing them would count as a saving. */
function withSpotMarket({ negotiations }: Market, offers: SupplierOffer[]): SupplierOffer[] {
  return negotiations.map(({ offer: opening }, index) => {
    if (offers[index]!.status !== "withdrawn") return offers[index]!;
    const lines = opening.lines.map((line) => {
      const price = supplierPrice(line.listPrice, SPOT_PREMIUM);
      return { ...line, unitPrice: price, volumePrice: price };
    });
    return { ...opening, lines };
  });
}

/** The mean, and the half-width of its 95% interval. */
export function estimate(values: readonly number[]) {
  const mean = values.reduce((total, value) => total + value, 0) / Math.max(1, values.length);
  const variance = values.reduce((total, value) => total + (value - mean) ** 2, 0) / (values.length - 1);
  return { mean, margin: 1.96 * Math.sqrt(variance / values.length) };
}
