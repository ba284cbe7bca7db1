import { isLink } from "../tables/column-content";
import { moneyKind } from "../tables/header-names";
import { isDetail } from "../words/details";
import { DETACHED_GAP, findAnchors, hasPieceLike, numbering, RECENT_ROWS } from "./find-anchors";
import { type Column, isAmount } from "./fit-columns";
import type { Piece, Placed } from "./place-lines";
import type { PrintedLine } from "./printed-lines";

/** A row's lines. The anchor is the one with its quantity, or else its first. */
export type Row = { anchor: Placed; lines: Placed[] };

/** Gaps from baseline to baseline, in ems. Lines closer than 1 are in cells that are centred beside each other. */
const WRAPPED_GAP = 1.5;
const DETAIL_GAP = 2.3;
const MOST_LINES_ABOVE = 12;

const PAGE_NUMBER = /^(?:page|seite|p[aá]gina)\W{0,3}\d|^continued|^\d+ of \d+$/i;

const isFurniture = ({ isTotal, isInOtherGrid, pieces }: Placed) =>
  isTotal || isInOtherGrid || pieces.some(({ text }) => PAGE_NUMBER.test(text));
const isWalled = ({ printed }: Placed) => printed.walls.length > 2;
const isLabelled = ({ pieces }: Placed) =>
  pieces.some(({ text }) => /:(?: |$)/.test(text) || (isDetail(text) && !isLink(text)));
const isSetLike = (model: Placed, piece: Piece) =>
  hasPieceLike(model, piece) &&
  model.pieces.some(({ font, column }) => column === piece.column && font === piece.font);
const least = (gaps: number[]) => gaps.reduce((a, b) => Math.min(a, b), Infinity);

/** What a table's rows have in common. */
function habitsOf(columns: Column[], placed: Placed[], anchors: Placed[]) {
  const isAnchor = new Set(anchors);
  const indexes = placed.flatMap((line, index) => (isAnchor.has(line) ? index : []));
  const steps = indexes.slice(1).map((to, at) => placed.slice(Number(indexes[at]) + 1, to + 1));
  const direct = least(steps.flatMap(([line, more]) => (line && !more ? line.gap : [])));
  const hasPrice = ({ cells }: Placed) =>
    cells.some((cell, at) => /\d/.test(cell) && columns[at]?.kind === "money");
  const describedAt = columns.findIndex(({ kind }) => kind === "description");
  const isDescribed = (line?: Placed) => Boolean(line?.cells[describedAt]);
  const last = indexes.at(-1) ?? 0;
  const after = placed[last + 1];
  return {
    columns,
    isNumbered: numbering(columns, placed),
    /** Whether each quantity is at the foot of its row, under the name. Then nothing comes after the last. */
    isSetOnFoot:
      anchors.filter(isDescribed).length * 2 < anchors.length &&
      placed.slice(0, indexes[0]).some(isDescribed) &&
      placed.some(({ gap }) => gap < 1) &&
      !isDescribed(placed[last]) &&
      (!after || after.gap > DETAIL_GAP || isFurniture(after)),
    hasRuledRows: steps.filter((lines) => lines.some(({ isRuled }) => isRuled)).length > steps.length * 0.7,
    isPriced: anchors.every(hasPrice),
    hasPlainRows: direct < Infinity,
    /** From the last line of a row to the first of the next. */
    pitch:
      direct < Infinity
        ? direct
        : least(steps.map((lines) => lines.reduce((widest, { gap }) => Math.max(widest, gap), 0))),
    firstColumn: columns.findIndex((_, at) => anchors.some(({ cells }) => cells[at])),
  };
}
type Habits = ReturnType<typeof habitsOf>;

/** Whether the first word of `piece` would not have fitted on the line above, or reads on from it. */
function wrapsFrom(above: Placed, piece: Piece, columns: Column[]): boolean {
  const before = above.pieces.findLast(({ column }) => column === piece.column);
  const [word] = piece.words;
  if (!before || !word || before.text === piece.text) return false;
  const room = (columns[piece.column + 1]?.left ?? Infinity) - before.right - above.printed.size;
  return (
    room < word.right - word.left ||
    /[,&/-]$/.test(before.text) ||
    (/^[\p{Ll}(]/u.test(piece.text) && !/^\p{Ll}/u.test(before.text))
  );
}

const hasOwnCode = ({ pieces: [code, name] }: Placed, columns: Column[]) =>
  code &&
  name &&
  columns[code.column]?.kind === "part" &&
  columns[name.column]?.kind === "description" &&
  /^\S*\d\S*$/.test(code.text);

/** Whether a line without a quantity is more of the row above it. */
function continuesRow(line: Placed, { anchor, lines }: Row, habits: Habits): boolean {
  const { columns, isNumbered, hasRuledRows, pitch, firstColumn, isPriced, hasPlainRows } = habits;
  const { gap, pieces, cells } = line;
  const above = lines.at(-1) ?? anchor;
  if (isFurniture(line) || (isNumbered?.(line) && lines.some(isNumbered))) return false;
  // A form may give each item a second ruled row, for its part number.
  if (line.isRuled)
    return (
      Boolean(isNumbered?.(anchor)) &&
      gap < DETACHED_GAP &&
      pieces.length === 1 &&
      line.isNamed &&
      /\d/.test(cells.join())
    );
  if (gap < 1 || (hasRuledRows && isWalled(line) && gap < Infinity)) return true;
  if (gap > DETAIL_GAP) return false;
  if (!lines.some(({ isNamed }) => isNamed)) return true;
  const isCloser = pitch < Infinity && gap < pitch * 0.95;
  // A charge, or an item without a quantity.
  const hasOwnAmount = pieces.some(
    ({ column, text }) =>
      moneyKind(columns[column]?.text ?? "") && isAmount(text) && isAmount(anchor.cells[column] ?? ""),
  );
  if (hasOwnAmount && !isCloser) return false;
  if (hasRuledRows || isNumbered || !cells[firstColumn] || isCloser) return true;
  if (hasOwnCode(line, columns)) return (above.cells[firstColumn] ?? "").endsWith("-");
  if (
    gap < WRAPPED_GAP &&
    !pieces.some(({ text }) => isLink(text)) &&
    pieces.every((piece) => wrapsFrom(above, piece, columns))
  )
    return true;
  if (pitch === Infinity) return gap < WRAPPED_GAP;
  // Where every priced row has a further line, that is a detail.
  return isPriced && !hasPlainRows && gap < WRAPPED_GAP;
}

/** Whether a line without a quantity is an item all the same, which the rep is then asked about. */
function isItem(line: Placed, models: Placed[], { isNumbered }: Habits): boolean {
  // A line number that is centred beside a wrapped name has a line to itself.
  const isNamed = line.isNamed || (line.gap < 1 && isNumbered?.(line));
  if (isFurniture(line) || !isNamed || line.isProse) return false;
  // What follows a grid, such as a legend, is outside the table.
  if (!isWalled(line) && models.every(isWalled)) return false;
  const { pieces, isRuled } = line;
  const alike = pieces.filter((piece) => models.some((model) => isSetLike(model, piece))).length;
  if (isNumbered?.(line)) return alike > 0;
  if (isLabelled(line) && pieces.length < 3) return false;
  return isNumbered ? isRuled && alike === pieces.length && alike > 1 : alike > pieces.length / 2;
}

/** How many of the lines above an anchor are in its row, as when cells are centred or set on their foot. */
function linesAbove(upper: Placed | undefined, between: Placed[], lower: Placed, habits: Habits): number {
  const edge = [...between, lower].findLastIndex(
    (line) => line.isRuled || line.gap === Infinity || isFurniture(line),
  );
  const opening = between[edge] ?? lower;
  if (
    edge >= 0 &&
    opening.isRuled &&
    (habits.hasRuledRows || (!upper && isWalled(lower) && lower.gap < 1)) &&
    !between.slice(edge).some(isFurniture) &&
    (isWalled(lower) || lower.gap < DETAIL_GAP)
  )
    return between.length - edge;
  const free = between.slice(
    Math.max(0, edge + Number(isFurniture(opening)), between.length - MOST_LINES_ABOVE),
  );
  if (habits.isSetOnFoot && !habits.isNumbered) return free.length;
  const gaps = [...free, lower].map(({ gap }) => gap);
  // A row starts after a gap that is wider than any inside it.
  const isStart = (gap: number, index: number) =>
    gaps.slice(index + 1).every((inside) => inside < WRAPPED_GAP && inside * 1.08 < gap);
  const widest = gaps.lastIndexOf(Math.max(...gaps));
  const start = isStart(Number(gaps[widest]), widest) ? widest : gaps.findIndex(isStart);
  const own = free.slice(start);
  const isWrapped = (line: Placed) =>
    !isLabelled(line) &&
    lower.gap < habits.pitch * 1.01 &&
    line.pieces.every((piece) => isSetLike(lower, piece));
  const isFirstOfEven = gaps[start] === Infinity && lower.gap > habits.pitch * 0.95;
  if (own.length > 0 && (lower.gap < 1 || !lower.isNamed || (!isFirstOfEven && own.every(isWrapped))))
    return own.length;

  // Evenly spaced lines go with the row that they were drawn in the middle of.
  const drawn = ({ pieces }: Placed) => pieces.map(({ order }) => order);
  const after = upper?.printed.page === lower.printed.page ? Math.max(...drawn(upper)) : -1;
  const isInside = (line: Placed) =>
    drawn(line).every(
      (order) => order > after && order > Math.min(...drawn(lower)) && order < Math.max(...drawn(lower)),
    );
  return free.length - 1 - free.findLastIndex((line) => !isInside(line));
}

/**
 * Gathers a table's lines into rows. A line that is in none is a page header, a footer, a note or the like.
 * `repeated` has the lines that are printed alike on several pages.
 */
export function groupRows(columns: Column[], placed: Placed[], repeated: Set<PrintedLine>): Row[] {
  const anchors = findAnchors(columns, placed);
  const habits = habitsOf(columns, placed, anchors);
  const { isNumbered, pitch, firstColumn } = habits;
  const nearGap = Math.max(DETACHED_GAP, pitch < Infinity ? pitch * 1.2 : 0);
  const rows: Row[] = [];

  /** Takes the lines that follow an anchor, up to the row of the `lower` one. */
  function takeLines(lines: Placed[], lower?: Placed) {
    let open = rows.at(-1);
    let loose: Placed[] = [];
    let isAmongRows = true;
    const lastBreak = [...lines, lower].findLastIndex((line) => line && line.gap > DETACHED_GAP);
    const heading = [...lines, lower].findLastIndex((line) => line?.followsHeading);
    for (const [at, line] of lines.entries()) {
      const last = rows.at(-1);
      const isOnLowerPage = line.printed.page === lower?.printed.page;
      const isLetterhead = (isOnLowerPage && at < heading) || repeated.has(line.printed);
      const leadsOn = isOnLowerPage && !isLetterhead && at >= lastBreak;
      const isLikeLast = line.pieces.every((piece) => last?.lines.some((model) => isSetLike(model, piece)));
      const opensPage = line.gap === Infinity && isLikeLast && !isLetterhead && !last?.anchor.isTotal;
      const isNear =
        line.gap < nearGap || (isWalled(line) && line.isRuled) || (opensPage && line.pieces.length > 1);
      const startsAfresh =
        line.followsHeading || (leadsOn && lines.length - at < 3) || (lower && isNumbered?.(line));
      isAmongRows = Boolean(startsAfresh) || (isAmongRows && isNear && !line.isTotal);
      const runsOverPage =
        opensPage && leadsOn && line.isNamed && !line.cells[firstColumn] && !isFurniture(line);
      const models = [
        ...rows.slice(-RECENT_ROWS).map(({ anchor }) => anchor),
        ...anchors.slice(0, RECENT_ROWS),
      ];

      if (runsOverPage) open = last;
      if (open && (runsOverPage || continuesRow(line, open, habits))) open.lines.push(line);
      else if (isAmongRows && (!isLetterhead || isNumbered) && isItem(line, models, habits)) {
        const above = line.isNamed ? 0 : linesAbove(undefined, loose, line, habits);
        rows.push((open = { anchor: line, lines: [...loose.slice(loose.length - above), line] }));
      } else {
        open = undefined;
        if (line.isTotal && last) rows.push({ anchor: line, lines: [line] });
      }
      loose = open ? [] : [...loose.slice(-MOST_LINES_ABOVE), line];
    }
  }

  let from = 0;
  let upper: Placed | undefined;
  for (const anchor of anchors) {
    const index = placed.indexOf(anchor, from);
    const between = placed.slice(from, index);
    const cut = between.length - linesAbove(upper, between, anchor, habits);
    // The line number may come some lines before the quantity, or on the page before.
    const isAhead = isNumbered && ![anchor, ...between.slice(cut)].some(isNumbered);
    const numbered = isAhead ? between.findLastIndex(isNumbered) : -1;
    takeLines(between.slice(0, numbered < 0 ? cut : numbered), anchor);
    const ahead = numbered < 0 ? [] : between.slice(numbered, cut);
    const end = ahead.findIndex(
      (line, at) => at > 0 && (line.gap > DETAIL_GAP || line.isRuled || isFurniture(line)),
    );
    rows.push({
      anchor,
      lines: [...ahead.slice(0, end < 0 ? undefined : end), ...between.slice(cut), anchor],
    });
    [from, upper] = [index + 1, anchor];
  }
  takeLines(placed.slice(from));
  return rows;
}
