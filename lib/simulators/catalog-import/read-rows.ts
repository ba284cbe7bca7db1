import type { DecimalMark } from "@/lib/domain/format";
import { takeTurns } from "@/lib/platform/process/take-turns";
import { breakRowMerger } from "./break-rows";
import type { SkippedRow } from "./contract";
import { findDecimalMarks } from "./decimal-marks";
import type { Layout, Row } from "./layout";
import { inactiveFinder, nonItemFinder } from "./non-items";
import { findMayLack, unsharedSku } from "./read-identity";
import { readItem } from "./read-item";
import { readHeadings } from "./read-prices";
import { type ReadRow, RowProblem, rowReader } from "./row-reader";
import { parentFinder, variantFiller } from "./store-export";

type Options = {
  currencyOf: (sign: string) => string;
  decimalMark: DecimalMark | undefined;
  onRow: (done: number) => void;
};

export function checkShape({ table, headerRow }: Pick<Layout, "table" | "headerRow">, { cells }: Row): void {
  const headings = table.rows[headerRow - 1];
  if (!headings) return;
  if (headings.every((heading, column) => heading === (cells[column] ?? ""))) {
    throw new RowProblem("It repeats the headings.");
  }
  if (table.format !== "workbook" && cells.slice(headings.length).some(Boolean)) {
    throw new RowProblem(
      "It has more cells than there are headings. Put quotes around a cell that holds the separator.",
    );
  }
}

/** Every row under the headings becomes an item, or is skipped with its reason. */
export async function readRows(layout: Layout, { currencyOf, decimalMark, onRow }: Options) {
  const marks = decimalMark ? layout.roles.map(() => decimalMark) : await findDecimalMarks(layout);
  const unitColumn = layout.roles.indexOf("unit");
  const hints = {
    headings: readHeadings(layout),
    countsInLetters: layout.rows.some(({ cells }) => cells[unitColumn] === "C"),
    mayLack: findMayLack(layout),
  };
  const spelling = { ...layout, marks, currencyOf };
  const [whyNoItem, isInactive] = [nonItemFinder(layout), inactiveFinder(layout)];
  const [fillVariant, isParent] = [variantFiller(layout), parentFinder(layout)];
  const addBreak = breakRowMerger(layout);
  const bySku = new Map<string, ReadRow[]>();
  let ambiguousNumber: string | null = null;

  function readRow(written: Row, next: Row | undefined): void {
    checkShape(layout, written);
    const reason = whyNoItem(written);
    if (reason) throw new RowProblem(reason);
    const row = fillVariant(written);
    if (!row) throw new RowProblem("It is an image, video or rule row, not an item.");
    if (isParent(written, next)) throw new RowProblem("It stands for its variants, which are the items.");
    const reader = rowReader(spelling, row);
    const { item, contents } = readItem(reader, hints);
    const [holder] = bySku.get(item.sku.toLowerCase()) ?? [];
    if (holder && holder.item.name !== item.name) item.sku = unsharedSku(reader, item, row.options);
    if (isInactive(written)) reader.adjustments.add("inactive");
    const entry = {
      row: written.number,
      item,
      contents,
      currency: reader.currency(),
      adjustments: [...reader.adjustments],
      blanked: [...reader.blanked.keys()],
    };
    // A SKU may have a row for each currency, and only one currency is kept in the end.
    const namesakes = bySku.get(item.sku.toLowerCase()) ?? [];
    const earlier = namesakes.find(
      ({ currency }) => !currency || !entry.currency || currency === entry.currency,
    );
    const isBreak = addBreak(reader, entry, earlier);
    if (earlier && !isBreak)
      throw new RowProblem(`Its SKU, ${item.sku}, is a duplicate of row ${earlier.row}.`);
    if (!earlier) bySku.set(item.sku.toLowerCase(), [...namesakes, entry]);
    for (const problem of reader.blanked.values()) ambiguousNumber ??= problem.ambiguousNumber;
  }

  const skipped: SkippedRow[] = [];
  const giveWay = takeTurns();
  for (const [index, row] of layout.rows.entries()) {
    try {
      readRow(row, layout.rows[index + 1]);
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      skipped.push({ row: row.number, reason: error.message });
      ambiguousNumber ??= error.ambiguousNumber;
    }
    onRow(index + 1);
    await giveWay();
  }
  return {
    read: [...bySku.values()].flat().toSorted((first, second) => first.row - second.row),
    skipped,
    ambiguousNumber,
  };
}
