import { type BookType, utils, type WorkBook, write } from "@e965/xlsx";
import { stringify } from "csv-stringify/sync";
import { strToU8, zipSync } from "fflate";
import { eml, integers, outlookFile, packedRtf, pdf, tnef, tnefProperty, unicode } from "./documents";
import { file } from "./reading";

export type Rows = (string | number | null)[][];
type Saver = (rows: Rows) => ReturnType<typeof file> | Promise<ReturnType<typeof file>>;

const BOOK_TYPES = { xlsx: "xlsx", xlsb: "xlsb", xls: "biff8", ods: "ods", xml: "xlml" } satisfies Record<
  string,
  BookType
>;
export type Extension = keyof typeof BOOK_TYPES;
export const WORKBOOK_EXTENSIONS: Extension[] = ["xlsx", "xlsb", "xls", "ods", "xml"];

/** The writer is very slow with shared strings in the binary formats. */
export const saveBook = (book: WorkBook, extension: Extension) =>
  file(
    `list.${extension}`,
    write(book, {
      type: "buffer",
      bookType: BOOK_TYPES[extension],
      bookSST: extension === "xlsx",
      compression: true,
    }),
  );

export const bookOf = (rows: Rows) => utils.book_new(utils.aoa_to_sheet(rows), "List");

export const zipOf = (name: string, parts: Record<string, string>) =>
  file(name, zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));

const escaped = (cell: Rows[0][0]) =>
  String(cell ?? "")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;");

const markup = (rows: Rows, row: (cells: string) => string, cell: (text: string) => string) =>
  rows.map((cells) => row(cells.map((value) => cell(escaped(value))).join(""))).join("");

export const htmlOf = (rows: Rows) =>
  `<html><body><table>${markup(
    rows,
    (cells) => `<tr>${cells}</tr>\n`,
    (text) => `<td>${text}</td>`,
  )}</table></body></html>`;

export const wordParagraph = (text: string) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
export const wordTable = (rows: Rows) =>
  `<w:tbl>${markup(
    rows,
    (cells) => `<w:tr>${cells}</w:tr>`,
    (text) => `<w:tc>${wordParagraph(text)}</w:tc>`,
  )}</w:tbl>`;
export const docx = (body: string) =>
  zipOf("list.docx", {
    "word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
  });

export const ods = (tables: string, styles = "") =>
  zipOf("list.ods", {
    "META-INF/manifest.xml": "<manifest:manifest/>",
    "content.xml": `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:spreadsheet>${tables}</office:spreadsheet></office:body></office:document-content>`,
  });

const rtfText = (text: string) => text.replace(/[^\0-~]/g, (character) => `\\u${character.charCodeAt(0)}?`);

const richText = (rows: Rows) =>
  `{\\rtf1\\ansi\\ansicpg1252{\\fonttbl{\\f0 Arial;}}{\\info{\\author 9 x PB-2210}}${rows
    .map(
      (row) =>
        `\\trowd ${row.map((cell) => `\\pard\\intbl ${rtfText(String(cell ?? ""))}\\cell `).join("")}\\row `,
    )
    .join("")}\\pard\\par}`;

const htmlInRtf = (rows: Rows) =>
  `{\\rtf1\\ansi\\fromhtml1 ${rtfText(htmlOf(rows)).replace(/<[^>]+>/g, "{\\*\\htmltag0 $&}")}}`;

export const stacked = (rows: Rows, between: string) =>
  ["Please quote:", ...rows.flat().map((cell) => cell ?? ""), "Thanks"].join(between);

const withRtfBody = (rtf: string) => outlookFile({ "1000001F": unicode(" "), "10090102": packedRtf(rtf) });
const savedBook =
  (extension: Extension): Saver =>
  (rows) =>
    saveBook(bookOf(rows), extension);

/** What both a request and a catalog may be. */
export const SPREADSHEETS: Record<string, Saver> = {
  csv: (rows) => file("list.csv", stringify(rows)),
  ...Object.fromEntries(WORKBOOK_EXTENSIONS.map((extension) => [extension, savedBook(extension)])),
  "XML named .xls": (rows) => file("list.xls", saveBook(bookOf(rows), "xml").bytes),
  "HTML named .xls": (rows) => file("list.xls", htmlOf(rows)),
  "UTF-16 text named .xls": (rows) =>
    file("list.xls", unicode(`\ufeff${stringify(rows, { delimiter: "\t" })}`)),
  html: (rows) => file("list.html", htmlOf(rows)),
  mhtml: (rows) =>
    file("list.mhtml", eml("", [{ type: "text/html; charset=utf-8", content: htmlOf(rows) }]).bytes),
  rtf: (rows) => file("list.rtf", richText(rows)),
  docx: (rows) => docx(wordTable(rows)),
};

/** What only a request may be. */
export const MESSAGES: Record<string, Saver> = {
  pdf: (rows) =>
    pdf(
      rows.map((row) => row.map((cell) => String(cell ?? ""))),
      [50, 110, 260, 60],
    ),
  eml: (rows) => eml("Spares", [{ type: "text/html; charset=utf-8", content: htmlOf(rows) }]),
  "msg with HTML in RTF": (rows) => withRtfBody(htmlInRtf(rows)),
  "msg in Rich Text": (rows) => withRtfBody(richText(rows)),
  "msg in plain text": (rows) => outlookFile({ "1000001F": unicode(stacked(rows, "\r\n\r\n")) }),
  "winmail.dat": (rows) =>
    tnef([[0x00069003, Buffer.concat([integers(1), tnefProperty(0x10090102, packedRtf(richText(rows)))])]]),
};
