import { Readable } from "node:stream";
import { CsvError, parse, type Info } from "csv-parse";
import { parse as parseRow } from "csv-parse/sync";
import { cleanText } from "@/lib/platform/process/text";
import { fileProblem } from "./file-kind";
import { inChunks } from "./in-chunks";
import type { RowGuard, Table } from "./upload";

const SAMPLE_LENGTH = 32_768;
const SHEET_ROWS = 1_048_576;
const BLANK_ROW: string[] = [];

/** In order of preference: a comma also turns up in descriptions and decimals, and a bar in price breaks. */
const DELIMITERS = ["\t", ";", ",", "|"];
const DECLARED_DELIMITER = /^"?sep=(.)"?(?=[\r\n])/i;
const QUOTED_CELL = /(^|[\t;,|]) ?"(?:[^"]|"")*"/gm;

/** The delimiter that splits the most rows, and into the same number of cells. */
function findDelimiter(text: string): string {
  const lines = text
    .trimStart()
    .slice(0, SAMPLE_LENGTH)
    .replace(QUOTED_CELL, "$1")
    .split(/[\r\n]+/, 200);
  const score = (delimiter: string) => {
    const widths = lines.map((line) => line.split(delimiter).length).filter((width) => width > 1);
    return (
      widths.length + Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length))
    );
  };
  return DELIMITERS.reduce((best, delimiter) => (score(delimiter) > score(best) ? delimiter : best));
}

/** Exporters write ="007412" or '007412 so that a spreadsheet keeps the zeros, and '-40 so that it sees no formula. */
const cellText = (cell: string) =>
  cleanText(cell)
    .trim()
    .replace(/^="(.*)"$|^'(\d[\d-]*$|[-+=@])/, "$1$2")
    .trim();

/** A spreadsheet that expects another separator keeps each row in one cell, and saves it in quotes if it has any. */
function unwrapRow(record: string[], delimiter: string): string[] {
  const [only = ""] = record;
  if (record.length > 1 || !(only.includes(`${delimiter}"`) || only.includes(`"${delimiter}`))) return record;
  try {
    return parseRow(only, { delimiter, record_delimiter: "\0" })[0] ?? record;
  } catch {
    return record;
  }
}

export async function readDelimited(name: string, text: string, guard?: RowGuard): Promise<Table> {
  const delimiter = DECLARED_DELIMITER.exec(text)?.[1] ?? findDelimiter(text);
  const records: AsyncIterable<{ record: string[]; info: Info }> = Readable.from(
    inChunks(Buffer.from(text.replace(DECLARED_DELIMITER, ""))),
  ).pipe(
    parse({
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      // The parser is slow on rows of another length, so blank lines are only counted.
      skip_empty_lines: true,
      info: true,
      ltrim: delimiter !== "\t",
    }),
  );
  const rows: string[][] = [];
  let filledRows = 0;
  try {
    for await (const { record, info } of records) {
      const rowNumber = info.records + info.empty_lines;
      const cells = unwrapRow(record, delimiter).map(cellText);
      const isFilled = cells.some(Boolean);
      if (isFilled) guard?.(++filledRows);
      if (rowNumber > SHEET_ROWS) {
        throw fileProblem(
          "unreadable_file",
          name,
          "has more rows than a spreadsheet holds. Send a shorter list.",
        );
      }
      while (rows.length < rowNumber - 1) rows.push(BLANK_ROW);
      rows.push(isFilled ? cells : BLANK_ROW);
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + Number(error.empty_lines) + 1;
    const cause = `is cut short or damaged: a quotation mark in row ${row} is never closed. Save it again, and send the new copy.`;
    throw fileProblem("unreadable_file", name, cause);
  }
  if (delimiter === ",") return { name, rows, format: "commas" };
  return delimiter === ";" ? { name, rows, format: "semicolons" } : { name, rows };
}
