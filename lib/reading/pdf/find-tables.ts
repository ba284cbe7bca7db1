import { findHeadings, type Heading } from "./find-headings";
import { cellsOf, groupRows } from "./group-rows";
import { placeLines } from "./place-lines";
import { gapBetween, type PrintedLine, textOf } from "./printed-lines";

type Stretch = { headings: Heading[]; headingLines: PrintedLine[]; body: PrintedLine[] };

const areSame = (a: Heading[], b: Heading[]) =>
  a.length === b.length &&
  a.every(({ text, left }, index) => text === b[index]?.text && Math.abs(left - b[index].left) < 3);

/** The lines under each heading. A heading that is repeated, as on each page, carries its table on. */
function stretchesOf(lines: PrintedLine[], isLoose: boolean): Stretch[] {
  const stretches: Stretch[] = [];
  const bands = findHeadings(lines, isLoose);
  for (const [index, { first, last, headings }] of bands.entries()) {
    const next = bands[index + 1];
    const repeats = next && areSame(headings, next.headings);
    // What is above the heading on the next page is its letterhead.
    const nextPage = repeats && lines[next.first]?.page !== lines[last]?.page && lines[next.first]?.page;
    const body = lines.slice(last + 1, next?.first).filter(({ page }) => page !== nextPage);
    const headingLines = lines.slice(first, last + 1);
    const previous = stretches.at(-1);
    if (previous && areSame(previous.headings, headings)) {
      previous.body.push(...body);
      previous.headingLines.push(...headingLines);
    } else stretches.push({ headings, headingLines, body });
  }
  return stretches;
}

function tableOf({ headings, headingLines, body }: Stretch) {
  const layout = placeLines(body, headings, headingLines[0]?.walls ?? []);
  const rows = groupRows(layout);
  const read = rows.map((row) => cellsOf(row, layout.columns));
  const inRows = new Set(rows.flatMap(({ lines }) => lines));
  return {
    items: rows.filter(({ anchor }) => anchor.count && !anchor.isTotal).length,
    rows: [layout.columns.map(({ text }) => text), ...read.map(({ cells }) => cells)],
    notes: read.flatMap(({ notes }) => notes),
    lines: [
      ...headingLines,
      ...body.filter((_, index) => layout.placed.slice(index, index + 1).some((line) => inRows.has(line))),
    ],
  };
}

const asText = (lines: PrintedLine[]) =>
  lines.flatMap((line, index) =>
    gapBetween(lines[index - 1], line) > 2 ? ["", textOf(line)] : textOf(line),
  );

/** The rows of a document's tables, each table under its headings, and the text around them. */
export function findTables(lines: PrintedLine[]): { rows: string[][]; text: string[] } {
  const tablesBy = (isLoose: boolean) =>
    stretchesOf(lines, isLoose)
      .map(tableOf)
      .filter(({ items }) => items > Number(isLoose));
  const headed = tablesBy(false);
  const tables = headed.length > 0 ? headed : tablesBy(true);
  const inTables = new Set(tables.flatMap((table) => table.lines));
  return {
    rows: tables.flatMap(({ rows }) => rows),
    text: [...asText(lines.filter((line) => !inTables.has(line))), ...tables.flatMap(({ notes }) => notes)],
  };
}
