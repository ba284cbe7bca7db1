// The parser cannot pause, so it runs on a thread of its own. Node loads this file as it is, outside any bundle.
import { read, set_cptable } from "@e965/xlsx";
import * as codePages from "@e965/xlsx/dist/cpexcel.full.mjs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { cellText } from "./cell-text.mjs";

set_cptable(codePages);
// The parser prints a remark on each conditional number format in an .ods file.
console.error = () => {};

const BATCH_ROWS = 1000;
const MAX_ROWS = 1_048_576;
const MAX_COLUMNS = 1000;
/** What lies beyond this many empty columns is a stray value, and no part of the list. */
const STRAY_GAP = 100;

const OPTIONS = { dense: true, cellDates: true, cellNF: true, cellHTML: false, cellFormula: false };

/** The parser does not report which sheets of an .ods file are hidden. */
function hiddenSheetsOf(content) {
  const xml = strFromU8(content, true);
  const styles = xml.matchAll(
    /style:name="([^"]*)"[^<>]{0,300}>\s*<style:table-properties [^<>]{0,300}display="false"/g,
  );
  const hiddenStyles = new Set(Array.from(styles, ([, name]) => name));
  return Array.from(xml.matchAll(/<table:table [^<>]*>/g), ([tag]) =>
    hiddenStyles.has(/style-name="([^"]*)"/.exec(tag)?.[1]),
  );
}

/** Packed again without compression, so that the parser meets no picture, and nothing beyond the declared sizes. */
function repack(bytes) {
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels|bin)$/i.test(name) });
  const content = parts["content.xml"];
  // The parser insists on this part, which the format lets a file leave out.
  if (content) parts["styles.xml"] ??= strToU8("<office:document-styles/>");
  return { data: zipSync(parts, { level: 0 }), hiddenInOds: content && hiddenSheetsOf(content) };
}

/** In XML 2003, the parser takes an empty merged cell for one column unless it has an end tag. */
const withEndTags = (bytes) =>
  Buffer.from(
    strFromU8(bytes).replace(/<((?:\w+:)?Cell) ([^<>]{0,200}MergeAcross[^<>]{0,200})\/>/g, "<$1 $2></$1>"),
  );

function parse(bytes) {
  const first = String.fromCharCode(bytes[0]);
  const { data, hiddenInOds } =
    first === "P" ? repack(bytes) : { data: first === "<" ? withEndTags(bytes) : bytes };
  const buffer = Buffer.from(data.buffer, data.byteOffset, data.length);
  const workbook = read(buffer, { ...OPTIONS, cellText: Boolean(hiddenInOds) });
  return {
    workbook,
    hidden: hiddenInOds ?? workbook.Workbook?.Sheets?.map(({ Hidden }) => Hidden > 0) ?? [],
  };
}

/** The rows that hold something, each with its index. */
function filledRows(sheet) {
  const rows = [];
  const usedColumns = new Set();
  const data = sheet["!data"] ?? [];
  for (const key of Object.keys(data).filter((index) => index >= 0 && index < MAX_ROWS)) {
    const cells = Array.from(data[key].slice(0, MAX_COLUMNS), (cell) => (cell ? cellText(cell) : ""));
    // Lets go of the parser's cells, which take most of the memory.
    data[key] = [];
    cells.length = cells.findLastIndex(Boolean) + 1;
    for (const [column, cell] of cells.entries()) if (cell) usedColumns.add(column);
    if (cells.length > 0) rows.push([Number(key), cells]);
  }
  const columns = [...usedColumns].toSorted((a, b) => a - b);
  const last = columns.find((column, index) => !(columns[index + 1] - column <= STRAY_GAP));
  for (const [, cells] of rows) cells.length = Math.min(cells.length, last + 1);
  return rows;
}

/** Rows travel as JSON in batches, so that the server can take them in a few at a time. */
export default function parseWorkbook(bytes) {
  const { workbook, hidden } = parse(bytes);
  return workbook.SheetNames.map((name, index) => {
    const sheet = workbook.Sheets[name];
    if (!sheet) throw new Error("A sheet is missing or damaged");
    const rows = filledRows(sheet);
    return {
      // An .ods sheet's name is left as XML.
      name: name.replaceAll("&amp;", "&").replaceAll("&apos;", "'"),
      isHidden: hidden[index] ?? false,
      hidesRows: rows.some(([row]) => sheet["!rows"]?.[row]?.hidden),
      merges: (sheet["!merges"] ?? [])
        .filter(({ s, e }) => e.r > s.r)
        .map(({ s, e }) => ({ top: s.r, bottom: e.r, column: s.c })),
      batches: Array.from({ length: Math.ceil(rows.length / BATCH_ROWS) }, (_, batch) =>
        JSON.stringify(rows.slice(batch * BATCH_ROWS, (batch + 1) * BATCH_ROWS)),
      ),
    };
  });
}
