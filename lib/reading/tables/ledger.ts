import { moneyColumns } from "./check-amounts";
import { amountIn } from "./column-content";
import type { Layout, LedgerRow, ReadRow } from "./rows";

export function ledgerOf(rows: ReadRow[], layout: Layout): LedgerRow[] {
  const { roles, mark } = layout;
  const moneyAt = moneyColumns(
    rows.filter(({ isItem }) => isItem),
    layout,
  );
  const signedAmount = (cell: string) => (amountIn(cell, mark) ?? 0) * (/^\D*[-−(]/.test(cell) ? -1 : 1);
  /** A lone figure right under the amounts is their total. */
  const isBareTotal = ({ cells, isItem }: ReadRow, index: number) =>
    !isItem &&
    rows[index - 1]?.isItem &&
    /^\P{L}+$/u.test(cells.join("")) &&
    cells.join("") === cells[moneyAt.at(-1) ?? -1];
  const entryOf = ({ cells, line, omission }: ReadRow) => ({
    quantity: line.requestedQuantity,
    money: moneyAt.map((at) => signedAmount(cells[at] ?? "")),
    isFitted: omission === null,
  });
  return rows.map((row, index) => ({
    cells: isBareTotal(row, index) ? ["Total", ...row.cells] : row.cells,
    lineNumber: row.cells[roles.indexOf("line")],
    quantityCell: row.cells[roles.indexOf("quantity")],
    mark,
    item: row.isItem ? entryOf(row) : undefined,
  }));
}
