import { readQuantity } from "../read-quantity";
import { isTotalLabel } from "../tables/skip-reason";
import { type Heading, namesItem } from "./find-headings";
import { type Column, columnOf, fitColumns, isFigure, piecesOf } from "./fit-columns";
import { middle, shared } from "./geometry";
import type { Phrase, PrintedLine } from "./printed-lines";

/** A line with its phrases sorted into a table's columns. */
export type Placed = PrintedLine & {
  cells: string[];
  pieces: (Phrase & { column: number })[];
  /** The quantity, if the line has one. */
  count: Phrase | undefined;
  isTotal: boolean;
};

const TOTAL =
  /^(?:(?:grand|net|order|page|merchandise|estimated) )?(?:sub[ -]?)?total\b|\b(?:sub)?total ?:|^(?:carried|brought) forward/i;

/** Also a range or a sum, about which the rep is asked. */
const isCount = (text: string) =>
  isFigure(text) ||
  /^\d[\d.,]* ?(?:[-–+/x]|to|or) ?\d[\d.,]*(?: \p{L}+)?$|^\d[\d.,]* ?\(.*\)$|^\d+[*+]+$/u.test(text) ||
  (/\d/.test(text) && readQuantity(text, "en", ".") !== null);

/** The columns in which a figure makes a row. Without a quantity, any that could hold a figure. */
function countingColumns(columns: Column[]): Column[] {
  const named = columns.filter(({ kind }) => kind === "quantity");
  const outright = named.filter(({ text }) => !/amount|amt|\bper\b/i.test(text));
  return [outright, named].find(({ length }) => length > 0) ?? columns.filter(({ kind }) => !namesItem(kind));
}

const hasTotalLabel = ({ phrases }: PrintedLine) =>
  phrases.some(({ text }) => isTotalLabel(text) || TOTAL.test(text));

/** The lines that show where the columns are: those with a figure near the quantity's heading, up to any total. */
function sampleRows(lines: PrintedLine[], headings: Heading[]): PrintedLine[] {
  const rooms = countingColumns(headings).map((heading) => ({
    left: headings[headings.indexOf(heading) - 1]?.right ?? -Infinity,
    right: headings[headings.indexOf(heading) + 1]?.left ?? Infinity,
  }));
  const isRow = (line: PrintedLine) => {
    const pieces = piecesOf(line, headings);
    const hasCount = pieces.some(
      (piece) => rooms.some((room) => shared(room, piece) > 0) && isCount(piece.text),
    );
    return pieces.length > 1 && hasCount && !hasTotalLabel(line);
  };
  const first = lines.findIndex(isRow);
  const end = lines.findIndex((line, at) => at > first && hasTotalLabel(line));
  const rows = lines.slice(0, end < 0 ? undefined : end).filter(isRow);
  const widths = rows.map(({ phrases }) => phrases.length).toSorted((a, b) => a - b);
  return rows.filter(({ phrases }) => phrases.length >= (widths[widths.length >> 1] ?? 0) - 1);
}

export function placeLines(lines: PrintedLine[], headings: Heading[], walls: number[]) {
  const columns = fitColumns(headings, walls, sampleRows(lines, headings));
  const counting = countingColumns(columns);
  const whole = { left: columns[0]?.left ?? 0, right: columns.at(-1)?.right ?? 0 };
  const placed = lines.map((line): Placed => {
    const pieces = piecesOf(line, columns).flatMap((piece) => {
      const column = shared(whole, piece) > -line.size * 3 && columnOf(piece, columns);
      return column ? { ...piece, column: columns.indexOf(column) } : [];
    });
    const cells = columns.map((_, index) =>
      pieces.flatMap(({ column, text }) => (column === index ? text : [])).join(" "),
    );
    const count = pieces.find(
      ({ column, text }) => counting.some((each) => each === columns[column]) && isCount(text),
    );
    // "Total station" is an item, and so is a charge that has a quantity until the table's reader says otherwise.
    const isNamed = pieces.some(
      ({ text, column }) => namesItem(columns[column]?.kind ?? null) && !isTotalLabel(text),
    );
    return { ...line, pieces, cells, count, isTotal: hasTotalLabel(line) && !(count && isNamed) };
  });
  return { columns, placed, ruledAt: middle(counting[0] ?? whole) };
}
