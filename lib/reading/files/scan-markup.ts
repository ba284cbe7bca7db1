import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { enforceLimit, MEGABYTE } from "@/lib/config/limits";
import { inChunks } from "./in-chunks";
import { MAX_CELLS, tooManyCells } from "./pad-rows";
import type { RowGuard, Upload } from "./upload";

// Each pattern covers .xlsx, XML 2003, .ods and .docx.
const ROW_END = /<\/(?:\w{1,8}:)?(?:row|table-row|tr)>/i;
const SHEET_END = /<\/(?:\w{1,8}:)?table>/i;
const FORMULA_CELL = /(?:<(?:\w{1,8}:)?f[ >]|:formula=)[^]*?(?:<\/(?:\w{1,8}:)?(?:c|cell|table-cell)>|$)/gi;
const TAG = /<[^<>]*>?/g;
const HIDDEN_ROW =
  /<(?:\w{1,8}:)?(?:table-)?row [^<>]{0,300}(?:hidden="(?:1|true)"|visibility="(?:collapse|filter)")[^<>/]{0,300}>/i;
const REPEATED = /number-(rows|columns)-repeated="(\d+)"[^<>/]{0,300}>/g;
const MAX_ROW_LENGTH = 65_536;
/** The parser makes an object of each. */
const MAX_REPEATED_CELLS = MAX_CELLS / 10;

type Findings = { hidesRows: boolean };

export const enforceUnpacked = (bytes: number) =>
  enforceLimit("MAX_UNPACKED_MB", bytes / MEGABYTE, "The file, once unpacked,", "MB");

/** An .ods file writes equal neighbours once, with a count. */
function repeatedCells(row: string): number {
  const counts = { rows: 1, columns: 1 };
  for (const [, direction, count] of row.matchAll(REPEATED)) {
    if (direction === "rows") counts.rows = Number(count);
    else counts.columns += Number(count);
  }
  return counts.rows * counts.columns - 1;
}

/** Returns a function that takes one XML document, a piece at a time. */
function rowCounter(name: string, findings: Findings, guard?: RowGuard) {
  let [unfinished, typedAbove, typedRows, repeated] = ["", "", 0, 0];
  return (xml: string) => {
    const rows = (unfinished + xml).split(ROW_END);
    unfinished = rows.pop()?.slice(-MAX_ROW_LENGTH) ?? "";
    for (const row of rows) {
      if (SHEET_END.test(row)) typedRows = 0;
      if (row.includes("-repeated") && row.includes("value-type")) repeated += repeatedCells(row);
      if (repeated > MAX_REPEATED_CELLS) throw tooManyCells(name);
      // A formula, or one value, is often filled down far past the end of the list.
      const typed = row.replace(FORMULA_CELL, "").replace(TAG, "").trim();
      if (!typed) continue;
      if (typed !== typedAbove) guard?.(++typedRows);
      typedAbove = typed;
      findings.hidesRows ||= HIDDEN_ROW.test(row);
    }
  };
}

/**
 * A dry run that keeps nothing. The parsers hold a whole file in memory and cannot stop early, so a file that is past
 * a limit is refused here.
 */
export async function scanArchive({ name, bytes }: Upload, guard?: RowGuard): Promise<Findings> {
  const findings = { hidesRows: false };
  let [declared, unpacked] = [0, 0];
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      enforceUnpacked((declared += originalSize));
      return false;
    },
  });
  const unzip = new Unzip((part) => {
    if (!/\.(xml|rels|bin)$/i.test(part.name)) return;
    const countRows = rowCounter(name, findings, guard);
    part.ondata = (error, chunk) => {
      if (error) throw error;
      enforceUnpacked((unpacked += chunk.length));
      countRows(Buffer.from(chunk).toString("latin1"));
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for await (const chunk of inChunks(bytes)) unzip.push(chunk);
  unzip.push(new Uint8Array(), true);
  return findings;
}

/** The same for a workbook that is one XML document. */
export async function scanXml(name: string, xml: string, guard?: RowGuard): Promise<Findings> {
  const findings = { hidesRows: false };
  const countRows = rowCounter(name, findings, guard);
  for await (const chunk of inChunks(xml)) countRows(chunk);
  return findings;
}
