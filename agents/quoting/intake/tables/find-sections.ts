import { readQuantity } from "../read-quantity";
import { numberIn } from "./column-content";
import { headerKind } from "./header-names";

/** Rows under one header. A table without a header is one section whose header is empty. */
export type Section = { header: string[]; rows: string[][] };

const MAX_TITLE_ROWS = 60;

/** How many kinds of column a row names, with extra weight on the quantity. Zero if it is no header. */
export function headerScore(row: string[]): number {
  const cells = row.filter(Boolean);
  const numbers = cells.filter((cell) => numberIn(cell) !== null || /^\d+ ?\p{L}{1,6}$/u.test(cell)).length;
  if (cells.length < 2 || (numbers > (cells.length - 3) / 3 && numbers > 0)) return 0;
  const kinds = cells
    .filter((cell) => !cell.endsWith(":") || cells.every((each) => each.endsWith(":")))
    .flatMap((cell) => (/\d{2}/.test(cell) && !/q/i.test(cell) ? [] : (headerKind(cell) ?? [])));
  if (kinds.includes("quantity") && (numbers === 0 || kinds.length > 3))
    return kinds.length >= 2 || cells.length <= 4 ? new Set(kinds).size + 10 : 0;
  return numbers === 0 && kinds.length >= 2 && kinds.length >= cells.length / 2 ? new Set(kinds).size : 0;
}

export const namesQuantity = (row: string[]) => headerScore(row) > 10;

/** A header in words that we do not know still shows itself: it has no number, over rows that have. */
function findUnknownHeader(rows: string[][]): number {
  const hasNumber = (row: string[]) =>
    row.some((cell) => numberIn(cell) !== null || readQuantity(cell, "en"));
  const firstItem = rows.findIndex((row) => row.filter(Boolean).length > 1 && hasNumber(row));
  const width = rows[firstItem]?.filter(Boolean).length ?? Infinity;
  return rows
    .slice(0, Math.max(0, firstItem))
    .findLastIndex((row) => row.filter(Boolean).length >= width && !/\d/.test(row.join()));
}

function findFirstHeader(rows: string[][]): number {
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const scores = top.map(headerScore);
  const best = Math.max(0, ...scores);
  if (best === 0) return findUnknownHeader(top);
  const first = scores.findIndex((score) => score === best || score > 12);
  const itemsAbove = top
    .slice(0, first)
    .filter((row) => row.filter(Boolean).length > 1 && row.some((cell) => /^\d+$/.test(cell)));
  return best <= 10 && itemsAbove.length > 2 ? findUnknownHeader(top) : first;
}

/** Splits a sheet into the titles above its first header, and a section for each header that differs from the last. */
export function findSections(rows: string[][]): { titles: string[][]; sections: Section[] } {
  const start = findFirstHeader(rows);
  let section: Section = { header: rows[start] ?? [], rows: [] };
  const sections = [section];
  for (const row of rows.slice(start + 1)) {
    const quantityAt = (header: string[]) => header.findIndex((cell) => headerKind(cell) === "quantity");
    const isNewLayout = () =>
      headerScore(row) > 11 &&
      (quantityAt(row) !== quantityAt(section.header) ||
        row.some(
          (cell, index) => cell && headerKind(cell) !== headerKind(section.header[index] ?? "") && index > 0,
        ));
    if (isNewLayout()) sections.push((section = { header: row, rows: [] }));
    else section.rows.push(row);
  }
  return { titles: rows.slice(0, Math.max(0, start)), sections };
}
