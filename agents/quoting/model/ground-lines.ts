import { z } from "zod";
import type { RequestLine } from "@/lib/contracts/reading";
import { UNIT_SPELLINGS } from "@/lib/domain/units";
import { plainForms } from "@/lib/files/text";
import { AFTER_A_SIZE, BEFORE_A_SIZE } from "../intake/item-words";
import { MAX_LINE_LENGTH, requestLine } from "../intake/list";
import { readQuantity, SPELT } from "../intake/read-quantity";

/** The model only points. Every character of a line comes from the request, and the rules read its quantity. */
export const ProposedLine = z.object({
  words: z.string().describe("The shortest stretch that holds the item and its quantity, copied exactly"),
  item: z.string().describe("The part of `words` that names the item, with its sizes and part number"),
  quantity: z.string().nullable().describe("The part of `words` that says how many, with its unit, or null"),
});
export type ProposedLine = z.infer<typeof ProposedLine>;

/** `from` is the passages that the line draws on. */
export type GroundedLine = { line: RequestLine; from: RequestLine[] };

type Span = { start: number; end: number };

const MOST_REPEATS = 20;

const holds = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;
const overlap = (one: Span, other: Span) => one.start < other.end && other.start < one.end;

// "20" is not a word of "6205", "1,20" or "20-30". Chinese and Japanese have no spaces between words.
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]`;
const WORD_START = String.raw`(?<!${LETTER}(?=${LETTER})|${LETTER}[-/](?=${LETTER})|\d[.,](?=\d))`;
const WORD_END = String.raw`(?!(?<=${LETTER})[-/]?${LETTER}|(?<=\d)[.,]\d)`;

const ANY_NUMBER = String.raw`(?:${SPELT}|\d(?:\d|[.,'’](?=\d)){0,20})`;
const ANY_UNIT = String.raw`(?:${UNIT_SPELLINGS.toSorted((a, b) => b.length - a.length).join("|")})(?![\p{L}\d]|-[\p{L}\d])\.?`;
const WHOLE_QUANTITY = new RegExp(
  String.raw`(?<![-$€£.])${WORD_START}(?:[x×] ?)?(?:${ANY_NUMBER}(?: \d{3}\b)*|(?:half )?an?(?= ${ANY_UNIT}))(?: ?${ANY_UNIT}| ?[x×])?${WORD_END}`,
  "giu",
);

function spansOf(pattern: RegExp, text: string): Span[] {
  return [...text.matchAll(pattern)].map(({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }));
}

/** Where the words stand in the text, whatever their case, spacing or style of quotation mark. */
function find(words: string, text: string): Span[] {
  if (!/[\p{L}\d]/u.test(words) || words.length > MAX_LINE_LENGTH) return [];
  const pattern = plainForms(words.trim())
    .replaceAll(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`)
    .replaceAll(/\s+/g, String.raw`\s+`)
    .replaceAll(/['’]/g, "['’]")
    .replaceAll(/["“”″]/g, '["“”″]');
  return spansOf(new RegExp(WORD_START + pattern + WORD_END, "giu"), text);
}

/** Widens "two" to the "two hundred boxes" that it is part of. A size, a price or a range is no quantity. */
function quantityAt(pointed: Span, item: Span, passages: string, locale: string) {
  // The item's own words are no part of it: "10 608 bearings" are not 10,608, nor "20 box cutters" 20 boxes.
  const text = passages.slice(0, item.start).padEnd(item.end, "_") + passages.slice(item.end);
  const [whole, another] = spansOf(WHOLE_QUANTITY, text).filter((span) => overlap(span, pointed));
  const { start, end } = whole ?? pointed;
  const quantityText = text.slice(Math.min(start, pointed.start), Math.max(end, pointed.end));
  const isDimension = /\d ?$/.test(text.slice(0, start)) && /^[x×]/i.test(quantityText);
  const isSize =
    isDimension || BEFORE_A_SIZE.test(text.slice(0, start)) || AFTER_A_SIZE.test(text.slice(end));
  return { quantityText, written: whole && !another && !isSize ? readQuantity(quantityText, locale) : null };
}

/** The proposals that point to words in the passages. */
export function groundLines(proposals: ProposedLine[], passages: RequestLine[], locale: string) {
  let text = "";
  const placed = passages.map((passage) => {
    const start = text.length;
    text += `${plainForms(passage.source)}\n`;
    return { passage, start, end: text.length };
  });

  const grounded: (GroundedLine & { item: Span })[] = [];
  for (const proposal of proposals) {
    const items = find(proposal.item, text);
    const places = find(proposal.words, text)
      .slice(0, MOST_REPEATS)
      .flatMap((words) => items.filter((item) => holds(words, item)).map((item) => ({ words, item })));
    const place = places.find(({ item }) => !grounded.some((earlier) => overlap(earlier.item, item)));
    if (!place) continue;
    const { words, item } = place;
    const quantity = find(proposal.quantity ?? "", text).find(
      (span) => holds(words, span) && !overlap(span, item),
    );
    const line = requestLine(text.slice(words.start, words.end).replaceAll("\n", " "), {
      description: text.slice(item.start, item.end),
      ...(quantity && quantityAt(quantity, item, text, locale)),
    });
    const from = placed.filter((span) => overlap(span, words)).map(({ passage }) => passage);
    grounded.push({ line, item, from });
  }
  return grounded.toSorted((one, other) => one.item.start - other.item.start);
}
