import { minorUnitPlaces } from "@/lib/domain/money";
import type { StoredItem } from "@/lib/simulators/stored-item";

/** What people ask for. Nobody writes 1,437. */
const ROUND = [
  1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 24, 30, 40, 50, 60, 80, 100, 120, 150, 200, 250, 300, 400, 500, 600,
  800, 1000,
];
/** How many times the usual quantity a large job takes. */
const LARGE_JOB = 4;

export const onHand = ({ stock }: StoredItem) =>
  stock.reduce((sum, shelf) => sum + shelf.onHand - shelf.committed, 0);

/** About 300 of a washer, 20 of a valve and 3 of a water heater. A yen counts as a cent. */
function usualQuantity({ price }: StoredItem, currency: string): number {
  const worth = Number(price) / (minorUnitPlaces(currency) === 0 ? 100 : 1);
  return Math.min(300, 100 / Math.sqrt(worth));
}

/** Round numbers that the item is sold in, in rising order. */
function orderable({ orderMultiple }: StoredItem): number[] {
  const multiple = orderMultiple !== null && Number.isInteger(orderMultiple) ? orderMultiple : 1;
  const round = ROUND.filter((quantity) => quantity % multiple === 0);
  return round.length > 2 ? round : ROUND.map((count) => count * multiple);
}

/** The usual quantity, or less if that keeps it within the stock. */
export function fromStock(item: StoredItem, currency: string): number {
  const most = Math.min(usualQuantity(item, currency), onHand(item) || Infinity);
  const quantities = orderable(item);
  return quantities.findLast((quantity) => quantity <= most) ?? Math.min(...quantities);
}

/** Well past the stock. Undefined if no job would take that many. */
export function beyondStock(item: StoredItem, currency: string): number | undefined {
  const usual = Math.max(1, usualQuantity(item, currency));
  const least = Math.max(usual, 1.5 * onHand(item), onHand(item) + 2);
  return orderable(item).find((quantity) => quantity >= least && quantity <= LARGE_JOB * usual);
}
