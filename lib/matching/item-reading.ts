import type { CatalogItem } from "@/lib/contracts/catalog";
import { codeStems, isPlaceholder, modelCodes, squeeze, type Code } from "./codes";
import { plainText } from "./plain-text";
import { inSpokenOrder, isNoun, readTerms } from "./read-terms";
import { withSizesInFigures } from "./spelt-sizes";
import { isWord, keysOf, type Term } from "./term";
import { AFTER_THE_NOUN } from "./vocabulary/general";

// What identifies an item comes early in its text; the rest is sales copy.
const LONGEST_NAME = 300;
const LONGEST_DESCRIPTION = 200;
export const LONGEST_SPECIFICATION = 100;

export type ItemCode = Code & { field: "name" | "sku" | "mpn" };

export type ItemReading = {
  item: CatalogItem;
  /** The name, then the maker and the description. */
  text: string;
  /** From the name. */
  terms: Term[];
  /** Model numbers in the name, then the SKU and the maker's number, which have no place in it. */
  codes: ItemCode[];
  /** From the maker and the description. They can confirm a request, but it need not mention them. */
  details: Term[];
  nouns?: Term[];
  /** The first word of the maker's name. */
  maker: Term | null;
  /** A description this short lists the item's own sizes, so a request can contradict it. */
  isSpecification: boolean;
};

/** Worked out when first asked for, since most items are only ever indexed. */
export const nounsOf = (reading: ItemReading) =>
  (reading.nouns ??= nounsIn(reading.text.slice(0, reading.terms.at(-1)?.end), reading.terms));

export const identifierOf = (code: string) => squeeze(plainText(code));

export function readItem(item: CatalogItem): ItemReading {
  const name = inSpokenOrder(withSizesInFigures(plainText(item.name.slice(0, LONGEST_NAME))));
  const description = item.description?.replace(item.name, "").slice(0, LONGEST_DESCRIPTION) ?? "";
  const text = `${name}; ${plainText(`${item.manufacturer ?? ""}; ${description}`)}`;
  const all = readTerms(text);
  const terms = all.filter(({ start }) => start < name.length);
  const codes = modelCodes(name, terms).map((code): ItemCode => ({ ...code, field: "name" }));
  for (const field of ["sku", "mpn"] as const) {
    const value = identifierOf(item[field] ?? "");
    if (!isPlaceholder(value) || field === "sku") codes.push({ value, start: 0, end: 0, field });
  }
  const isSpecification = (item.description?.length ?? 0) <= LONGEST_SPECIFICATION;
  const details = all.slice(terms.length);
  const maker = item.manufacturer && details[0] && isWord(details[0]) ? details[0] : null;
  return { item, text, terms, codes, details, maker, isSpecification };
}

/**
 * The words that say what the item is: "heater" in "Water heater 40 gal", and "pan" in "Water heater drain pan".
 * A name in capitals has its noun first.
 */
function nounsIn(name: string, terms: Term[]): Term[] {
  const end = name.search(/ (?:for|with|w\/)|$/i);
  const words = terms.filter((term) => isWord(term) && !term.implied && term.start < end);
  const [first] = words;
  if (first && isNoun(first) && !/[a-z]{2}/.test(name))
    return words.filter(({ start }) => start === first.start);

  const from = words.findIndex(isNoun);
  if (from === -1) return words.filter((word, at) => !runsInto(name, word, words[at + 1]));
  const run = words.slice(
    from,
    words.findIndex((word, at) => at >= from && !runsInto(name, word, words[at + 1])) + 1,
  );
  const last = run.findLastIndex((word, at) => isNoun(word) && (at === 0 || !describesPart(name, word)));
  // A word that the list lacks may be the noun too: "nut runner".
  return run.slice(last).slice(0, 2);
}

/** The "washer" of "screw washer head" only describes the head. */
const describesPart = (name: string, { end }: Term) => /^ (?:head|hub|end|tip|face)\b/i.test(name.slice(end));

const runsInto = (name: string, word: Term, next: Term | undefined) =>
  next !== undefined &&
  (next.start === word.start || /^[ -]$/.test(name.slice(word.end, next.start))) &&
  !AFTER_THE_NOUN.test(name.slice(next.start, next.end));

/** Identifiers have keys of their own, so that SKU 100 is not lost among the items that are 100 mm long. */
export const identifierKey = (value: string) => `=${value}`;

/** Marks the key of a word that is written in capitals, and so may be an abbreviation. */
export const CAPITALS = "^";

export const makerKey = (word: string) => `@${word}`;

export function itemKeys(item: CatalogItem): string[] {
  const { text, terms, codes, details, maker } = readItem(item);
  const keys = maker ? [makerKey(maker.value)] : [];
  for (const term of terms.concat(details)) {
    keys.push(...keysOf(term));
    if (isWord(term) && text.charCodeAt(term.end - 1) < 97) keys.push(CAPITALS + term.value);
  }
  for (const { value, field } of codes) {
    keys.push(field === "name" ? value : identifierKey(value), ...codeStems(value));
  }
  return keys;
}
