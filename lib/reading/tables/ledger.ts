import type { DecimalMark } from "@/lib/domain/format";

/** An item as its row states it, before any level multiplies it. */
export type Entry = {
  quantity: number | null;
  /** The figure in each column that may hold money. */
  money: number[];
  isFitted: boolean;
};

/** A row of a table, or a line of the text around it. The checks run over all of a sheet's, since a table may span pages. */
export type LedgerRow = {
  cells: string[];
  lineNumber?: string;
  quantityCell?: string;
  mark?: DecimalMark;
  item?: Entry;
};
