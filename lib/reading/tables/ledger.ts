import { moneyColumns } from "./check-amounts";
import { amountIn } from "./column-content";
import type { Layout, LedgerRow, ReadRow } from "./rows";

export function ledgerOf(rows: ReadRow[], layout: Layout): LedgerRow[] {
  const { roles, mark } = layout;
  const moneyAt = moneyColumns(
    rows.filter(({ isItem }) => isItem),
    layout,
  );
  const entryOf = ({ cells, line, omission }: ReadRow) => ({
    quantity: line.requestedQuantity,
    money: moneyAt.map((at) => amountIn(cells[at] ?? "", mark) ?? 0),
    isFitted: omission === null,
  });
  return rows.map((row) => ({
    cells: row.cells,
    lineNumber: row.cells[roles.indexOf("line")],
    quantityCell: row.cells[roles.indexOf("quantity")],
    mark,
    item: row.isItem ? entryOf(row) : undefined,
  }));
}
