import type { CatalogItem } from "@/lib/contracts/catalog";
import type { Catalog } from "./catalog";
import { isCertain } from "./certainty";
import { codeStems, isPlaceholder } from "./codes";
import { compare, type Comparison } from "./compare";
import { difference } from "./difference";
import { identify, type CustomerPart, type Identifier, type Named } from "./identify";
import { plainText } from "./plain-text";
import { isPlausible } from "./plausible";
import { identifierKey, identifierOf } from "./read-item";
import { readRequest, type RequestReading } from "./read-request";
import { keysOf } from "./term";
import { wantsRelative, wordsAllow } from "./words-allow";

export type Wanted = { description: string; partNumbers: readonly string[] };

export type Match = {
  accepted: Named | null;
  /** False when the candidates share too little with the request to be worth offering. */
  plausible: boolean;
  /** The best ten, the accepted one first. */
  candidates: { item: CatalogItem; difference: string | null }[];
};

const SHORTLIST = 20;
const CANDIDATES = 10;
const LEAST_SCORE = 0.1;

export function match(catalog: Catalog, wanted: Wanted, customerParts: readonly CustomerPart[]): Match {
  const { text, identifiers } = findIdentifiers(catalog, wanted, customerParts);
  const request = readRequest(text, identifiers, catalog.respell);

  const named = identifiers.flatMap((identifier) => identifier.named).slice(0, SHORTLIST);
  const timesNamed = ({ reading }: Comparison) => named.filter(({ item }) => item === reading.item).length;
  const ranked = [...new Set([...named.map(({ item }) => item), ...shortlist(catalog, request)])]
    .map((item) => compare(request, catalog.read(item), catalog.postings))
    .toSorted((a, b) => timesNamed(b) - timesNamed(a) || b.score - a.score);

  const floor = Math.max(LEAST_SCORE, (ranked[0]?.score ?? 0) / 4);
  const shown = ranked.filter((each) => timesNamed(each) > 0 || each.score >= floor).slice(0, CANDIDATES);
  const accepted = shown.length > 0 ? accept(catalog, request, identifiers, ranked) : null;
  return {
    accepted,
    plausible: accepted !== null || named.length > 0 || shown.some((each) => isPlausible(request, each)),
    candidates: shown.map((each) => ({
      item: each.reading.item,
      difference: difference(request, each, shown),
    })),
  };
}

function accept(
  catalog: Catalog,
  request: RequestReading,
  identifiers: Identifier[],
  ranked: Comparison[],
): Named | null {
  const [best, ...others] = ranked;
  // Rules cannot tell how far a "not" or a "but" reaches.
  if (!best || best.unnamed.some(({ kind }) => kind === "caveat")) return null;
  if (identifiers.length === 0) {
    const isAccepted = isCertain(request, best, others, catalog.postings);
    return isAccepted ? { item: best.reading.item, method: "description", customerPartNumber: null } : null;
  }
  const namedByAll = (identifiers[0]?.named ?? []).filter(({ item }) =>
    identifiers.every(({ named }) => named.some((other) => other.item === item)),
  );
  if (namedByAll.length !== 1 || namedByAll[0]?.item !== best.reading.item) return null;
  if (!wordsAllow(request, best, others, identifiers)) return null;
  if (identifiers.some((identifier) => wantsRelative(request, best, others, identifier))) return null;
  const ways = identifiers.flatMap(({ named }) => named).filter(({ item }) => item === best.reading.item);
  return ways.find(({ method }) => method === "customer_part") ?? ways[0] ?? null;
}

/** Joins a line's cells into one text, and finds the part numbers in it. */
function findIdentifiers(catalog: Catalog, wanted: Wanted, customerParts: readonly CustomerPart[]) {
  let text = "";
  const identifiers: Identifier[] = [];
  for (const cell of [wanted.description, ...wanted.partNumbers].map(plainText)) {
    const found = identify(cell, catalog, customerParts);
    if (text && found.length === 0 && (identifiers.length > 0 || isForeignNumber(cell, catalog))) continue;
    if (text) text += "; ";
    const offset = text.length;
    identifiers.push(
      ...found.map(({ start, end, named }) => ({ start: start + offset, end: end + offset, named })),
    );
    text += cell;
  }
  return { text, identifiers };
}

/**
 * A customer's own stock number, such as "ACM-10442", says nothing against their description. An unknown
 * number that begins like one of ours, or mixes letters and digits as makers do, may be another part.
 */
function isForeignNumber(cell: string, { postings }: Catalog): boolean {
  const value = identifierOf(cell);
  if (isPlaceholder(value)) return true;
  return /^[a-z]*\d+$/.test(value) && [value, ...codeStems(value)].every((key) => postings.count(key) === 0);
}

function shortlist({ items, postings }: Catalog, request: RequestReading): CatalogItem[] {
  const runs = request.runs.map(({ value }) => value).filter((value) => value.length > 3);
  const keys = [
    ...request.terms.flatMap(keysOf),
    ...runs.flatMap((value) => [value, identifierKey(value)]),
    ...request.codes.flatMap(({ value }) => [value, ...codeStems(value)]),
  ];
  const groups = [...new Set(keys)].map((key) => [key]);
  return postings.best(groups, SHORTLIST).flatMap((position) => items[position] ?? []);
}
