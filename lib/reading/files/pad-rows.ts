import { fileProblem } from "./file-kind";

export const MAX_CELLS = 20_000_000;

export const tooManyCells = (name: string) =>
  fileProblem(
    "unreadable_file",
    name,
    "spreads over too many cells. Copy just the list into a new workbook, and send that.",
  );

/** Makes the rows that hold something equally long, as on the screen. Blank rows stay empty, and so cost nothing. */
export function padRows(name: string, rows: string[][]): string[][] {
  const filled = rows.filter(({ length }) => length > 0);
  const width = filled.reduce((widest, { length }) => Math.max(widest, length), 0);
  if (filled.length * width > MAX_CELLS) throw tooManyCells(name);
  for (const row of filled) while (row.length < width) row.push("");
  return rows;
}
