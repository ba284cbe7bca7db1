import { stripVTControlCharacters } from "node:util";
import { ProblemError } from "@/lib/platform/http/errors";
import { cleanText } from "@/lib/platform/process/text";
import { decodeText } from "./files/decode-text";
import { extensionOf, fileKind, fileProblem } from "./files/file-kind";
import { mergesOfSeparateItems } from "./files/merged-cells";
import { readDelimited } from "./files/read-delimited";
import { htmlToText } from "./files/read-html";
import { isMime, readMail, type Mail } from "./files/read-mail";
import { readPdf } from "./files/read-pdf";
import { readTables, wholeHtml } from "./files/read-tables";
import { wordToHtml } from "./files/read-word";
import type { Table, Upload } from "./files/upload";
import { guardRows } from "./list";
import type { ShipTo } from "./mail/find-ship-to";
import { unstackCells } from "./mail/unstack-cells";
import { isTotalLabel } from "./tables/skip-reason";

/** A sheet of cells, or lines of text. `file` is the same for the sheets of one workbook. `around` is the rest of a printed table's pages, and `shipTos` what a PDF gives as delivery addresses. */
export type Sheet = { name: string; file: string; shipTos?: ShipTo[] } & (
  { table: Table; around?: string[] } | { lines: string[]; isPrinted?: boolean }
);

/** `failures` says why each attachment that gave no sheet could not be read. `doubts` say where lines may be lost or unwanted. */
type Opened = { sheets: Sheet[]; failures: ProblemError[]; doubts: string[]; notices: string[] };

const MAX_ATTACHMENTS = 20;
const MAX_NESTED_MESSAGES = 3;

const opened = (sheets: Sheet[], doubts: string[] = []): Opened => ({
  sheets,
  failures: [],
  doubts,
  notices: [],
});

/** With runs of blank lines cut to one, once they have shown which cells of a table are empty. */
export function textLines(text: string): string[] {
  const plain = stripVTControlCharacters(text);
  const written = cleanText(plain.replace(/[\v\f\u0085\u2028\u2029]/g, "\n")).split(/\r\n?|\n/);
  const everyLine = unstackCells(written);
  const isFilled = (index: number) => /\S/.test(everyLine[index] ?? "");
  return everyLine.filter((_, index) => isFilled(index) || isFilled(index - 1));
}

export const openText = (text: string, name: string) =>
  opened([{ name, file: name, lines: textLines(text) }]);

async function openMail(
  { from, subject, body, attachments }: Mail,
  name: string,
  depth: number,
): Promise<Opened> {
  const oneLine = (text: string) => text.replace(/\s+/g, " ");
  const mail = openText(`From: ${oneLine(from)}\nSubject: ${oneLine(subject)}\n\n${body}`, name);
  for (const [index, attachment] of attachments.entries()) {
    if (index === MAX_ATTACHMENTS || depth === MAX_NESTED_MESSAGES) {
      mail.doubts.push(
        `${attachments.length - index} more attachments were not read. Send them by themselves.`,
      );
      break;
    }
    try {
      const { sheets, failures, doubts, notices } = await openUpload(attachment, depth + 1);
      mail.sheets.push(...sheets.map((sheet) => ({ ...sheet, file: `${index}/${sheet.file}` })));
      mail.failures.push(...failures);
      mail.doubts.push(...doubts);
      mail.notices.push(...notices);
    } catch (error) {
      if (!(error instanceof ProblemError) || error.code === "limit_exceeded") throw error;
      mail.failures.push(error);
    }
  }
  return mail;
}

/**
 * A download that broke off has no last line break, and a short row after rows that are all whole.
 * A list that is typed by hand may end so too, in a total or a note, and is not refused.
 */
function checkEnding(text: string, { name, rows }: Table): Partial<Opened> {
  const last = rows.at(-1) ?? [];
  const widths = rows.slice(0, -1).flatMap(({ length }) => (length > 1 ? length : []));
  const isShort = widths.length > 1 && widths.every((width) => width === widths[0] && width > last.length);
  if (/[\r\n]$/.test(text) || last.length === 0 || !isShort) return {};
  const cause = `cut short: it ends in the middle of row ${rows.length}.`;
  if (last.some(isTotalLabel)) return { notices: [`${name} may be ${cause}`] };
  if (last.length === 1) return { doubts: [`${name} may be ${cause}`] };
  throw fileProblem("unreadable_file", name, `is ${cause} Save it again, and send the new copy.`);
}

async function openTables(upload: Upload, name: string, depth: number): Promise<Opened> {
  const tables = await readTables(upload, guardRows, mergesOfSeparateItems);
  return opened(
    tables.map((table) => ({ name: depth > 0 ? `${name}: ${table.name}` : table.name, file: name, table })),
    tables.some(({ hidesRows }) => hidesRows)
      ? [`${name} has hidden rows, which were read like the others. Check that they are wanted.`]
      : [],
  );
}

/** Turns a file into sheets: a workbook's own, a PDF's text, or a message and then its attachments. */
export async function openUpload(upload: Upload, depth = 0): Promise<Opened> {
  const name = cleanText(upload.name.slice(0, 120));
  const extension = extensionOf(upload.name);
  switch (fileKind(upload)) {
    case "workbook":
      return openTables(upload, name, depth);
    case "word":
      return openText(await htmlToText(await wordToHtml(upload, guardRows)), name);
    case "html":
      if (extension === "xls") return openTables(upload, name, depth);
      return openText(await htmlToText(wholeHtml(upload), guardRows), name);
    case "pdf": {
      const { rows, text, warnings, shipTos } = await readPdf(upload);
      const content =
        rows.length > 0 ? { table: { name, rows }, around: text } : { lines: text, isPrinted: true };
      return opened(
        [{ name, file: name, shipTos, ...content }],
        warnings.map((warning) => `${name} ${warning}`),
      );
    }
    case "outlook":
      return openMail(await readMail(upload, guardRows), name, depth);
    case "text": {
      const text = decodeText(upload.bytes);
      if (isMime(text) || (extension === "eml" && /^[\w-]+:/.test(text)))
        return openMail(await readMail(upload, guardRows), name, depth);
      if (!["csv", "tsv", "xls"].includes(extension)) return openText(text, name);
      const table = await readDelimited(name, text, guardRows);
      return { ...opened([{ name, file: name, table }]), ...checkEnding(text, table) };
    }
  }
}
