import { readQuantity } from "../read-quantity";
import { type HeaderKind, headerKind, saysQuantity } from "../tables/header-names";

/** A filled line, with the number of blank lines above it. */
type Cell = { text: string; at: number; blanksAbove: number };
/** `spacing` is the number of blank lines between one cell and the next: 1 from Outlook, and 0 from Gmail. */
type Header = { kinds: (HeaderKind | null)[]; quantityAt: number; spacing: number };

const MAX_COLUMNS = 30;

const isName = (text: string) =>
  text.length <= 60 && !/[\d\t,;|:]/.test(text) && text.split(/\s+/).length <= 3 && headerKind(text) !== null;

function fits(text: string, column: number, { kinds, quantityAt }: Header): boolean {
  const kind = kinds[column];
  if (column === quantityAt) return readQuantity(text, "en") !== null;
  if (kind === "line") return /^\d[\w.)]{0,6}$/.test(text);
  if (kind === "description" || kind === "unit") return /\p{L}/u.test(text) || !/\d/.test(text);
  return !(kind === "part" && kinds.includes("description") && /\p{Ll}{3} | \p{Ll}{3}/u.test(text));
}

/**
 * An empty cell shows as further blank lines. Where it left none, the next value shows it by not suiting the column.
 * Returns the rows, and the index of the first cell after them.
 */
function rowsFrom(cells: Cell[], start: number, header: Header): { rows: string[][]; end: number } {
  const { kinds, quantityAt, spacing } = header;
  const emptyCellsAbove = (index: number) =>
    Math.floor(((cells[index]?.blanksAbove ?? Infinity) - spacing) / (spacing + 1));
  const rows: string[][] = [];
  let [next, empty, end, kept] = [start, emptyCellsAbove(start), start, 0];
  while (next < cells.length && rows.length - kept <= 2) {
    const row: string[] = [];
    let unmarked = 0;
    // Some programs also leave a blank line between rows.
    if (empty >= kinds.length || fits(cells[next]?.text ?? "", 0, header)) empty = 0;
    for (const column of kinds.keys()) {
      const text = cells[next]?.text ?? "";
      if (empty > 0) empty--;
      else if (!fits(text, column, header)) unmarked++;
      else {
        row[column] = text;
        empty = emptyCellsAbove(++next);
      }
      row[column] ??= "";
    }
    if (unmarked > 1) break;
    rows.push(row);
    if (row[quantityAt]) [end, kept] = [next, rows.length];
  }
  return { rows: rows.slice(0, kept), end };
}

/** A mail program's plain text often gives a table one cell to a line. This puts its rows together again. */
export function unstackCells(lines: string[]): string[] {
  const cells: Cell[] = [];
  for (const [at, line] of lines.entries())
    if (line.trim()) cells.push({ text: line.trim(), at, blanksAbove: at - 1 - (cells.at(-1)?.at ?? -1) });

  const parts: string[][] = [];
  let copiedTo = 0;
  for (let index = 0; index < cells.length; index++) {
    const names: string[] = [];
    while (names.length < MAX_COLUMNS && isName(cells[index]?.text ?? "\t"))
      names.push(cells[index++]?.text ?? "");
    const quantityAt = names.findIndex(saysQuantity);
    if (names.length < 2 || quantityAt === -1) continue;
    const spacing = cells[index - 1]?.blanksAbove ?? 0;
    const { rows, end } = rowsFrom(cells, index, { kinds: names.map(headerKind), quantityAt, spacing });
    if (rows.length === 0) continue;
    parts.push(
      lines.slice(copiedTo, cells[index - names.length]?.at),
      [names, ...rows, []].map((row) => row.join("\t")),
    );
    copiedTo = cells[end]?.at ?? lines.length;
    index = end - 1;
  }
  return [...parts.flat(), ...lines.slice(copiedTo)];
}
