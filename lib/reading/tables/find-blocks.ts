import { takeTurns } from "@/lib/platform/process/take-turns";
import { readDelimited } from "../files/read-delimited";
import type { Table } from "../files/upload";
import { nearest } from "../pdf/geometry";
import { unstackCells } from "../mail/unstack-cells";
import { namesQuantity } from "./find-sections";
import { headerKind } from "./header-names";
import { isTotalLabel } from "./skip-reason";
import { unstackFields } from "./unstack";

/** A stretch of text, with its cells if it is laid out as a table. */
type Block = { lines: string[]; table: Table | null; hasHeader: boolean };

const RULE = /^[\s|+:=_-]*$/;
const SALUTATION = /^(?:thanks|thank you|regards|best|cheers|kind regards)[, ]/i;
const MARKER_THEN_TAB = /^ {0,9}(?:[•·▪◦o*\uf0b7-]|\d{1,3}[.)])?\t[^\t]*$/;

const splitOn = (delimiter: string) => (line: string) =>
  line.split(delimiter).map((cell) => cell.trim().replace(/^"([^"]*)"$/, "$1"));
const splitOnBars = (line: string) => splitOn("|")(line.trimEnd().replace(/^ {0,2}\||\|$/g, ""));
const splitOnSpaces = (line: string) => line.trim().split(/ {2,}/);

type Layout = { fits: (line: string) => boolean; split: (line: string) => string[]; isDelimited: boolean };

const TABS: Layout = {
  fits: (line) => line.includes("\t") && !MARKER_THEN_TAB.test(line),
  split: splitOn("\t"),
  isDelimited: true,
};
const LAYOUTS: Layout[] = [
  { ...TABS, fits: (line) => line.includes("\t") },
  { fits: (line) => line.includes("|"), split: splitOnBars, isDelimited: false },
  { fits: (line) => line.includes(";"), split: splitOn(";"), isDelimited: true },
  { fits: (line) => line.includes(","), split: splitOn(","), isDelimited: true },
  { fits: (line) => /\S {2,}\S/.test(line), split: splitOnSpaces, isDelimited: false },
];

function isHeader(line: string, { fits, split }: Layout): boolean {
  if (line.length > 1000 || !fits(line)) return false;
  const readsAsSentence = !line.includes("\t") && /\d|\b(?:please|we|i|you|the)\b/i.test(line);
  return !readsAsSentence && namesQuantity(split(line));
}

/** A table runs on over blank rows and lone headings, for as long as its rows resume. */
function endOfTable(lines: string[], start: number, fits: Layout["fits"]): number {
  let end = start + 1;
  for (let index = end, strays = 0; index < lines.length && strays <= 1; index++) {
    const line = lines[index] ?? "";
    if (fits(line)) [end, strays] = [index + 1, 0];
    else if (!RULE.test(line)) strays++;
  }
  return end;
}

/** Text that is lined up with spaces has no empty cells, so a short row's cells go under the nearest headers. */
function alignedCells(line: string, header: string): string[] {
  const phrasesOf = (row: string) =>
    [...row.matchAll(/\S+(?: \S+)*/g)].map(({ 0: text, index }) => ({
      text,
      left: index,
      right: index + text.length,
    }));
  const [columns, phrases] = [phrasesOf(header), phrasesOf(line)];
  // A full first column leaves only one space before the second.
  const [first] = phrases;
  const second = columns[1]?.left ?? 0;
  const opening = line.slice(0, second);
  if (first && phrases.length !== columns.length && first.right > second && /^ *\d+ $/.test(opening))
    phrases.splice(0, 1, ...phrasesOf(opening), {
      ...first,
      text: line.slice(second, first.right),
      left: second,
    });
  if (phrases.length === columns.length) return phrases.map(({ text }) => text);
  const owners = phrases.map((phrase) => nearest(columns, phrase));
  return columns.map((column) =>
    phrases.flatMap(({ text }, at) => (owners[at] === column ? text : [])).join(" "),
  );
}

/** A description that is too long for its column runs on in a row with no first cell and no quantity. */
function unwrapRows([header = [], ...rows]: string[][]): string[][] {
  const quantityAt = header.findIndex((cell) => headerKind(cell) === "quantity");
  const joined: string[][] = [];
  for (const row of rows) {
    const above = joined.at(-1);
    const isRest =
      above?.[quantityAt] && row.some(Boolean) && !row[0] && !row[quantityAt] && !row.some(isTotalLabel);
    if (isRest) joined[joined.length - 1] = above.map((cell, index) => `${cell} ${row[index] ?? ""}`.trim());
    else joined.push(row);
  }
  return [header, ...joined];
}

async function tableOf(lines: string[], layout: Layout): Promise<Table> {
  const filled = lines.map((line) => (RULE.test(line) ? "" : line));
  const rows = filled.map((line) =>
    layout.split === splitOnSpaces ? alignedCells(line.slice(0, 2000), lines[0] ?? "") : layout.split(line),
  );
  const plain = { name: "", rows: layout.isDelimited ? rows : unwrapRows(rows) };
  // Typed text is never cut short, so a quotation mark that is left open is an inch mark or a slip.
  return layout.isDelimited ? readDelimited("", filled.join("\n")).catch(() => plain) : plain;
}

/** Separates tables from the text around them. Tabs always make a table, and other layouts only under a header. */
export async function findBlocks(text: string[]): Promise<Block[]> {
  const lines = unstackFields(unstackCells(text));
  const giveWay = takeTurns();
  const blocks: Block[] = [];
  for (let index = 0; index < lines.length;) {
    await giveWay();
    const line = lines[index] ?? "";
    const headed = LAYOUTS.find((layout) => isHeader(line, layout));
    const layout = headed ?? (TABS.fits(line) ? TABS : null);
    const previous = blocks.at(-1);
    if (!layout) {
      if (previous && !previous.table) previous.lines.push(line);
      else blocks.push({ lines: [line], table: null, hasHeader: false });
      index++;
      continue;
    }
    const width = headed ? Math.max(2, headed.split(line).length - 2) : 0;
    const isRow = (row: string) =>
      headed
        ? (headed.split === splitOnSpaces && row.search(/\S/) > line.search(/\S/) + 3 && !RULE.test(row)) ||
          (headed.fits(row) &&
            (row.includes("\t") || (headed.split(row).length >= width && !SALUTATION.test(row.trim()))))
        : TABS.fits(row) && !isHeader(row, TABS);
    const rows = lines.slice(index, endOfTable(lines, index, isRow));
    blocks.push({ lines: rows, table: await tableOf(rows, layout), hasHeader: headed !== undefined });
    index += rows.length;
  }
  return blocks;
}
