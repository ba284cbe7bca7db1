import { namesQuantity } from "../tables/find-sections";
import { headerKind, type HeaderKind, saysQuantity } from "../tables/header-names";
import { byLeft, isLinedUp, middle, shared, type Span, union } from "./geometry";
import {
  gapBetween,
  isRuledAbove,
  type Phrase,
  phraseOf,
  type PrintedLine,
  type Word,
} from "./printed-lines";

/** `words` is empty for a heading of several lines. Where each row takes two lines, `tier` says which has this column. */
export type Heading = Word & { kind: HeaderKind | null; words: Word[]; tier: number };
/** A table's headings, which take up the lines from `first` to `last`. */
export type HeadingBand = { first: number; last: number; headings: Heading[] };

const MOST_LINES_EACH_WAY = 4;
const MOST_COLUMNS = 60;
/** As in "21. QUANTITY" and "UNIT (d)". */
const FORM_LABEL = /^\d\d?[a-z]?\. | ?\([a-h]\)$/i;

export const namesItem = (kind: HeaderKind | null) =>
  kind === "description" || kind === "part" || kind === "name" || kind === "detail";

/** "Amount" may be money, and "Qty per box" is not what is ordered. */
export const isSureQuantity = ({ kind, text }: Heading) =>
  kind === "quantity" && !/amount|amt|\bper\b/i.test(text);

/** "Supplier 1" may be a heading, but no other text with a figure or a value is. */
const isTitle = ({ text }: Phrase) => !/(?:^|\s)\W?\d[\d.,/-]+$|^\W?\d$|\d{3}|:\s*\S/.test(text);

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
function stack(lines: PrintedLine[], tier: number): Heading[] {
  const phrases = lines.flatMap(({ phrases: own, y }) => own.flatMap(parted).map((each) => ({ ...each, y })));
  const stacks: (Span & { parts: typeof phrases })[] = [];
  for (const phrase of phrases.toSorted((a, b) => a.right - a.left - (b.right - b.left))) {
    const under = stacks.filter((each) => shared(each, phrase) > 0);
    for (const each of under) each.parts.push(phrase);
    if (under.length === 0) stacks.push({ left: phrase.left, right: phrase.right, parts: [phrase] });
    else if (under.length === 1 && under[0]) Object.assign(under[0], union(under[0], phrase));
  }
  return stacks.toSorted(byLeft).map(({ left, right, parts }) => {
    const texts = parts
      .toSorted((a, b) => a.y - b.y)
      .map((part) => part.text.replace(FORM_LABEL, ""))
      .filter(Boolean);
    // A narrow column breaks a word, and a wide one may go on to give instructions.
    const wordings = [texts.join(" "), texts.join("").replaceAll("-", ""), texts[0] ?? ""];
    const whole = wordings.find(headerKind) ?? texts.join(" ");
    const text = (headerKind(whole) === "unit" && texts.find(saysQuantity)) || whole;
    return {
      left,
      right,
      text,
      kind: headerKind(text),
      words: parts[1] ? [] : (parts[0]?.words ?? []),
      tier,
    };
  });
}

/** SAP and others print a row on two lines, the item and then its figures, under two lines of headings to match. */
function headingsOf(lines: PrintedLine[]): Heading[] {
  const [upper, lower, more] = lines;
  if (!upper || !lower || more || gapBetween(upper, lower) < 0.9) return stack(lines, 0);
  const [items, figures] = [stack([upper], 0), stack([lower], 1)];
  const apart = figures.filter((heading) => !items.some((above) => isLinedUp(above, heading)));
  const isTiered =
    items.some(({ kind }) => kind === "description") &&
    !figures.some(({ kind }) => namesItem(kind)) &&
    apart.length > 1 &&
    apart.some(({ kind }) => kind === "quantity");
  return isTiered ? [...items, ...figures] : stack(lines, 0);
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
    const isAlike = line.size < inner.size * 1.5 && line.phrases.every(({ font }) => fonts.has(font));
    const isWorded = known.length * 2 >= line.phrases.length && (gap < 1.5 || known.length > 1);
    // By itself over the first column, it is more likely the table's title.
    const isAtMargin = Number(line.phrases[0]?.left) < Number(inner.phrases[0]?.right);
    const isStacked =
      gap < 1.4 &&
      (line.phrases.length > 1 ||
        line.phrases.some(({ left, right }) => left < x && right > x) ||
        !isAtMargin) &&
      line.phrases.every(
        (phrase) => phrase.words.length < 4 && inner.phrases.some((other) => isLinedUp(other, phrase)),
      );
    if (sure === count - 1 && isAlike && (isWorded || gap < 0.8 || (isStacked && step < 0))) sure = count;
  }
  return sure;
}

function namesItems(headings: Heading[]): boolean {
  const kinds = headings.flatMap(({ kind }) => kind ?? []);
  return new Set(kinds).size > 1 && kinds.length * 2 >= headings.length && kinds.some(namesItem);
}

/** Finds the headings of every table: those that name a quantity or, if `isLoose`, any that name items. */
export function findHeadings(lines: PrintedLine[], isLoose: boolean): HeadingBand[] {
  const bands: HeadingBand[] = [];
  let hasOutright = false;
  for (const [at, { phrases }] of lines.entries()) {
    const taken = bands.at(-1)?.last ?? -1;
    if (at <= taken || phrases.length > MOST_COLUMNS) continue;
    if (phrases.filter(isTitle).length < phrases.length * 0.7) continue;
    const key = phrases.flatMap(parted).find(({ text, words }) => {
      const kind = words.length > 5 || /\d$/.test(text) ? null : headerKind(text);
      return isLoose ? namesItem(kind) : kind === "quantity";
    });
    if (!key) continue;
    const first = Math.max(taken + 1, at - reach(lines, at, -1, middle(key)));
    const last = at + reach(lines, at, 1, middle(key));
    // A drawing's balloon or dimension may be level with the headings.
    const headings = headingsOf(lines.slice(first, last + 1)).filter(
      ({ text }, index, all) => !/^[\d.,]+$/.test(text) || (index > 0 && index < all.length - 1),
    );
    const isHeading = isLoose
      ? headings.length > 2 && namesItems(headings)
      : namesQuantity(headings.map(({ text }) => text));
    // Under "Qty", a line with "pcs" or "required" in it is a row.
    const isWeaker = hasOutright && !headings.some(({ text }) => saysQuantity(text));
    hasOutright ||= isHeading && saysQuantity(key.text);
    if (isHeading && !(isWeaker && headings.filter(({ kind }) => kind).length < 4))
      bands.push({ first, last, headings });
  }
  // Beside a table of items, one that names none is a delivery schedule, and one with only amounts sums up the tax.
  const ofItems = bands.filter(({ headings }) => headings.some(({ kind }) => namesItem(kind)));
  const counted = ofItems.filter(({ headings }) => headings.some(isSureQuantity));
  return [counted, ofItems].find(({ length }) => length > 0) ?? bands;
}
