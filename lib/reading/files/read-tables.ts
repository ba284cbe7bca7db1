import { cleanText } from "@/lib/platform/process/text";
import { decodeText } from "./decode-text";
import { damagedFile, fileKind, fileProblem } from "./file-kind";
import { everyMerge, fillMerged, type SharedCells } from "./merged-cells";
import { padRows } from "./pad-rows";
import { readDelimited } from "./read-delimited";
import { readHtml } from "./read-html";
import { isMime, unwrapWebPage } from "./read-mail";
import { wordToHtml } from "./read-word";
import { readWorkbook } from "./read-workbook";
import type { RowGuard, Table, Upload } from "./upload";

/** The HTML of a file, unless it ends inside a table. */
export function wholeHtml({ name, bytes }: Upload): string {
  const html = decodeText(bytes);
  const lastTableTag = html.match(/<\/?table\b/gi)?.at(-1);
  if (lastTableTag && !lastTableTag.includes("/")) throw damagedFile(name);
  return html;
}

async function htmlTable(name: string, html: string, guard: RowGuard | undefined, shared: SharedCells) {
  const rows = fillMerged(await readHtml(cleanText(html), guard), shared);
  return {
    name,
    rows: padRows(
      name,
      rows.map((row) => (row.length > 1 ? row : row.map((line) => line.trim()))),
    ),
  };
}

async function tablesOf(upload: Upload, guard: RowGuard | undefined, shared: SharedCells): Promise<Table[]> {
  const { name, bytes } = upload;
  const kind = fileKind(upload);
  if (kind === "workbook") return readWorkbook(upload, guard, shared);
  if (kind === "word") return [await htmlTable(name, await wordToHtml(upload, guard), guard, shared)];
  if (kind === "html") return [await htmlTable(name, wholeHtml(upload), guard, shared)];
  if (kind === "text") {
    const text = decodeText(bytes);
    if (!isMime(text)) return [await readDelimited(name, text, guard)];
    const html = await unwrapWebPage(upload);
    if (/<table/i.test(html)) return [await htmlTable(name, html, guard, shared)];
  }
  throw fileProblem("unsupported_file", name, "is not a spreadsheet. Send the list as .xlsx or .csv.");
}

/** A workbook's sheets, or any other list as one table. Throws a ProblemError that names the cause for anything else. */
export async function readTables(
  upload: Upload,
  guard?: RowGuard,
  sharedCells = everyMerge,
): Promise<Table[]> {
  const tables = await tablesOf(upload, guard, sharedCells);
  if (!tables.some(({ rows }) => rows.some((row) => row.some(Boolean)))) {
    throw fileProblem("unreadable_file", upload.name, "is empty: none of its cells holds anything.");
  }
  return tables;
}
