import { lessPercent, lineAmount, toPrice } from "@/lib/domain/money";
import type { Line } from "../state";
import { quantityOf } from "./quantity";

/** The one place where a line's price and amount are decided. Every screen and record copies them. */
export function priceOf(line: Line): { unitPrice: string; amount: string } | null {
  const [ordered, list] = [quantityOf(line), line.pricing?.price];
  const price = line.repPrice ?? list?.unitPrice;
  if (!ordered || price === undefined) return null;
  // The ERP's own amount is exact where its unit price is an average, as on a marginal schedule.
  if (list && line.repPrice === null && line.discountPercent === 0)
    return { unitPrice: price, amount: list.amount };
  const unitPrice = toPrice(lessPercent(price, line.discountPercent));
  return { unitPrice, amount: lineAmount(unitPrice, ordered.quantity) };
}
