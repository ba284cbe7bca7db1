import type { CatalogItem } from "@/lib/contracts/catalog";
import { codeStems, isPlaceholder, modelCodes, squeeze, type Code } from "./codes";
import { plainText } from "./plain-text";
import { readTerms } from "./read-terms";
import { withSizesInFigures } from "./spelt-sizes";
import { isWord, keysOf, type Term } from "./term";
import { AFTER_THE_NOUN } from "./vocabulary/general";

// What identifies an item comes early in its text; the rest is sales copy.
const LONGEST_NAME = 300;
const LONGEST_DESCRIPTION = 200;
const LONGEST_SPECIFICATION = 100;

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
  /** The first word of the maker's name. */
  maker: Term | null;
  /** A description this short lists the item's own sizes, so a request can contradict it. */
  isSpecification: boolean;
};

export const identifierOf = (code: string) => squeeze(plainText(code));

export function readItem(item: CatalogItem): ItemReading {
  const name = withSizesInFigures(plainText(item.name.slice(0, LONGEST_NAME)));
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
 * The words that say what the item is: the last of each run of words, as "heater" in "Water heater 40 gal" and not
 * in "Water heater drain pan". A name in capitals has its noun first.
 */
export function nounsOf({ item, text, terms }: ItemReading): Term[] {
  const words = terms.filter((term) => isWord(term) && !term.implied);
  const endsRun = (word: Term) =>
    !words.some(
      ({ start, end }) =>
        start > word.start &&
        /^[ -]$/.test(text.slice(word.end, start)) &&
        !AFTER_THE_NOUN.test(text.slice(start, end)) &&
        !(/^[A-Z]+$/.test(text.slice(start, end)) && /[a-z]/.test(text.slice(word.start, word.end))),
    );
  const isNounFirst = item.name === item.name.toUpperCase();
  return words.filter((word) => endsRun(word) || (isNounFirst && word.start === words[0]?.start));
}

/** Identifiers have keys of their own, so that SKU 100 is not lost among the items that are 100 mm long. */
export const identifierKey = (value: string) => `=${value}`;

/** Marks the key of a word that is written in capitals, and so may be an abbreviation. */
export const CAPITALS = "^";

export const makerKey = (word: string) => `@${word}`;

export function itemKeys(item: CatalogItem): string[] {
  const { text, terms, codes, details, maker } = readItem(item);
  const keys = maker ? [makerKey(maker.value)] : [];
  for (const term of [...terms, ...details]) {
    keys.push(...keysOf(term));
    if (isWord(term) && text.charCodeAt(term.end - 1) < 97) keys.push(CAPITALS + term.value);
  }
  for (const { value, field } of codes) {
    keys.push(field === "name" ? value : identifierKey(value), ...codeStems(value));
  }
  return keys;
}
