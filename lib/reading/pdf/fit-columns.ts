import { isKnownUnit } from "@/lib/domain/units";
import { isLink } from "../tables/column-content";
import { headerKind } from "../tables/header-names";
import { type Heading, namesItem } from "./find-headings";
import { byLeft, middle, nearest, shared, type Span, union } from "./geometry";
import { type Phrase, phraseOf, type PrintedLine, type Word } from "./printed-lines";

/** A column spans its heading and its values. One that has no heading has no text. */
export type Column = Heading;

export const isFigure = (text: string) => /^[~x(]?[-$€£¥₹]? ?[.,]?\d[\d.,' ]*[)%€]?$/i.test(text);

/** A figure, which may have a currency's code beside it. */
export const isAmount = (text: string) => isFigure(text.replace(/^(?:[A-Z]{3}|Rs\.?) | [A-Z]{3}$/, ""));

const isSign = ({ text }: Word) => /^[$€£¥₹]$/.test(text);

/** A heading that is alone between two upright rules has all the room between them. */
function walled(headings: Heading[], walls: number[]): Column[] {
  return headings.map((heading) => {
    const left = Math.max(...walls.filter((x) => x < middle(heading)));
    const right = Math.min(...walls.filter((x) => x > middle(heading)));
    const sharing = headings.filter((other) => middle(other) > left && middle(other) < right);
    const isAlone = sharing.length === 1 && Number.isFinite(right - left);
    return isAlone ? { ...heading, left: left + 1, right: right - 1 } : { ...heading };
  });
}

/** Cells may be only a space apart. A figure is cut from its neighbours where it lines up with a column of its own. */
function cutFigures(phrase: Phrase, columns: Column[]): Phrase[] {
  const { words } = phrase;
  const touched = columns.filter((column) => shared(column, phrase) > 0);
  if (touched.length < 2) return [phrase];
  const standsAlone = (word: Word, index: number) => {
    const column = nearest(touched, word);
    if (!column || !isFigure(word.text) || shared(column, word) <= 0) return false;
    const isFlush = Math.abs(column.right - word.right) < 1 || Math.abs(column.left - word.left) < 1;
    const neighbours = [words[index - 1], words[index + 1]];
    return (isFlush || index === 0) && neighbours.every((other) => !other || shared(column, other) < 1);
  };
  const alone = words.map(standsAlone);
  const starts = words.flatMap((_, index) => (index === 0 || alone[index] || alone[index - 1] ? index : []));
  return starts.map((start, index) => phraseOf(words.slice(start, starts[index + 1]), phrase));
}

/** A line's phrases, each with at most one cell's text. An accounting format sets the currency sign far from its figure. */
export function piecesOf({ phrases }: PrintedLine, columns: Column[]): Phrase[] {
  const isPrice = (sign?: Phrase, figure?: Phrase) =>
    sign && figure && isSign(sign) && isFigure(figure.text) && nearest(columns, figure)?.kind !== "quantity";
  return phrases.flatMap((phrase, index) => {
    const before = phrases[index - 1];
    if (isPrice(phrase, phrases[index + 1])) return [];
    if (isPrice(before, phrase)) return { ...phrase, text: `${before?.text}${phrase.text}` };
    return cutFigures(phrase, columns);
  });
}

/** Headings that are only a space apart are told apart by the rows, which have a cell under each. */
function splitByRows(heading: Heading, rows: PrintedLine[]): Heading[] {
  const { words } = heading;
  const part = (own: Word[]): Heading => {
    const { text, left, right } = phraseOf(own, { font: "", order: 0 });
    return { ...heading, text, left, right, words: own, kind: headerKind(text) };
  };
  for (let at = 1; at < words.length; at++) {
    const [first, rest] = [part(words.slice(0, at)), part(words.slice(at))];
    if (!(first.kind ?? rest.kind) || first.kind === rest.kind) continue;
    if (/^(?:unit|order|total|net)$/i.test(first.text) || !rest.kind) continue;
    const isUnder = (own: Span, other: Span) => (phrase: Span) =>
      shared(own, phrase) > 0 && shared(other, phrase) <= 0;
    const agreeing = rows.filter(
      ({ phrases }) => phrases.some(isUnder(first, rest)) && phrases.some(isUnder(rest, first)),
    );
    if (agreeing.length > rows.length * 0.6) return [first, ...splitByRows(rest, rows)];
  }
  return [heading];
}

function clustersOf(phrases: Phrase[]) {
  const clusters: (Span & { texts: string[] })[] = [];
  for (const phrase of phrases.toSorted(byLeft)) {
    const last = clusters.at(-1);
    if (last && shared(last, phrase) > 0) Object.assign(last, union(last, phrase)).texts.push(phrase.text);
    else clusters.push({ left: phrase.left, right: phrase.right, texts: [phrase.text] });
  }
  return clusters;
}

/** Widens each heading to the values that `rows` have under it, and adds columns for values that have no heading. */
export function fitColumns(headings: Heading[], walls: number[], rows: PrintedLine[]): Column[] {
  const rooms = walled(
    headings.flatMap((heading) => splitByRows(heading, rows)),
    walls,
  );
  const columns = rooms.map((room) => ({ ...room }));
  const used = new Set<Column>();
  const widen = (column: Column, span: Span) => used.add(Object.assign(column, union(column, span)));
  const strays: Phrase[] = [];
  for (const piece of rows.flatMap((row) => piecesOf(row, rooms))) {
    const [own, ...others] = columns.filter((_, index) => shared(rooms[index] ?? piece, piece) > 0);
    if (!own) strays.push(piece);
    else if (others.length === 0) widen(own, piece);
    else used.add(own);
  }

  const unheaded: Column[] = [];
  for (const { texts, ...span } of clustersOf(strays)) {
    const closest = nearest(columns, span);
    const before = columns.findLast((column) => middle(column) < middle(span));
    const after = columns.find((column) => middle(column) >= middle(span));
    const areFigures = texts.filter(isFigure).length * 2 > texts.length;
    const isNumbering = !before && texts.every((text) => /^\d{1,3}\.?$/.test(text));
    // Figures are set to the right of their cell, and words to the left.
    const free = (areFigures ? [before, after] : [after, before]).find(
      (each) => each && !used.has(each) && !(isNumbering && namesItem(each.kind)),
    );
    const isText = !areFigures && !texts.some(isKnownUnit) && after;
    const own = closest && shared(closest, span) > 0 ? closest : (free ?? (isText ? before : undefined));
    if (own) widen(own, span);
    else if (texts.length * 2 >= rows.length)
      unheaded.push({ ...span, text: "", kind: null, words: [], tier: closest?.tier ?? 0 });
  }
  // Under a heading such as "Particulars", the widest column of words is the description.
  const [widest] = columns
    .filter((column) => column.kind === null && used.has(column))
    .filter((column) =>
      rows.some(({ phrases }) =>
        phrases.some((each) => shared(each, column) > 0 && /\p{L}{3}/u.test(each.text) && !isLink(each.text)),
      ),
    )
    .toSorted((a, b) => b.right - b.left - (a.right - a.left));
  const isWidest =
    widest &&
    columns.every(
      ({ kind, left, right }) =>
        kind !== "description" && (!namesItem(kind) || right - left < widest.right - widest.left),
    );
  if (isWidest) widest.kind = "description";
  return [...columns, ...unheaded].toSorted(byLeft);
}

/** A figure goes where it lies most. Words go where they start, since they overflow to the right. */
export function columnOf(piece: Phrase, columns: Column[]): Column | undefined {
  const opening = { left: piece.left, right: Math.min(piece.right, piece.left + 12) };
  const start = nearest(columns, opening);
  const isNarrow = start?.kind === "quantity" || start?.kind === "line" || start?.kind === "number";
  return start && !isNarrow && !isFigure(piece.text) && shared(start, opening) > 0
    ? start
    : nearest(columns, piece);
}
