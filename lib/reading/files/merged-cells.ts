import { saysQuantity } from "../tables/header-names";
import type { Grid, Merge } from "./upload";

const MAX_HEADER_ROW = 100;

/** Chooses the merged cells that hold for each of their rows. */
export type SharedCells = (grid: Grid) => Merge[];

export const everyMerge: SharedCells = ({ merges }) => merges;

/** Rows that share one quantity are one item, or its alternates. To repeat it would multiply the order. */
export const mergesOfSeparateItems: SharedCells = ({ rows, merges }) => {
  const tops = rows.slice(0, MAX_HEADER_ROW);
  const quantityColumns = new Set(
    [...new Set(merges.map(({ column }) => column))].filter((column) =>
      tops.some((row) => row[column] && saysQuantity(row[column].slice(0, 100))),
    ),
  );
  const spanOf = ({ top, bottom }: Merge) => `${top}:${bottom}`;
  const isQuantity = ({ top, column }: Merge) =>
    quantityColumns.has(column) && /\d/.test(rows[top]?.[column] ?? "");
  const oneItem = new Set(merges.filter(isQuantity).map(spanOf));
  return merges.filter((merge) => !oneItem.has(spanOf(merge)));
};

/** Repeats each shared cell in those of its rows that hold something of their own. It changes the grid's rows. */
export function fillMerged(grid: Grid, sharedCells: SharedCells): string[][] {
  const { rows } = grid;
  // Merges overlap only in a damaged file, where this keeps each cell to one visit.
  const filledTo = new Map<number, number>();
  for (const { top, bottom, column } of sharedCells(grid).toSorted((a, b) => a.top - b.top)) {
    const cell = rows[top]?.[column];
    if (!cell || top <= (filledTo.get(column) ?? -1)) continue;
    filledTo.set(column, bottom);
    for (const row of rows.slice(top + 1, bottom + 1)) {
      if (column < row.length && row.some(Boolean)) row[column] = cell;
    }
  }
  return rows;
}
