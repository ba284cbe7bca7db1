import type { Layout } from "./layout";
import { breakQuantity } from "./read-prices";
import type { ReadRow, RowReader } from "./row-reader";

const MAX_BREAKS = 100;

/**
 * For a list that gives each break a row: a quantity column and no break prices beside it. Feed it every row. It adds
 * the row's price to the earlier row of that SKU, and says whether it could.
 */
export function breakRowMerger({ roles }: Layout) {
  const hasBreakRows = roles.includes("breakQuantity") && !roles.includes("breakPrice");
  const lowestQuantity = new Map<ReadRow, number>();

  return (row: RowReader, entry: ReadRow, earlier: ReadRow | undefined): boolean => {
    if (!hasBreakRows) return false;
    const cell = row.cell("breakQuantity");
    const numeral = /^\D*([1-9](?:[,.]?\d)*)/.exec(cell.text())?.[1];
    const from = numeral ? breakQuantity(cell, numeral) : 1;
    if (!earlier) {
      lowestQuantity.set(entry, from);
      return false;
    }
    const { item } = earlier;
    const isAlike = earlier.currency === entry.currency && item.unit === entry.item.unit;
    if (!isAlike || !item.price || !entry.item.price || item.breaks.length >= MAX_BREAKS) return false;
    const known = [{ from: lowestQuantity.get(earlier) ?? 1, price: item.price }, ...item.breaks];
    if (known.some((tier) => tier.from === from)) return false;

    const added = { from, price: entry.item.price };
    const [lowest = added, ...breaks] = [...known, added].toSorted(
      (first, second) => first.from - second.from,
    );
    lowestQuantity.set(earlier, lowest.from);
    earlier.item = { ...item, price: lowest.price, breaks };
    earlier.adjustments.push("breakRows");
    return true;
  };
}
