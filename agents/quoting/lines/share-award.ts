import type { Purchase } from "@/lib/contracts/pricing";
import { Decimal, sum, toAmount } from "@/lib/domain/money";
import { subtractQuantity } from "@/lib/domain/units";
import type { Line } from "../state";
import { itemOf } from "./quantity";

/** Gives the lines, in order, the units that arrive first. */
function takeUnits(purchases: Purchase[], lines: Line[]) {
  const lots = purchases
    .flatMap((purchase) => purchase.lines.map((lot) => ({ ...lot, purchase, left: lot.quantity })))
    .toSorted((one, other) => one.leadDays - other.leadDays);
  const lotsBySku = new Map<string | undefined, typeof lots>();
  for (const lot of lots) lotsBySku.set(lot.sku, [...(lotsBySku.get(lot.sku) ?? []), lot]);
  return lines.flatMap((line) => {
    let needed = line.sourcing?.quantity ?? 0;
    return (lotsBySku.get(itemOf(line)?.sku) ?? []).flatMap((lot) => {
      const quantity = Math.min(needed, lot.left);
      if (quantity === 0) return [];
      needed = subtractQuantity(needed, quantity);
      lot.left = subtractQuantity(lot.left, quantity);
      return { line, lot, quantity, goods: new Decimal(lot.amount).times(quantity).div(lot.quantity) };
    });
  });
}

/**
 * Fills the lines from the purchases, and returns what the fills cost. They bear all of a purchase's freight, by
 * value. What a pack or a minimum adds beyond the need is surplus, and goes into stock at the price of the goods.
 */
export function shareAward(purchases: Purchase[], lines: Line[], amountPlaces: number): string {
  const taken = takeUnits(purchases, lines);
  const lastOfLot = new Map(taken.map((share) => [share.lot, share]));
  for (const { sourcing } of lines) if (sourcing) sourcing.fills = [];

  const costs = purchases.map((purchase) => {
    const shares = taken.filter(({ lot }) => lot.purchase === purchase);
    const allGoods = sum(shares.map(({ goods }) => goods));
    let [exact, charged] = [new Decimal(0), new Decimal(0)];
    for (const share of shares) {
      const { line, lot, quantity, goods } = share;
      const part = allGoods.isZero() ? 1 / shares.length : goods.div(allGoods);
      // Rounding the running sum keeps the fills equal to the purchase.
      exact = exact.plus(goods).plus(new Decimal(purchase.freight).times(part));
      const landedCost = toAmount(exact.toDecimalPlaces(amountPlaces).minus(charged), amountPlaces);
      charged = charged.plus(landedCost);
      const cost = toAmount(new Decimal(lot.amount).times(lot.left).div(lot.quantity), amountPlaces);
      const surplus = lot.left > 0 && lastOfLot.get(lot) === share ? { quantity: lot.left, cost } : null;
      const { supplier, name } = purchase;
      line.sourcing?.fills?.push({ supplier, name, quantity, leadDays: lot.leadDays, landedCost, surplus });
    }
    return charged;
  });
  return toAmount(sum(costs), amountPlaces);
}
