import type { RequestLine } from "@/lib/contracts/reading";
import { type List, quantitiesOf } from "./list";

const SAMPLE_LINES = 30;

const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];

/** One copy of a list may have fewer columns than the other, or wrap and punctuate them differently. */
function isNamedIn({ description, partNumbers }: RequestLine, other: RequestLine): boolean {
  const written = new Set(wordsOf(other.source).map((word) => word.replace(/s$/, "")));
  const name = partNumbers.length > 0 && other.partNumbers.length > 0 ? partNumbers.join(" ") : description;
  return wordsOf(name).every((word) => written.has(word.replace(/s$/, "")));
}

const isSameLine = (one: RequestLine, other?: RequestLine) =>
  one.requestedQuantity === other?.requestedQuantity && (isNamedIn(one, other) || isNamedIn(other, one));

const countedLines = ({ lines }: List) => lines.filter(({ requestedQuantity }) => requestedQuantity !== null);

/** The same items in the same quantities, such as an order that comes as both a PDF and a workbook. */
export function isSameList(one: List, other: List): boolean {
  const [lines, otherLines] = [countedLines(one), countedLines(other)];
  return (
    lines.length === otherLines.length && lines.every((line, index) => isSameLine(line, otherLines[index]))
  );
}

/** Whether two lists are so alike that one may be a revision of the other, or a copy in other words. */
export function overlaps(one: List, other: List): boolean {
  const isWordedApart = [one, other].some(({ columns }) => !columns);
  if (isWordedApart && quantitiesOf(one).join() === quantitiesOf(other).join()) return true;
  const [shorter = [], longer = []] = [one, other].map(countedLines).toSorted((a, b) => a.length - b.length);
  const sample = shorter.slice(0, SAMPLE_LINES);
  const shared = sample.filter((line) => longer.some((candidate) => isSameLine(line, candidate)));
  return shared.length > sample.length / 2;
}
