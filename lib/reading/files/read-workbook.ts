import { z } from "zod";
import { takeTurns } from "@/lib/platform/process/take-turns";
import { cleanText } from "@/lib/platform/process/text";
import { decodeText } from "./decode-text";
import { containerOf, damagedFile } from "./file-kind";
import { fillMerged, type SharedCells } from "./merged-cells";
import { padRows } from "./pad-rows";
import { parserProblem, runParser } from "./run-parser";
import { scanArchive, scanXml } from "./scan-markup";
import type { RowGuard, Table, Upload } from "./upload";

const THREAD_FILE = "lib/reading/files/workbook-thread.mjs";
const COMPOUND_VERSION_AT = 26;
const BLANK_ROW: string[] = [];

const ParsedSheets = z
  .array(
    z.object({
      name: z.string().transform(cleanText),
      isHidden: z.boolean(),
      hidesRows: z.boolean(),
      merges: z.array(z.object({ top: z.number(), bottom: z.number(), column: z.number() })),
      batches: z.array(z.string()),
    }),
  )
  .min(1);
const NumberedRows = z.array(z.tuple([z.number(), z.array(z.string().transform(cleanText))]));

async function prepare(upload: Upload, guard?: RowGuard): Promise<{ bytes: Uint8Array; hidesRows: boolean }> {
  const { name, bytes } = upload;
  const container = containerOf(bytes);
  if (container === "zip") return { bytes, ...(await scanArchive(upload, guard)) };
  if (container === "compound") {
    // The parser would unpack version 0 as a ZIP archive, with no limit.
    if (!bytes[COMPOUND_VERSION_AT]) throw damagedFile(name);
    return { bytes, hidesRows: false };
  }
  const xml = decodeText(bytes);
  if (!/<\/(?:\w+:)?Workbook>/.test(xml.slice(-4096))) throw damagedFile(name);
  const findings = await scanXml(name, xml, guard);
  // The parser takes only UTF-8, and a document with no declaration for HTML.
  return { bytes: Buffer.from(xml.replace(/^\s*(?:<\?xml [^<>]*>)?/, '<?xml version="1.0"?>')), ...findings };
}

/** Reads .xlsx, .xlsb, .xls, .ods and XML 2003. */
export async function readWorkbook(
  upload: Upload,
  guard: RowGuard | undefined,
  sharedCells: SharedCells,
): Promise<Table[]> {
  try {
    const { bytes, hidesRows } = await prepare(upload, guard);
    const tables: Table[] = [];
    const giveWay = takeTurns();
    for (const { batches, merges, ...sheet } of ParsedSheets.parse(await runParser(THREAD_FILE, bytes))) {
      const rows: string[][] = [];
      for (const batch of batches) {
        for (const [index, cells] of NumberedRows.parse(JSON.parse(batch))) {
          while (rows.length < index) rows.push(BLANK_ROW);
          rows.push(cells);
        }
        await giveWay();
      }
      tables.push({
        ...sheet,
        rows: fillMerged({ rows: padRows(upload.name, rows), merges }, sharedCells),
        format: "workbook",
        hidesRows: hidesRows || sheet.hidesRows,
      });
    }
    return tables;
  } catch (error) {
    throw parserProblem(upload.name, error);
  }
}
