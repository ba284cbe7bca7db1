import type { CatalogItem } from "@/lib/contracts/catalog";
import type { Catalog } from "./catalog";
import type { Comparison } from "./compare";
import { accept } from "./match";
import { plainText } from "./plain-text";
import { rank, rankAsWritten, type Ranking } from "./rank";
import { nounsOf } from "./read-item";
import { isOrdinary, readTerms, SHORTHAND, SLANG } from "./read-terms";
import { agree, isMeasure, isNumeric, isWord, type Term } from "./term";

/** How well some words describe an item. The reader asks this to learn where a mention of goods begins and ends. */
export type Fit = {
  item: CatalogItem | null;
  isAccepted: boolean;
  hasPartNumber: boolean;
  /** How many of the words and sizes the item has, and how many it lacks. */
  held: number;
  lacking: number;
  /** Of those lacking, how many are numbers. */
  lackingNumbers: number;
  /** Each size is the item's first, and in the same unit: 4" fits a 4 in coupling better than a 4 x 3 flange. */
  isExact: boolean;
  /** The words say more than a size, a colour or a material. */
  hasWord: boolean;
  /** The item has one of those words. */
  sharesWord: boolean;
  /** One of them is what the item is: "heater", for a water heater but not for its drain pan. */
  sharesNoun: boolean;
};

const counted = (terms: Term[]) => new Set(terms.map(({ start }) => start)).size;

function fitOf(
  { request: { terms }, identifiers }: Ranking,
  to: Comparison | undefined,
  isAccepted: boolean,
): Fit {
  const isNamed = ({ named }: Ranking["identifiers"][number]) =>
    named.some(({ item }) => item === to?.reading.item);
  const [named, others] = [
    identifiers.filter(isNamed).length,
    identifiers.filter((one) => !isNamed(one)).length,
  ];
  const missing = to?.unconfirmed ?? terms;
  const held = terms.filter((term) => !missing.includes(term));
  return {
    item: to?.reading.item ?? null,
    isAccepted,
    hasPartNumber: named > 0,
    held: counted(held) + named,
    lacking: counted(missing.filter((term) => !isOrdinary(term))) + 2 * others,
    lackingNumbers: counted(missing.filter(isNumeric)),
    isExact: held.every(
      (term) =>
        !isMeasure(term) ||
        Boolean(to?.reading.terms.some((own) => own.kind === term.kind && agree(own, term) && !own.place)),
    ),
    hasWord: identifiers.length > 0 || terms.some(isWord),
    sharesWord: named > 0 || held.some(isWord),
    sharesNoun:
      named > 0 || (to !== undefined && nounsOf(to.reading).some((noun) => !to.unmentioned.includes(noun))),
  };
}

/** To the best item of the catalog. */
export function fit(catalog: Catalog, description: string): Fit {
  const ranking = rank(catalog, { description, partNumbers: [] });
  const isAccepted = accept(catalog, ranking) !== null;
  const [first] = ranking.ranked;
  const isSettled = isAccepted || ranking.identifiers.length > 0;
  const fullest = isSettled
    ? first
    : ranking.ranked.toSorted((a, b) => a.unconfirmed.length - b.unconfirmed.length)[0];
  return fitOf(ranking, fullest, isAccepted);
}

/** To each of these items. */
export function fitsTo(catalog: Catalog, description: string, items: readonly CatalogItem[]) {
  const ranking = rank(catalog, { description, partNumbers: [] }, () => items);
  return new Map(ranking.ranked.map((each) => [each.reading.item, fitOf(ranking, each, false)]));
}

/** Whether two words stand side by side in an item's name, as "drop ear" and "double pole" may. */
export function hasPhrase(catalog: Catalog, words: string): boolean {
  const isOfTheTrade = [SHORTHAND, SLANG].some((phrases) =>
    phrases.in(words).some(({ start, end }) => start === 0 && end === words.length),
  );
  const { request, ranked } = rankAsWritten(catalog, { description: plainText(words), partNumbers: [] });
  const isBoth = (terms: Term[]) =>
    terms.some(({ start }) => start === 0) && terms.some(({ end }) => end === request.text.length);
  return (
    (isOfTheTrade && readTerms(words).some(isWord)) ||
    (isBoth(request.terms) &&
      ranked.some(({ reading, unnamed, unmentioned }) => {
        const said = reading.terms.filter((term) => !term.implied && !unmentioned.includes(term));
        const isTogether = said.some((one) =>
          said.some(
            (next) => next.start > one.start && /^[ -]?$/.test(reading.text.slice(one.end, next.start)),
          ),
        );
        return unnamed.length === 0 && (isTogether || counted(request.terms) === 1);
      }))
  );
}
