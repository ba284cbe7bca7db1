import type { CatalogItem } from "@/lib/contracts/catalog";
import type { Catalog } from "./catalog";
import { squeeze } from "./codes";
import { plainText } from "./plain-text";
import { identifierKey } from "./read-item";
import { readTerms } from "./read-terms";
import { isWord, keysOf } from "./term";

const LONGEST_SEARCH = 100;

/** Type-ahead: each word, the last size and the text as a part number may be unfinished. */
export function search({ items, postings, respell }: Catalog, typed: string, limit: number): CatalogItem[] {
  const text = plainText(typed.slice(0, LONGEST_SEARCH));
  const terms = readTerms(text).filter(({ implied }) => !implied);
  const codes = [...new Set([text, ...text.split(" ")].map(squeeze))].filter(Boolean);
  // The 4 of "M8x4" may be on its way to 40.
  const last = terms.at(-1)?.place === 1 ? terms.pop() : undefined;
  const words = [
    ...terms.filter(isWord).map(({ value }) => value),
    ...(last ? [`${last.place}:${last.figure}`] : []),
  ];
  const beginnings = [...new Set([...codes, ...words])].map((beginning) => ({
    beginning,
    keys: [respell(beginning)],
  }));

  for (const key of postings.keys()) {
    // A key may begin with its kind, as "material:stainless" and "=cv80830z" do.
    const from = key.startsWith("=") ? 1 : key.indexOf(":") + 1;
    for (const { beginning, keys } of beginnings)
      if (key.startsWith(beginning) || key.startsWith(beginning, from)) keys.push(key);
  }
  const exact = [...terms.flatMap(keysOf), ...codes.map(identifierKey)].map((key) => [key]);
  const found = postings.best([...exact, ...beginnings.map(({ keys }) => keys)], limit);
  return found.flatMap((position) => items[position] ?? []);
}
