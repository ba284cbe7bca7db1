import type { Availability, FirmOffer, OfferLine, SupplierOffer, Wanted } from "@/lib/contracts/supplier";
import {
  Decimal,
  lessPercent,
  lineAmount,
  minorUnitPlaces,
  sum,
  sumAmounts,
  toAmount,
  toPrice,
} from "./money";
import { areWhole, subtractQuantity } from "./units";

export type PricedOrder = Pick<FirmOffer, "lines" | "freight" | "total">;

export function isStanding(offer: SupplierOffer, now: Date): boolean {
  return offer.status !== "withdrawn" && now.getTime() < Date.parse(offer.expiresAt);
}

/** The fewest and the most packs that can be ordered. None can when `most` is under `fewest`. */
export function packRange({ minimum, stock, packSize }: Availability) {
  const most = areWhole(stock, packSize)
    ? Math.trunc(stock / packSize)
    : new Decimal(stock).divToInt(packSize).toNumber();
  return { fewest: packsFor(minimum, packSize), most };
}

export function packsFor(quantity: number, packSize: number): number {
  if (areWhole(quantity, packSize)) return Math.ceil(quantity / packSize);
  return new Decimal(quantity).div(packSize).ceil().toNumber();
}

export function packQuantity(packs: number, packSize: number): number {
  return areWhole(packs, packSize) ? packs * packSize : new Decimal(packs).times(packSize).toNumber();
}

/** What this supplier alone would ship against the basket in time, in whole packs and within its stock. */
export function deliverable(offer: SupplierOffer, basket: readonly Wanted[], maxLeadDays: number | null) {
  const needs = needsBySku(basket);
  return offer.lines.flatMap((line): Wanted[] => {
    const need = needs.get(line.sku);
    const { fewest, most } = packRange(line);
    if (need === undefined || most < fewest || line.leadDays > (maxLeadDays ?? Infinity)) return [];
    const packs = Math.min(most, Math.max(fewest, packsFor(need, line.packSize)));
    return [{ sku: line.sku, quantity: packQuantity(packs, line.packSize) }];
  });
}

export function needsBySku(basket: readonly Wanted[]): Map<string, number> {
  const needs = new Map<string, number>();
  for (const { sku, quantity } of basket) {
    const earlier = needs.get(sku);
    needs.set(sku, earlier === undefined ? quantity : new Decimal(earlier).plus(quantity).toNumber());
  }
  return needs;
}

/** What is left of the basket without `taken`, one line for each item. */
export function remainderOf(basket: readonly Wanted[], taken: readonly Wanted[]): Wanted[] {
  const takenBySku = needsBySku(taken);
  return [...needsBySku(basket)]
    .map(([sku, need]) => ({ sku, quantity: subtractQuantity(need, takenBySku.get(sku) ?? 0) }))
    .filter(({ quantity }) => quantity > 0);
}

/** A price after the best break that the quantity reaches. */
export function priceAt(price: string, { breaks }: Pick<OfferLine, "breaks">, quantity: number): string {
  const reached = breaks.filter(({ from }) => quantity >= from).map(({ percentOff }) => percentOff);
  return reached.length === 0 ? price : toPrice(lessPercent(price, Math.max(...reached)));
}

/** Pairs each wanted line with the offer's line for it. */
export function offeredLines<Line extends Wanted>(offer: SupplierOffer, wanted: readonly Line[]) {
  const bySku = new Map(offer.lines.map((line) => [line.sku, line]));
  return wanted.map((want) => {
    const line = bySku.get(want.sku);
    if (!line) throw new RangeError(`${want.sku} is not in this offer`);
    return { ...want, line };
  });
}

/** Counted at list prices, so that no concession can drop an order under a threshold. */
export function orderSize(lines: readonly { line: OfferLine; quantity: number }[]): Decimal {
  return sum(lines.map(({ line, quantity }) => new Decimal(line.listPrice).times(quantity)));
}

/** What an order costs under an offer. The award and the simulated suppliers both charge by this. */
export function priceOrder(offer: SupplierOffer, wanted: readonly Wanted[]): PricedOrder {
  const ordered = offeredLines(offer, wanted);
  const size = orderSize(ordered);
  const places = minorUnitPlaces(offer.currency);
  const isVolume = offer.volumeFrom !== null && size.gte(offer.volumeFrom);
  const lines = ordered.map(({ sku, quantity, line }) => {
    const unitPrice = priceAt(isVolume ? line.volumePrice : line.unitPrice, line, quantity);
    const { partNumber, leadDays } = line;
    return {
      sku,
      quantity,
      partNumber,
      unitPrice,
      amount: lineAmount(unitPrice, quantity, places),
      leadDays,
    };
  });
  const freight = toAmount(lines.length === 0 || size.gte(offer.freeFreightFrom) ? 0 : offer.freight, places);
  return { lines, freight, total: sumAmounts([...lines.map(({ amount }) => amount), freight]) };
}
