import { enforceLimit } from "@/lib/config/limits";
import { fileProblem } from "@/lib/reading/files/file-kind";
import { readTables } from "@/lib/reading/files/read-tables";
import type { Upload } from "@/lib/reading/files/upload";
import type { ImportChoices, ImportProgress, SkippedRow } from "./contract";
import { inOneCurrency, mainCurrency } from "./currencies";
import { findLayout, MAX_TITLE_ROWS } from "./find-layout";
import { headingsIn, isUsable, type Layout } from "./layout";
import { describeReading } from "./notes";
import { currencyReader } from "./price-text";
import { readRows } from "./read-rows";
import type { ReadRow } from "./row-reader";

const enforceRows = (rows: number) => enforceLimit("MAX_CATALOG_ROWS", rows, "The catalog", "rows");

/** A download that broke off ends inside a row, without a line break, after rows that are all whole. */
export function refuseIfCutShort(
  { name, bytes }: Upload,
  { table, headings, rows }: Pick<Layout, "table" | "headings" | "rows">,
): void {
  const last = rows.at(-1);
  const endsInLineBreak = bytes.subarray(-2).some((byte) => byte === 10 || byte === 13);
  if (table.format === "workbook" || endsInLineBreak || !last || rows.length < 5) return;
  const isShort = ({ length }: readonly string[]) => length < headings.length;
  if (last.cells.length > 1 && rows.find(({ cells }) => isShort(cells)) === last) {
    throw fileProblem(
      "unreadable_file",
      name,
      `is cut short: it ends in the middle of row ${last.number}. Save it again, and send the new copy.`,
    );
  }
}

function missingColumns({ roles, headings }: Layout): string | null {
  if (isUsable(roles)) return null;
  const missing = [!roles.includes("sku") && "SKU", !roles.includes("name") && "name"].filter(Boolean);
  return `No column is headed as the ${missing.join(" or the ")}. ${headingsIn(headings) || "A catalog needs the headings sku and name."}`;
}

function noUsableRow([first]: SkippedRow[]): string {
  return first
    ? `No row could be imported. Row ${first.row}: ${first.reason}`
    : "The file has headings, but no items under them.";
}

type ReadingOptions = {
  onProgress?: (progress: ImportProgress) => void;
  /** Improves on the columns' roles from what the workspace knows, unless they were chosen. */
  refine?: (layout: Layout) => Layout | Promise<Layout>;
};

/** A file's items, and the reason for each row that is none. It writes nothing and invents nothing. */
export async function readCatalog(
  upload: Upload,
  ownCurrency: string,
  choices: ImportChoices = {},
  { onProgress, refine }: ReadingOptions = {},
) {
  const tables = await readTables(upload, (filledRows) => enforceRows(filledRows - MAX_TITLE_ROWS));
  const currencies = { named: currencyReader(ownCurrency), own: ownCurrency };
  const found = await findLayout(tables, choices, currencies);
  const layout = inOneCurrency(refine && !choices.columns ? await refine(found) : found, currencies);
  const total = layout.rows.length;
  enforceRows(total);
  const columnProblem = missingColumns(layout);
  if (!columnProblem) refuseIfCutShort(upload, layout);

  const { read, skipped, ambiguousNumber } = await readRows(
    columnProblem ? { ...layout, rows: [] } : layout,
    {
      currencyOf: currencies.named,
      decimalMark: choices.decimalMark,
      onRow: (done) => onProgress?.({ stage: "reading", done, total }),
    },
  );
  const currency = mainCurrency(
    read.map((entry) => entry.currency),
    ownCurrency,
  );
  const kept: ReadRow[] = [];
  for (const entry of read) {
    if (entry.currency === null || entry.currency === currency) kept.push(entry);
    else
      skipped.push({
        row: entry.row,
        reason: `It is priced in ${entry.currency} and the list in ${currency}, and nothing is converted.`,
      });
  }
  skipped.sort((first, second) => first.row - second.row);

  const sheets = tables.filter(({ rows }) => rows.length > 0).map(({ name }) => name);
  return {
    layout,
    sheets,
    rows: kept,
    items: kept.map(({ item }) => item),
    skipped,
    currency,
    ambiguousNumber,
    notes: describeReading(kept, layout, sheets, currency),
    problem: columnProblem ?? (kept.length === 0 ? noUsableRow(skipped) : null),
  };
}
