import { RECENT_ROWS } from "./find-anchors";
import { findForm } from "./find-form";
import { findHeadings, type Heading, type HeadingBand, namesItem } from "./find-headings";
import { isFigure } from "./fit-columns";
import { isLinedUp } from "./geometry";
import { groupRows } from "./group-rows";
import { guessHeadings } from "./guess-headings";
import { isTotalText, placeLines, type Stretch } from "./place-lines";
import { gapBetween, type PrintedLine, textOf } from "./printed-lines";
import { cellsOf } from "./row-cells";

type HeadedStretch = Stretch & { headingLines: PrintedLine[] };

const areSame = (a: Heading[], b: Heading[]) =>
  a.length === b.length &&
  a.every(({ text, left }, index) => text === b[index]?.text && Math.abs(left - b[index].left) < 3);

/** The lines from `at` upwards or downwards that are in the same grid as `heading`. */
function gridFrom(lines: PrintedLine[], at: number, step: 1 | -1, heading: PrintedLine): PrintedLine[] {
  const grid: PrintedLine[] = [];
  for (let line = lines[at]; line?.page === heading.page; line = lines[(at += step)]) {
    const { walls } = line;
    if (heading.walls.length < 4 || !heading.walls.every((x) => walls.some((own) => Math.abs(own - x) < 2)))
      break;
    grid.push(line);
  }
  return grid;
}

const keyOf = (line: PrintedLine) => `${Math.round(line.y)} ${textOf(line).replace(/\s/g, "")}`;

/** The lines that go with each heading. A heading that is repeated, as on each page, carries its table on. */
function stretchesOf(lines: PrintedLine[], bands: HeadingBand[]): HeadedStretch[] {
  const stretches: HeadedStretch[] = [];
  const letterhead = new Set(lines.slice(0, bands[0]?.first).map(keyOf));
  for (const [index, { first, last, headings }] of bands.entries()) {
    const headingLines = lines.slice(first, last + 1);
    const top = lines[first];
    if (!top) continue;
    // A drawing's parts list grows upwards from its headings.
    const above = bands.length === 1 ? gridFrom(lines, first - 1, -1, top) : [];
    const growsUp = above.length > 1 && gridFrom(lines, last + 1, 1, top).length === 0;
    const below = lines.slice(last + 1, bands[index + 1]?.first);
    const body = growsUp
      ? above.toReversed()
      : below.filter((line) => line.page === top.page || !letterhead.has(keyOf(line)));
    const previous = stretches.at(-1);
    if (previous && areSame(previous.headings, headings)) {
      previous.bodies.push(body);
      previous.headingLines.push(...headingLines);
    } else stretches.push({ headings, walls: top.walls, headingLines, bodies: [body] });
  }
  return stretches;
}

/** The lines that have the same text in the same place on several pages. */
function repeatedLines(lines: PrintedLine[]): Set<PrintedLine> {
  const counts = new Map<string, number>();
  for (const key of lines.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return new Set(lines.filter((line) => Number(counts.get(keyOf(line))) > 1));
}

function tableOf(stretch: HeadedStretch, isLoose: boolean, repeated: Set<PrintedLine>) {
  const { columns, placed } = placeLines(stretch, isLoose);
  const rows = groupRows(columns, placed, repeated);
  const read = rows.map((row) => cellsOf(row, columns));
  const taken = new Set(rows.flatMap(({ lines }) => lines));
  const items = rows.filter(
    ({ anchor, lines }) =>
      anchor.count && !anchor.isTotal && (!isLoose || lines.some(({ isNamed }) => isNamed)),
  );
  const narrowest = items.reduce((least, { anchor }) => Math.min(least, anchor.pieces.length), Infinity);
  return {
    items: items.map(({ anchor }) => anchor.printed),
    header: columns.map(({ text }) => text),
    rows: read.map(({ cells }) => cells).filter(({ length }) => length > 0),
    notes: read.flatMap(({ notes }) => notes),
    // A total may share its line with other text.
    lines: [
      ...stretch.headingLines,
      ...[...taken].flatMap(({ printed, isTotal }) => (isTotal && printed.phrases.length > 2 ? [] : printed)),
    ],
    missed: placed
      .filter(
        (line) =>
          !taken.has(line) && line.count && line.isNamed && !line.isProse && !repeated.has(line.printed),
      )
      .filter(({ pieces }) =>
        pieces.some(({ text, column }) => namesItem(columns[column]?.kind ?? null) && /\p{L}{2}/u.test(text)),
      )
      .filter(
        ({ pieces }) =>
          pieces.length >= narrowest && pieces.every(({ text }) => !/:$|\d[./-]\w+[./-]\d/.test(text)),
      )
      .map(({ printed }) => printed),
  };
}

/** The first page whose rows are all those of an earlier page, as when a file holds each party's copy of an order. */
function firstCopy(rows: PrintedLine[]): number | undefined {
  const pages = new Map<number, string>();
  for (const row of rows) pages.set(row.page, `${pages.get(row.page) ?? ""}${textOf(row)}\n`);
  const seen = new Set<string>();
  return [...pages].find(([, text]) => seen.has(text) || !seen.add(text))?.[0];
}

/** Whether a line has words and figures just where a row has them. */
const isSetLikeRow = ({ phrases }: PrintedLine, row: PrintedLine) =>
  phrases.length > 2 &&
  phrases.length === row.phrases.length &&
  phrases.every((own, at) => {
    const other = row.phrases[at];
    return (
      other && isLinedUp(own, other) && isFigure(own.text) === isFigure(other.text) && !isTotalText(own.text)
    );
  });

const asText = (lines: PrintedLine[]) =>
  lines.flatMap((line, index) =>
    gapBetween(lines[index - 1], line) > 2 ? ["", textOf(line)] : textOf(line),
  );

/**
 * The rows of a document's tables, each table under its headings, and the text around them.
 * `missed` has the lines that could be rows, but are out of line with the others or outside the tables.
 */
export function findTables(lines: PrintedLine[]) {
  const repeated = repeatedLines(lines);
  function tablesBy(bands: HeadingBand[], isLoose: boolean) {
    const all = stretchesOf(lines, bands).map((stretch) => tableOf(stretch, isLoose, repeated));
    // Where no quantity is named, a single row may be an address block, unless its headings come again with more.
    const proven = new Set(all.flatMap(({ items, header }) => (items.length > 1 ? String(header) : [])));
    return all.filter(({ items, header }) => items.length > 0 && (!isLoose || proven.has(String(header))));
  }
  let tables = tablesBy(findHeadings(lines, false), false);
  if (tables.length === 0) tables = tablesBy(findHeadings(lines, true), true);
  const isHeaded = tables.length > 0;
  if (tables.length === 0) tables = tablesBy(guessHeadings(lines), true);
  if (tables.length === 0) tables = findForm(lines);
  const inTables = new Set(tables.flatMap((table) => table.lines));
  const outside = lines.filter((line) => !inTables.has(line));
  const items = tables.flatMap((table) => table.items);
  const models = items.slice(0, RECENT_ROWS);
  return {
    rows: tables.flatMap(({ header, rows }, index) =>
      String(header) === String(tables[index - 1]?.header) ? rows : [header, ...rows],
    ),
    text: [...asText(outside), ...tables.flatMap(({ notes }) => notes)],
    isGuessed: !isHeaded && tables.length > 0,
    missed: [
      ...tables.flatMap(({ missed }) => missed),
      ...outside.filter((line) => models.some((row) => isSetLikeRow(line, row))),
    ],
    copiedPage: firstCopy(items),
  };
}
