export type Upload = { name: string; bytes: Uint8Array };

/** A cell that is merged down over several rows. The indexes are those of `rows`. */
export type Merge = { top: number; bottom: number; column: number };

/** A sheet, a delimited file or an HTML table. Every cell is text, so leading zeros survive. */
export type Table = {
  name: string;
  /**
   * Blank rows are kept, so `rows[n]` is the file's row n + 1. Rows may differ in length. An amount is followed by the
   * currency of its number format, as in "6.4 €". A cell that is merged down over several items is in each one's row.
   */
  rows: string[][];
  /** A workbook's numeric cells always have a decimal point. Semicolons often come with decimal commas. */
  format?: "workbook" | "semicolons" | "commas";
  /** A hidden sheet is read only if the rep chooses it, or no visible sheet has a list. */
  isHidden?: boolean;
  /** Whether the workbook has hidden rows. They are among `rows`. */
  hidesRows?: boolean;
};

/** Cells as a file holds them: a merged cell is only in its first row. */
export type Grid = { rows: string[][]; merges: Merge[] };

/** Told the running count of rows that hold something. It throws to stop the reading of a file that is too long. */
export type RowGuard = (filledRows: number) => void;
