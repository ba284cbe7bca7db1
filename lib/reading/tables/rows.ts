import type { ColumnRole, RequestLine } from "@/lib/contracts/reading";
import type { DecimalMark } from "@/lib/domain/format";

export type Layout = { header: string[]; roles: ColumnRole[]; mark: DecimalMark };

/** `omission` is why a row is not quoted. An item has one too if it is not to be fitted. */
export type ReadRow = {
  cells: string[];
  line: RequestLine;
  followsGap: boolean;
  isItem: boolean;
  omission: string | null;
};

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
