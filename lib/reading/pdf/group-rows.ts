import { isKnownUnit } from "@/lib/domain/units";
import { isDetail } from "../words/details";
import { namesItem } from "./find-headings";
import { type Column, isFigure } from "./fit-columns";
import { middle, shared, type Span } from "./geometry";
import type { Placed } from "./place-lines";
import { gapBetween, isRuledAbove } from "./printed-lines";

/** A row's lines. The anchor is the one with its quantity or its line number. */
export type Row = { anchor: Placed; lines: Placed[] };
type Layout = { columns: Column[]; placed: Placed[]; ruledAt: number };

/** Gaps from baseline to baseline, in ems. */
const WRAPPED_GAP = 1.5;
const DETAIL_GAP = 2.3;
const DETACHED_GAP = 4;

const PAGE_NUMBER = /^(?:page|seite|p[aá]gina)\W{0,3}\d|^continued|^\d+ of \d+$/i;
const LINE_NUMBER = /^\d{1,6}(?:\.\d{0,3})?[a-z)]?$/i;

const isLinedUp = (a: Span, b: Span) =>
  [a.left - b.left, a.right - b.right, middle(a) - middle(b)].some((offset) => Math.abs(offset) < 3);
const filledIn = ({ cells }: Placed) => cells.filter(Boolean).length;

/** The column that numbers the rows, or -1. */
function numberingColumn({ columns, placed }: Layout): number {
  return columns.slice(0, 2).findIndex(({ kind }, index) => {
    const numbers = placed.flatMap(({ cells, count }) => (count && cells[index]) || []);
    const [first = "", second] = numbers;
    const rises = Number(first) <= 10 && (second === undefined || Number(second) > Number(first));
    const mayNumber = kind === "name" || kind === "number" || kind === "part" || kind === null;
    return LINE_NUMBER.test(first) && (kind === "line" || (mayNumber && rises));
  });
}

/** Lines with a quantity. After a total, a wide gap or a page break, one must also look like the rows before it. */
function findAnchors({ placed, columns }: Layout, numberAt: number): Set<Placed> {
  const anchors: Placed[] = [];
  const amountAt = columns.findLastIndex(({ kind }) => kind === "money");
  let [isClosed, isDetached] = [false, false];
  for (const [index, line] of placed.entries()) {
    const { count, cells } = line;
    const [first] = anchors;
    isClosed ||= line.isTotal && first !== undefined;
    isDetached ||= gapBetween(placed[index - 1], line) > DETACHED_GAP;
    if (!count || line.isTotal) continue;
    // A delivery schedule repeats the quantity under its row, with neither a line number nor an amount.
    const isSchedule =
      [numberAt, amountAt].every((at) => first?.cells[at] && !cells[at]) &&
      line.pieces.some(({ text }) => /\d[./-]\w+[./-]\d/.test(text));
    const resembles = (row: Placed) =>
      row.count &&
      isLinedUp(row.count, count) &&
      row.pieces.filter((piece) =>
        line.pieces.some((own) => own.column === piece.column && isLinedUp(own, piece)),
      ).length >= Math.max(2, row.pieces.length * (isClosed ? 0.6 : 0.4));
    const isInPlace = first ? !(isClosed || isDetached) || anchors.slice(-20).some(resembles) : true;
    // A quantity that is centred beside wrapped cells has a line to itself.
    const isBeside = [gapBetween(placed[index - 1], line), gapBetween(line, placed[index + 1])].some(
      (gap) => gap < 1,
    );
    const isCentred = isBeside && anchors.slice(-20).some((row) => row.count && isLinedUp(row.count, count));
    if (isSchedule || !(isInPlace || (isCentred && !isClosed))) continue;
    anchors.push(line);
    isClosed = isDetached = false;
  }
  return new Set(anchors);
}

/** Gathers a table's lines into rows. A line that is in none is a page header, a footer, a note or the like. */
export function groupRows(layout: Layout): Row[] {
  const { columns, placed, ruledAt } = layout;
  const numberAt = numberingColumn(layout);
  const counted = findAnchors(layout, numberAt);
  const anchorIndexes = placed.flatMap((line, index) => (counted.has(line) ? index : []));
  const stretches = anchorIndexes
    .slice(1)
    .map((to, at) => placed.slice((anchorIndexes[at] ?? 0) + 1, to + 1));
  const isRuled = (line: Placed) => isRuledAbove(line, ruledAt);
  const hasRuledRows = stretches.filter((lines) => lines.some(isRuled)).length > stretches.length * 0.7;
  const gapAbove = new Map(placed.map((line, index) => [line, gapBetween(placed[index - 1], line)]));
  const gapOf = (line?: Placed) => (line && gapAbove.get(line)) ?? Infinity;
  /** The gap between rows of one line. */
  const pitch = stretches.reduce(
    (least, [line, more]) => Math.min(least, more ? Infinity : gapOf(line)),
    Infinity,
  );
  const firstFilled = columns.findIndex((_, at) => [...counted].some(({ cells }) => cells[at]));
  const isNamed = ({ pieces }: Placed) =>
    pieces.some(({ column }) => namesItem(columns[column]?.kind ?? null));
  const isNumbered = ({ cells }: Placed) => LINE_NUMBER.test(cells[numberAt] ?? "");
  const fitsColumns = ({ pieces }: Placed) =>
    pieces.every((piece) => columns.filter((column) => shared(column, piece) > 2).length < 3);
  const isFurniture = (line: Placed) =>
    line.isTotal || line.pieces.length === 0 || line.pieces.some(({ text }) => PAGE_NUMBER.test(text));

  /** Whether `line` is more of `anchor`'s row, across `gap` and any rule at the top of `lower`. */
  function belongs(line: Placed, { anchor, lines }: Row, lower: Placed): boolean {
    const gap = gapOf(lower);
    if (isFurniture(line) || (isNumbered(line) && lines.some(isNumbered))) return false;
    if (isRuled(lower))
      return (
        lower === line &&
        isNumbered(anchor) &&
        gap < DETACHED_GAP &&
        filledIn(line) === 1 &&
        isNamed(line) &&
        /\d/.test(line.cells.join())
      );
    if (gap < 1 || (hasRuledRows && line.walls.length > 2 && gap < Infinity)) return true;
    if (gap > DETAIL_GAP) return false;
    if (!line.cells[firstFilled] || numberAt >= 0 || !lines.some(isNamed)) return true;
    const hasOwnCode =
      filledIn(line) > 1 &&
      columns[firstFilled]?.kind === "part" &&
      /^\S*\d\S*$/.test(line.cells[firstFilled]) &&
      !anchor.cells[firstFilled]?.endsWith("-");
    return pitch < Infinity ? gap < Math.min(pitch * 0.95, WRAPPED_GAP) : gap < WRAPPED_GAP && !hasOwnCode;
  }

  /** How many of the lines between two anchors come before the start of the lower one's row. */
  function cutBetween(upper: Placed | undefined, between: Placed[], lower: Placed): number {
    const lines = [...between, lower];
    const ruled = lines.findLastIndex((line) => isRuled(line) || gapOf(line) === Infinity);
    if (ruled >= 0 && hasRuledRows && isRuled(lines[ruled] ?? lower)) return ruled;
    const opening = Math.max(0, ruled, lines.length - 8);
    const gaps = lines.map((line, index) => (index < opening ? 0 : index === ruled ? Infinity : gapOf(line)));
    const own = between.findLastIndex(isNumbered);
    if (own >= opening && !isNumbered(lower)) return own;
    // A row that is centred or set on its foot starts after a gap that is wider than those inside it.
    const start = gaps.findLastIndex((gap, index) => {
      const inside = gaps.slice(index + 1);
      return inside.length > 0 && inside.every((each) => each < WRAPPED_GAP && each * 1.08 < gap);
    });
    const widest = gaps.lastIndexOf(Math.max(...gaps));
    const isWrapped = (line: Placed) =>
      !isNamed(lower) ||
      gapOf(lower) < 1 ||
      line.pieces.every((piece) =>
        lower.pieces.some(({ font, column }) => column === piece.column && font === piece.font),
      );
    const cut =
      gaps.slice(widest + 1).every((gap) => gap < WRAPPED_GAP) && start >= 0
        ? Math.min(widest, start)
        : start;
    const isEvenTop = gaps[cut] === Infinity && isNamed(lower) && gapOf(lower) > pitch * 0.95;
    if (cut >= 0 && !isEvenTop && between.slice(cut).every(isWrapped)) return cut;
    // Evenly spaced lines go with the row that they were drawn in the middle of.
    const drawn = ({ pieces }: Placed) => pieces.map(({ order }) => order);
    const isInLower = (line: Placed) =>
      line.page === lower.page &&
      Math.min(...drawn(line)) > Math.min(...drawn(lower)) &&
      Math.max(...drawn(line)) < Math.max(...drawn(lower)) &&
      (upper?.page !== line.page || Math.min(...drawn(line)) > Math.max(...drawn(upper)));
    return between.findLastIndex((line) => !isInLower(line)) + 1;
  }

  /** An item without a quantity, which the rep is asked about. */
  function standsAlone(line: Placed, isAmongRows: boolean): boolean {
    if (isFurniture(line) || !isNamed(line) || !fitsColumns(line)) return false;
    if (line.pieces.some(({ text }) => text.endsWith(":") || isDetail(text)) && !isNumbered(line))
      return false;
    const recent = rows.slice(-20).map(({ anchor }) => anchor);
    const models = recent.length > 0 ? recent : [...counted].slice(0, 5);
    const linedUp = line.pieces.filter((piece) =>
      models.some(({ pieces }) =>
        pieces.some(
          (other) => other.column === piece.column && other.font === piece.font && isLinedUp(other, piece),
        ),
      ),
    );
    const isComplete = numberAt < 0 || isNumbered(line);
    return isAmongRows && isComplete && linedUp.length >= line.pieces.length * 0.6;
  }

  const rows: Row[] = [];
  let from = 0;
  for (const index of [...anchorIndexes, placed.length]) {
    const [between, lower] = [placed.slice(from, index), placed[index]];
    let open = rows.at(-1);
    const cut = lower ? cutBetween(open?.anchor, between, lower) : between.length;
    let isAmongRows = true;
    for (const [at, line] of between.slice(0, cut).entries()) {
      const opensPage = gapOf(line) === Infinity;
      const isNear = gapOf(line) < Math.max(DETACHED_GAP, pitch < Infinity ? pitch * 1.2 : 0);
      const leadsRow = lower?.page === line.page && cut - at < 3;
      isAmongRows = leadsRow || (isAmongRows && (isNear || isNumbered(line)) && !line.isTotal);
      const runsOver =
        opensPage &&
        leadsRow &&
        !line.cells[firstFilled] &&
        filledIn(line) === 1 &&
        isNamed(line) &&
        standsAloneAsText(line, open);
      if (open && (runsOver || belongs(line, open, line))) open.lines.push(line);
      else if (standsAlone(line, isAmongRows)) rows.push((open = { anchor: line, lines: [line] }));
      else {
        open = undefined;
        if (line.isTotal && line.pieces.some(({ text }) => /\d/.test(text)))
          rows.push({ anchor: line, lines: [line] });
      }
    }
    if (!lower) break;
    const row = { anchor: lower, lines: [lower] };
    let next = lower;
    for (const line of between.slice(cut).toReversed()) {
      if (isFurniture(line) || isRuled(next)) break;
      row.lines.unshift((next = line));
    }
    rows.push(row);
    from = index + 1;
  }
  return rows;
}

const standsAloneAsText = ({ pieces: [piece] }: Placed, row?: Row) =>
  row?.lines.some(({ pieces }) =>
    pieces.some((other) => piece && other.font === piece.font && isLinedUp(other, piece)),
  );

/** A row's cells, with wrapped text made whole. `notes` is what lies under a row and is no part of a cell. */
export function cellsOf({ anchor, lines }: Row, columns: Column[]): { cells: string[]; notes: string[] } {
  const cells = columns.map(() => "");
  const notes: string[] = [];
  const describedAt = columns.findIndex(({ kind }) => kind === "description");
  for (const line of lines) {
    if (line !== anchor && line.pieces.slice(0, 1).some(({ text }) => isDetail(text))) {
      notes.push(line.cells.filter(Boolean).join(" "));
      continue;
    }
    for (const { text, column, words } of line.pieces) {
      const kind = columns[column]?.kind;
      const own = anchor.cells[column] ?? "";
      const holdsFigure = kind === "quantity" || kind === "money" || kind === "line" || isFigure(own);
      const isProse = words.length > 1 && !isFigure(text);
      const isExtra = line !== anchor && (holdsFigure || kind === "unit" || kind === "date");
      const isWanted =
        !isExtra || (kind === "quantity" && isKnownUnit(text)) || (!own && !cells[column] && !isProse);
      const describes =
        line !== anchor &&
        isProse &&
        (isExtra ? column < describedAt || namesItem(kind ?? null) : kind === "part" && own !== "");
      const at =
        describes && describedAt >= 0 ? describedAt : isWanted || namesItem(kind ?? null) ? column : -1;
      const before = cells[at];
      if (before === undefined) notes.push(text);
      else cells[at] = `${before}${!before || /\w-$/.test(before) ? "" : " "}${text}`;
    }
  }
  return { cells, notes };
}
