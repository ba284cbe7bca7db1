import type { ColumnRole } from "./contract";
import { HEADING_NAMES, OPTIONS_HEADING, WITH_TAX } from "./heading-names";
import { splitBasis, splitCurrency } from "./price-text";

/** "Art.-Nr.", "Artikelnummer" and "Part #" end in the word "no". */
export function wordsOf(heading: string): string {
  return heading
    .normalize("NFKD")
    .replaceAll(/\p{M}/gu, "")
    .replaceAll(/(?<=\p{Ll}{2})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .replaceAll(/#|n°|(?:nummer|number|\bnum|nr)\b/g, " no ")
    .replaceAll(/quantity/g, "qty")
    .replaceAll("ß", "ss")
    .replaceAll(/[^\p{L}\d]+/gu, " ")
    .trim();
}

const squeeze = (words: string) => words.replaceAll(" ", "");

const BREAK_HEADING =
  /^(?:(?:unit )?price|preis|prix|precio|qty|quantity)?[\s:(]*(?:(?:[>≥]=?|@|at|from|ab|qty|dès|desde)\s*(\d[\d,.]*)\+?|(\d[\d,.]*)\s*(?:\+|[-–]\s*[\d,.]+|(?=pcs)))\s*(?:pcs|units|stk|stück)?[\s.)]*(?:price)?$/i;

/** The quantity in a heading such as "100+", "Price 100-499" or "ab 1.000". */
export function breakInHeading(heading: string): string | null {
  const [, afterWord, beforeSign] =
    BREAK_HEADING.exec(
      splitCurrency(heading)
        .rest.replace(/\(\s*\)/, "")
        .trim(),
    ) ?? [];
  return afterWord ?? beforeSign ?? null;
}

const TIER_QUANTITY = /^(?:(?:break|tier) ?\d* (?:min )?qty|(?:min )?qty(?: break)?|break) ?\d*$/;
const TIER_PRICE = /^(?:(?:break|tier) ?\d* price ?\d*|price ?(?:break |tier )?\d)$/;
const tierOf = (heading = "") => /\d+/.exec(heading)?.[0];

/** Of the columns that `isQuantity`, the one for a break's price: that of the same tier, or else the one before it. */
export function quantityColumnOf(
  headings: readonly string[],
  priceColumn: number,
  isQuantity: (column: number) => boolean,
): number {
  const tier = tierOf(headings[priceColumn]);
  const same = headings.findIndex(
    (heading, column) => tier && tierOf(heading) === tier && isQuantity(column),
  );
  return same < 0 && isQuantity(priceColumn - 1) ? priceColumn - 1 : same;
}

/** "Tier 1 Price" is a break only with a quantity of its own. Without one it is a class of customer. */
function repeatedRoles(headings: readonly string[]): ColumnRole[] {
  const words = headings.map(wordsOf);
  const roles = headings.map((heading, column): ColumnRole => {
    if (breakInHeading(heading)) return "breakPrice";
    return OPTIONS_HEADING.test(words[column] ?? "") ? "options" : "ignore";
  });
  for (const [column, price] of words.entries()) {
    if (!TIER_PRICE.test(price)) continue;
    const quantityColumn = quantityColumnOf(headings, column, (other) => {
      const quantity = words[other] ?? "";
      const isOwn = tierOf(quantity) ? tierOf(quantity) === tierOf(price) : /break|tier|min/.test(quantity);
      return TIER_QUANTITY.test(quantity) && (isOwn || !tierOf(price));
    });
    if (quantityColumn >= 0) [roles[quantityColumn], roles[column]] = ["breakQuantity", "breakPrice"];
  }
  return roles;
}

/** Akeneo's "name-en_US-ecommerce", and Odoo's "uom_id/name". */
const FIELD_SUFFIX = /-[a-z]{2}_[A-Z]{2}\b(?:-[a-z_]+)?|(?<=_id)\/(?:id|name)$/;

/** A heading's words, whole and without what only qualifies it. */
function spell(written: string) {
  // To Odoo this field is the cost, while a price list's "Standard price" is what it sells at.
  const heading = /^standard_price$/i.test(written) ? "cost" : written;
  const { rest, sign } = splitCurrency(heading.replace(FIELD_SUFFIX, ""));
  const bare = wordsOf(splitBasis(rest).rest.replaceAll(/[([].*?[)\]]+/g, ""));
  return {
    whole: wordsOf(heading),
    // A heading that is only a currency, such as "EUR", stands over prices.
    bare: bare || (sign ? "price" : ""),
    isEnglish: /-en_[A-Z]{2}\b|\(English/.test(heading),
  };
}

const LOOSE_RANK = 1000;
const RANKINGS = HEADING_NAMES.map(({ role, names, otherwise = [], never }) => {
  const ranks = new Map(
    names
      .split(",")
      .map((name, rank) => [squeeze(wordsOf(name)), rank] as const)
      .toReversed(),
  );
  function rankOf({ whole, bare, isEnglish }: ReturnType<typeof spell>): number | null {
    const named = ranks.get(squeeze(whole)) ?? ranks.get(squeeze(bare));
    // "Description 1" is the first of several lines.
    const firstLine =
      role === "name" || role === "description" ? ranks.get(squeeze(bare).replace(/1$/, "")) : undefined;
    const rank = named ?? firstLine ?? LOOSE_RANK + otherwise.findIndex((pattern) => pattern.test(bare));
    if (rank === LOOSE_RANK - 1 || never?.test(whole)) return null;
    // Quotes are before tax, so a price that includes it is the last choice.
    return rank + (WITH_TAX.test(whole) ? LOOSE_RANK * 2 : 0) - (isEnglish ? 0.5 : 0);
  }
  return { role, rankOf };
});

/** What a column's cells say to a role that its heading suggests. A poor column serves only if no other does. */
export type Fit = "good" | "poor" | "wrong";
export type Judge = (role: ColumnRole, column: number, isLoose: boolean) => Fit;

/** The role of each column, and the other columns that could have been the price. */
export function rolesOf(headings: readonly string[], judge: Judge) {
  const roles = repeatedRoles(headings).map((role, column) =>
    role === "ignore" && judge("rowType", column, false) === "good" ? "rowType" : role,
  );
  const spellings = headings.map(spell);
  let priceColumns: number[] = [];
  for (const { role, rankOf } of RANKINGS) {
    const candidates = spellings.flatMap((spelling, column) => {
      const rank = roles[column] === "ignore" ? rankOf(spelling) : null;
      if (rank === null) return [];
      const fit = judge(role, column, rank % (LOOSE_RANK * 2) > LOOSE_RANK - 1);
      return fit === "wrong" ? [] : { column, fit, rank: fit === "poor" ? rank + LOOSE_RANK * 4 : rank };
    });
    const [best] = candidates.toSorted((first, second) => first.rank - second.rank);
    if (best) roles[best.column] = role;
    if (role === "price")
      priceColumns = candidates.flatMap(({ column, fit }) => (fit === "good" ? column : []));
  }
  return { roles, priceColumns };
}
