import type { Heading, HeadingBand } from "./find-headings";
import { isFigure } from "./fit-columns";
import { isLinedUp, shared } from "./geometry";
import { gapBetween, type PrintedLine } from "./printed-lines";

const FEWEST_ROWS = 3;
const ROWS_COMPARED = 12;

const isRow = ({ phrases }: PrintedLine) =>
  phrases.length > 2 &&
  phrases.some(({ text }) => isFigure(text)) &&
  phrases.every(({ text }) => !text.endsWith(":"));

const areAlike = (a: PrintedLine, b: PrintedLine) =>
  isRow(b) && a.phrases.filter((own) => b.phrases.some((other) => isLinedUp(own, other))).length > 2;

/** A table with no headings, or with none in words that we know, shows itself by rows that line up. */
export function guessHeadings(lines: PrintedLine[]): HeadingBand[] {
  const rowsFrom = (at: number) =>
    lines
      .slice(at, at + ROWS_COMPARED)
      .filter((line, _, [first = line]) => isRow(first) && areAlike(first, line));
  const start = lines.findIndex((_, at) => rowsFrom(at).length >= FEWEST_ROWS);
  const [fullest] = rowsFrom(start).toSorted((a, b) => b.phrases.length - a.phrases.length);
  if (start < 0 || !fullest) return [];
  const above = lines[start - 1];
  const isHeaded =
    above &&
    gapBetween(above, lines[start]) < 3 &&
    above.phrases.length >= fullest.phrases.length &&
    above.phrases.every(({ text }) => !/\d/.test(text));
  const headings = fullest.phrases.map(({ left, right }): Heading => {
    const own = isHeaded ? above.phrases.find((phrase) => shared(phrase, { left, right }) > 0) : undefined;
    return { text: own?.text ?? "", left, right, kind: null, words: [], tier: 0 };
  });
  return [{ first: isHeaded ? start - 1 : start, last: start - 1, headings }];
}
