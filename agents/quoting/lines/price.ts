import type { ItemPrice } from "@/lib/contracts/erp";
import {
  Decimal,
  lessPercent,
  lineAmount,
  PRICE_PLACES,
  sum,
  toAmount,
  toPrice,
  writtenPlaces,
} from "@/lib/domain/money";
import type { Line } from "../state";
import { quantityOf } from "./quantity";

/** The rep's price, else the ERP's. */
export const priceBeforeDiscount = ({ repPrice, pricing }: Line) =>
  repPrice ?? pricing?.price?.unitPrice ?? null;

/** The one place where a line's price and amount are decided. Every screen and record copies them. */
export function priceOf(line: Line, places: number): { unitPrice: string; amount: string } | null {
  const [ordered, list] = [quantityOf(line), line.pricing?.price];
  const price = priceBeforeDiscount(line);
  if (!ordered || price === null) return null;
  // The ERP's own amount is exact where its unit price is an average, as on a marginal schedule.
  if (list && line.repPrice === null && line.discountPercent === 0)
    return { unitPrice: price, amount: list.amount };
  const unitPrice = toPrice(lessPercent(price, line.discountPercent));
  return { unitPrice, amount: lineAmount(unitPrice, ordered.quantity, places) };
}

/**
 * The ERP's amount in the quote's places. An ERP may round to others, and rounding again would make ¥353.495 into
 * ¥354. So the amount is worked out from the rates, unless they do not explain it.
 */
export function listAmount(
  { amount, unitPrice, brackets, rule }: ItemPrice,
  quantity: number,
  places: number,
): string {
  if (writtenPlaces(amount) === places) return amount;
  const rates = brackets.length > 0 ? brackets : [{ unitPrice, quantity }];
  const exact = sum(rates.map((rate) => new Decimal(rate.unitPrice).times(rate.quantity)));
  // A pack's unit price is itself rounded, so a difference that small is the unit price's error.
  const isPackExact =
    rule === "pack" &&
    exact
      .minus(amount)
      .abs()
      .lte(quantity / 2 / 10 ** PRICE_PLACES);
  const isExplained = toAmount(exact, writtenPlaces(amount)) === amount;
  return toAmount(isExplained && !isPackExact ? exact : amount, places);
}
