import { namesQuantity } from "../tables/find-sections";
import { headerKind, type HeaderKind, saysQuantity } from "../tables/header-names";
import { byLeft, middle, shared, type Span, union } from "./geometry";
import {
  gapBetween,
  isRuledAbove,
  type Phrase,
  phraseOf,
  type PrintedLine,
  type Word,
} from "./printed-lines";

export type Heading = Word & { kind: HeaderKind | null };
/** A table's headings, which take up the lines from `first` to `last`. */
export type HeadingBand = { first: number; last: number; headings: Heading[] };

const MOST_LINES_EACH_WAY = 4;
const MOST_COLUMNS = 60;

export const namesItem = (kind: HeaderKind | null) =>
  kind === "description" || kind === "part" || kind === "name" || kind === "detail";

const isTitle = ({ text }: Phrase) => !/(?:^|\s)\W?\d[\d.,/-]*$|\d{3}|:\s*\S/.test(text);

/** "Qty Unit" is two headings with only a space between them, and so is "Qty Description". */
function parted(phrase: Phrase): Phrase[] {
  const { words } = phrase;
  const isColumn = (part: Word[], kinds: (HeaderKind | null)[]) =>
    kinds.includes(headerKind(phraseOf(part, phrase).text));
  const at = words.findIndex(({ text }) => saysQuantity(text));
  if (at < 0 || /\b(?:per|of|in|and)\b|[/&(]/i.test(phrase.text)) return [phrase];
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  const start = isColumn(before, ["description", "part"]) ? at : 0;
  const end = isColumn(after, ["unit", "description", "part", "money"]) ? at + 1 : words.length;
  return [words.slice(0, start), words.slice(start, end), words.slice(end)]
    .filter(({ length }) => length > 0)
    .map((part) => phraseOf(part, phrase));
}

/** Phrases above one another are one heading. One that spans several is part of each. */
function stack(lines: PrintedLine[]): Heading[] {
  const phrases = lines.flatMap(({ phrases: own, y }) => own.flatMap(parted).map((each) => ({ ...each, y })));
  const stacks: (Span & { parts: typeof phrases })[] = [];
  for (const phrase of phrases.toSorted((a, b) => a.right - a.left - (b.right - b.left))) {
    const under = stacks.filter((each) => shared(each, phrase) > 0);
    for (const each of under) each.parts.push(phrase);
    if (under.length === 0) stacks.push({ left: phrase.left, right: phrase.right, parts: [phrase] });
    else if (under.length === 1 && under[0]) Object.assign(under[0], union(under[0], phrase));
  }
  return stacks.toSorted(byLeft).map(({ left, right, parts }) => {
    const texts = parts.toSorted((a, b) => a.y - b.y).map((part) => part.text);
    // A narrow column breaks a word, and a wide one may go on to give instructions.
    const wordings = [texts.join(" "), texts.join("").replaceAll("-", ""), texts[0] ?? ""];
    const text = wordings.find(headerKind) ?? texts.join(" ");
    return { left, right, text, kind: headerKind(text) };
  });
}

/** How many lines on one side of `at` belong to its headings. `x` is where a rule would close them off. */
function reach(lines: PrintedLine[], at: number, step: 1 | -1, x: number): number {
  const fonts = new Set(lines[at]?.phrases.map(({ font }) => font));
  let sure = 0;
  for (let count = 1; count <= MOST_LINES_EACH_WAY + 1; count++) {
    const [inner, line] = [lines[at + step * (count - 1)], lines[at + step * count]];
    if (!inner || !line) break;
    const [above, below] = step > 0 ? [inner, line] : [line, inner];
    if (isRuledAbove(below, x)) return inner.walls.length > 2 ? count - 1 : sure;
    const gap = gapBetween(above, below);
    if (gap > 1.75 || !line.phrases.every(isTitle)) break;
    const known = line.phrases.filter(
      ({ text, words }) => (words.length < 4 && headerKind(text)) || /^\(.*\)$|^#$/.test(text),
    );
    const isAlike = line.phrases.every(({ font }) => fonts.has(font));
    const isWorded = known.length * 2 >= line.phrases.length && (gap < 1.5 || known.length > 1);
    if (sure === count - 1 && isAlike && (isWorded || gap < 0.8)) sure = count;
  }
  return sure;
}

function isWithoutQuantity(headings: Heading[]): boolean {
  const kinds = headings.flatMap(({ kind }) => kind ?? []);
  return new Set(kinds).size > 1 && kinds.length * 2 >= headings.length && kinds.some(namesItem);
}

/** Finds the headings of every table: those that name a quantity or, if `isLoose`, any that name items. */
export function findHeadings(lines: PrintedLine[], isLoose: boolean): HeadingBand[] {
  const bands: HeadingBand[] = [];
  for (const [at, { phrases }] of lines.entries()) {
    const taken = bands.at(-1)?.last ?? -1;
    if (at <= taken || phrases.length > MOST_COLUMNS) continue;
    if (phrases.filter(isTitle).length < phrases.length * 0.7) continue;
    const key = phrases.flatMap(parted).find(({ text, words }) => {
      const kind = words.length > 5 ? null : headerKind(text);
      return isLoose ? namesItem(kind) : kind === "quantity";
    });
    if (!key) continue;
    const first = Math.max(taken + 1, at - reach(lines, at, -1, middle(key)));
    const last = at + reach(lines, at, 1, middle(key));
    const headings = stack(lines.slice(first, last + 1));
    const isHeading = isLoose
      ? headings.length > 2 && isWithoutQuantity(headings)
      : namesQuantity(headings.map(({ text }) => text)) && !key.text.endsWith(":");
    if (isHeading) bands.push({ first, last, headings });
  }
  return bands;
}
