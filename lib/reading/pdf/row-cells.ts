import { isKnownUnit } from "@/lib/domain/units";
import { isTotalLabel } from "../tables/skip-reason";
import { isDetail } from "../words/details";
import { namesItem } from "./find-headings";
import { type Column, isAmount, isFigure } from "./fit-columns";
import { nearest } from "./geometry";
import type { Row } from "./group-rows";
import { isTotalText, type Piece, type Placed } from "./place-lines";

const NO_SUM_OF_AMOUNTS = /(?:qty|quantity|lines|items|weight|forward|page|(?<!(?:excl|incl)\W+)tax)\b/i;

/** A total's label and figures, without whatever else shares its line. Empty if it says nothing about the rows. */
function totalCells({ pieces, count }: Placed, columns: Column[]): string[] {
  const label = pieces.find(({ text }) => isTotalText(text));
  if (!label) return [];
  const ending = label.words
    .slice(1)
    .filter(({ text }) => isFigure(text) && !text.includes("%"))
    .slice(-1);
  const wording = label.words.flatMap((word) => (ending.includes(word) ? [] : word.text)).join(" ");
  if (/total/i.test(wording) && NO_SUM_OF_AMOUNTS.test(wording) && !count) return [];
  const cells = columns.map(
    (column, at) =>
      [
        ...pieces.filter((piece) => piece.column === at),
        ...ending.filter((word) => nearest(columns, word) === column),
      ].findLast(({ text }) => !namesItem(column.kind) && isAmount(text))?.text ?? "",
  );
  if (!cells.some(Boolean)) return [];
  const plain = /sub|\bfor\b/i.test(wording) ? "Subtotal" : "Total";
  cells[cells[label.column] ? cells.indexOf("") : label.column] = isTotalLabel(
    wording.replace(/[\d.,]+ ?%/, ""),
  )
    ? wording
    : plain;
  return cells;
}

/** The column for text above or below the line with the quantity, or -1 if it is no part of a cell. */
function homeOf({ text, column, words }: Piece, { anchor }: Row, columns: Column[], cells: string[]): number {
  const kind = columns[column]?.kind ?? null;
  const describedAt = columns.findIndex((each) => each.kind === "description");
  const own = anchor.cells[column] || cells[column];
  const isWording = words.length > 1 && !isFigure(text);
  const holdsOneValue =
    ["quantity", "money", "line", "unit", "date"].includes(kind ?? "") || isFigure(own ?? "");
  if (kind === "description" || (kind === "quantity" && isKnownUnit(text))) return column;
  if (own && describedAt >= 0 && (holdsOneValue || (kind === "part" && isWording)))
    return (isWording && column < describedAt) || namesItem(kind) ? describedAt : -1;
  if (namesItem(kind) || !holdsOneValue) return column;
  return own || isWording ? -1 : column;
}

/** A row's cells, with wrapped text made whole. `notes` is what lies under the row and is no part of a cell. */
export function cellsOf(row: Row, columns: Column[]): { cells: string[]; notes: string[] } {
  const { anchor, lines } = row;
  if (anchor.isTotal) return { cells: totalCells(anchor, columns), notes: [] };
  const cells = columns.map(() => "");
  const notes: string[] = [];
  const ends = columns.map(() => -Infinity);
  for (const line of lines) {
    const [first] = line.pieces;
    if (line !== anchor && first && /[:\d]/.test(line.cells.join()) && isDetail(first.text)) {
      notes.push(line.cells.filter(Boolean).join(" "));
      continue;
    }
    for (const piece of line.pieces) {
      const at = line === anchor ? piece.column : homeOf(piece, row, columns, cells);
      const [column, before] = [columns[at], cells[at]];
      if (!column || before === undefined) {
        notes.push(piece.text);
        continue;
      }
      // A code that is wider than its ruled cell is broken anywhere.
      const isBroken =
        column.kind === "part" &&
        line.printed.walls.length > 2 &&
        /^\S*\d\S*$/.test(before + piece.text) &&
        column.right - Number(ends[at]) < line.printed.size;
      const text = column.kind === "quantity" ? piece.text.replace(/(?<=\d)\/(?=\p{L})/u, " ") : piece.text;
      cells[at] = `${before}${!before || isBroken || /\w-$/.test(before) ? "" : " "}${text}`;
      ends[at] = piece.right;
    }
  }
  return { cells, notes };
}
