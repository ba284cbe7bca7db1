import bidiFactory from "bidi-js";
import { cleanText } from "@/lib/platform/process/text";
import { type Box, boxAround, byLeft, compose, type Matrix, middle, type Span } from "./geometry";
import type { Glyph } from "./page-marks";

export type Word = Span & { text: string };
/** Words that sit together on a line. `order` grows as the page is drawn. */
export type Phrase = Word & { words: Word[]; font: string; order: number };

export type PrintedLine = {
  phrases: Phrase[];
  /** Text that is turned another way than the rest of its page has a number of its own. */
  page: number;
  y: number;
  size: number;
  /** The rules between this line and the one before. */
  rulesAbove: Span[];
  /** Where upright rules cross the line. */
  walls: number[];
};

/** A word as drawn. `end` includes a space that is drawn after it. */
type Drawn = Word & { y: number; size: number; end: number; font: string; order: number; clip: Box };

/** What brings text upright that is turned by none to three quarters. */
const TURNS: Matrix[] = [
  [1, 0, 0, 1, 0, 0],
  [0, -1, 1, 0, 0, 0],
  [-1, 0, 0, -1, 0, 0],
  [0, 1, -1, 0, 0, 0],
];

/** Gaps, in ems. */
const WORD_GAP = 0.13;
const CELL_GAP = 0.55;
const UNSPACED_CELL_GAP = 0.2;
const WIDEST_SPACE = 0.75;

const TYPED_RULE = /^(?:_+|[-=*+|]{4,})$/;

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const bidi = bidiFactory();

/** Fonts often name a hyphen, a ligature or a Chinese character by a look-alike. */
const plainCharacters = (text: string) =>
  cleanText(text.replace(/[\u00ad\u2010\u2011]/g, "-")).replace(/[\u2f00-\u2fdf\ufb00-\ufeff]/g, (form) =>
    form.normalize("NFKC"),
  );

/** Text is drawn from left to right, whichever way it is read. */
const inReadingOrder = (text: string) =>
  RIGHT_TO_LEFT.test(text)
    ? bidi
        .getReorderedIndices(text, bidi.getEmbeddingLevels(text, "rtl"))
        .map((at) => text[at])
        .join("")
    : text;

const turned = ({ left, top, right, bottom }: Box, turn: Matrix) =>
  boxAround([left, top, right, bottom], turn);

/** Null for slanting text, such as a watermark. */
function quartersOf({ place: [x, y] }: Glyph): number | null {
  const quarters = Math.atan2(y, x) / (Math.PI / 2);
  return Math.abs(quarters - Math.round(quarters)) < 0.1 ? (Math.round(quarters) + 4) % 4 : null;
}

function wordsOf(glyphs: Glyph[], turn: Matrix): Drawn[] {
  const words: Drawn[] = [];
  let previous = { text: "", left: 0 };
  for (const { text, width, place, font, clip } of glyphs) {
    const { 0: em, 3: height, 4: left, 5: y } = compose(turn, place);
    const [right, size, word] = [left + width * em, Math.abs(height), words.at(-1)];
    const rise = word && size < word.size * 0.85 ? (word.y - y) / word.size : 0;
    // A footnote's mark or a power must not become one more digit, or a line of its own.
    if (word && rise > 0.2 && rise < 0.6 && Math.abs(left - word.right) < size * 0.3 && text.trim()) {
      word.text += text.replace(/\d/, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
      word.right = word.end = right;
      continue;
    }
    const follows = word && Math.abs(y - word.y) < size * 0.3;
    if (follows && text === previous.text && Math.abs(left - previous.left) < (right - left) * 0.35) continue;
    previous = { text, left };
    const touches = follows && left - word.end < size * WORD_GAP && left - word.end > -size * 0.3;
    if (!text.trim()) {
      if (touches) word.end = right;
    } else if (touches && word.end === word.right) {
      word.text += text;
      word.right = word.end = right;
    } else {
      const order = words.length;
      words.push({ text, left, right, end: right, y, size, font, order, clip: turned(clip, turn) });
    }
  }
  return words;
}

/** Bold is often faked by printing a word again, a little to the side. */
function withoutOverprint(row: Drawn[]): Drawn[] {
  const lastOf = new Map<string, Drawn>();
  return row.toSorted(byLeft).filter((word) => {
    const twin = lastOf.get(word.text);
    lastOf.set(word.text, word);
    return !twin || word.left - twin.left > Math.min(word.size * 0.2, (word.right - word.left) / 2);
  });
}

export function phraseOf(words: Word[], { font, order }: Pick<Phrase, "font" | "order">): Phrase {
  const [left, right] = [words[0]?.left ?? 0, words.at(-1)?.right ?? 0];
  return { text: inReadingOrder(words.map(({ text }) => text).join(" ")), left, right, words, font, order };
}

/** `cellGap` is the least gap between cells, not counting a space that is drawn. */
function phrasesOf(row: Drawn[], walls: number[], cellGap: number): Phrase[] {
  const continues = (last: Drawn, { left, size }: Drawn) =>
    left - last.end < size * cellGap &&
    left - last.right > -size * 0.3 &&
    left - last.right < size * WIDEST_SPACE &&
    (last.end > last.right && left - last.end < size * 0.05
      ? true
      : !walls.some((x) => x > last.right - 1 && x < left + 1));
  const chain = (parts: Drawn[][]) => {
    const joined: Drawn[][] = [];
    for (const part of parts) {
      const [last, first] = [joined.at(-1)?.at(-1), part[0]];
      if (last && first && continues(last, first)) joined.at(-1)?.push(...part);
      else joined.push(part);
    }
    return joined;
  };
  // In the order of drawing first, since text that overflows its cell lies among the words of the next.
  const runs = chain(row.toSorted((a, b) => a.order - b.order).map((word) => [word]));
  return chain(runs.toSorted(([a], [b]) => Number(a?.left) - Number(b?.left)))
    .flatMap((run) => {
      const shown = run.find((word) => word.right > word.clip.left && word.left < word.clip.right);
      if (!shown) return [];
      const words: Word[] = [];
      for (const [index, { text, left, right, size, clip }] of run.entries()) {
        const within = (x: number) => Math.min(Math.max(x, clip.left), clip.right);
        const word = {
          text: plainCharacters(text).replace(/^__+|__+$/g, ""),
          left: within(left),
          right: within(right),
        };
        const last = run[index - 1];
        const rest = last && last.end === last.right && left - last.right < size * WORD_GAP && words.pop();
        words.push(rest ? { ...word, text: rest.text + word.text, left: rest.left } : word);
      }
      return phraseOf(words, shown);
    })
    .filter(({ text }) => /[^\s|]/.test(text));
}

function linesOf(words: Drawn[], rules: Box[], page: number): PrintedLine[] {
  const rows: Drawn[][] = [];
  const shown = words.filter(({ y, size, clip }) => y > clip.top && y - size * 0.7 < clip.bottom);
  for (const word of shown.toSorted((a, b) => a.y - b.y)) {
    const first = rows.at(-1)?.[0];
    if (first && word.y - first.y < Math.min(word.size, first.size) * 0.4) rows.at(-1)?.push(word);
    else rows.push([word]);
  }
  // Where spaces are drawn, even a small gap without one is the edge of a cell.
  const drawsSpaces = words.filter(({ end, right }) => end > right).length > words.length / 8;
  const upright = rules
    .filter(({ left, right, top, bottom }) => bottom - top > right - left)
    .toSorted(byLeft);
  const level = rules
    .filter(({ left, right, top, bottom }) => bottom - top <= right - left)
    .toSorted((a, b) => b.top - a.top);
  const lines: PrintedLine[] = [];
  let rulesAbove: Span[] = [];
  for (const row of rows) {
    const { y = 0, size = 0 } = row.toSorted((a, b) => a.size - b.size)[row.length >> 1] ?? {};
    const waist = y - size * 0.3;
    const walls = upright
      .filter(({ top, bottom }) => top < waist && bottom > waist)
      .map(middle)
      .filter((x, at, all) => !(x - Number(all[at - 1]) < 2));
    const texts = withoutOverprint(row.filter(({ text }) => !TYPED_RULE.test(text)));
    const phrases = phrasesOf(texts, walls, drawsSpaces ? UNSPACED_CELL_GAP : CELL_GAP);
    rulesAbove = rulesAbove.concat(level.splice(level.findLastIndex(({ top }) => top >= waist) + 1));
    if (phrases.length === 0) rulesAbove = rulesAbove.concat(row);
    else lines.push({ phrases, page, y, size, rulesAbove: rulesAbove.splice(0), walls });
  }
  return lines;
}

/** A page's lines from top to bottom, whichever way its text is turned. The main direction comes first. */
export function printedLines({ glyphs, rules }: { glyphs: Glyph[]; rules: Box[] }, page: number) {
  const quarters = glyphs.map(quartersOf);
  return TURNS.map((turn, index) => ({ turn, own: glyphs.filter((_, at) => quarters[at] === index) }))
    .filter(({ own }) => own.length > 0)
    .toSorted((a, b) => b.own.length - a.own.length)
    .flatMap(({ turn, own }, index) =>
      linesOf(
        wordsOf(own, turn),
        rules.map((rule) => turned(rule, turn)),
        page + index / TURNS.length,
      ),
    );
}

export const textOf = ({ phrases }: PrintedLine) => phrases.map(({ text }) => text).join("\t");

/** From baseline to baseline, in ems. Infinite across pages. */
export const gapBetween = (above?: PrintedLine, below?: PrintedLine) =>
  above && below && above.page === below.page
    ? (below.y - above.y) / Math.max(above.size, below.size)
    : Infinity;

export const isRuledAbove = ({ rulesAbove }: PrintedLine, x: number) =>
  rulesAbove.some(({ left, right }) => left <= x && right >= x);
