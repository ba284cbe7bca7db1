import type { ColumnRole } from "./contract";
import { HEADING_NAMES, OPTIONS_HEADING, WITH_TAX } from "./heading-names";
import { type Currencies, splitBasis, splitCurrency } from "./price-text";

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

export const squeeze = (words: string) => words.replaceAll(" ", "");

const BREAK_HEADING =
  /^(?:(?:unit )?price|preis|prix|precio|qty|quantity)?[\s:(]*(?:(?:[>≥]=?|@|at|from|ab|qty|dès|desde)\s*(\d[\d,.]*)\+?|(\d[\d,.]*)\s*(?:\+|[-–]\s*[\d,.]+|(?=pcs)))\s*(?:pcs|units|stk|stück)?[\s.)]*(?:price)?$/i;

/** As in "Qty 2026" or "Price 2026-27". */
const YEAR = /^20(?!00)\d\d$/;

/** The quantity in a heading such as "100+", "Price 100-499" or "ab 1.000". */
export function breakInHeading(heading: string): string | null {
  const [, afterWord, beforeSign] =
    BREAK_HEADING.exec(
      splitCurrency(heading)
        .rest.replace(/\(\s*\)/, "")
        .trim(),
    ) ?? [];
  const from = afterWord ?? beforeSign;
  return from === undefined || YEAR.test(from) ? null : from;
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
  // "Qty 1", "Qty 2" and so on count stores or tiers, while "Qty 1" and "Qty 10" head prices.
  const numbered = words.filter((heading) => /^qty \d+$/.test(heading));
  const counters = numbered.every((heading, index) => heading === `qty ${index + 1}`) ? numbered : [];
  const roles = headings.map((heading, column): ColumnRole => {
    if (breakInHeading(heading) && !counters.includes(heading.toLowerCase())) return "breakPrice";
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
const FIELD_SUFFIX =
  /-[a-z]{2}_[a-z]{2}\b(?:-[a-z_]+)?|[_ ]en[_ ](?:us|gb)(?![a-z]).*|(?<=_id)\/(?:id|name)$/i;

/**
 * Odoo's "standard_price" and PrestaShop's "Wholesale price" are costs, while a price list sells at either.
 * Shopify's "Vendor" is the brand, and anyone else's a supplier.
 */
function inPlainNames(headings: readonly string[]): string[] {
  const isPrestaShop = headings.some((heading) => /tax[ _]rules?[ _](?:id|group)/i.test(heading));
  const cost = isPrestaShop ? /^wholesale[ _]price$/i : /^standard_price$/i;
  const isShopify = headings.some((heading) => /^(?:url )?handle$|^variant (?:sku|price)$/i.test(heading));
  return headings.map((heading) => {
    if (isShopify && /^vendor$/i.test(heading)) return "brand";
    return cost.test(heading) ? "cost" : heading;
  });
}

/** A heading's words, whole and without what only qualifies it. */
function spell(heading: string) {
  const { rest, sign } = splitCurrency(heading.replace(FIELD_SUFFIX, ""));
  const bare = wordsOf(splitBasis(rest).rest.replaceAll(/[([].*?[)\]]+/g, ""));
  return {
    whole: wordsOf(heading),
    // A heading that is only a currency, such as "EUR", stands over prices.
    bare: bare || (sign ? "price" : ""),
    isEnglish: /-en_[A-Z]{2}\b|\(English/i.test(heading),
  };
}

/** Added to a column's place among a role's names. The lowest sum wins. */
const PENALTIES = { notEnglish: 0.5, loose: 1000, lastResort: 1500, withTax: 2000, poor: 4000 };

const RANKINGS = HEADING_NAMES.map(({ role, names, otherwise = [], lastResort, never }) => {
  const ranked = (list: string | undefined, first: number) =>
    list?.split(",").map((name, place) => [squeeze(wordsOf(name)), first + place] as const) ?? [];
  const places = new Map([...ranked(names, 0), ...ranked(lastResort, PENALTIES.lastResort)].toReversed());
  const hasLines = role === "name" || role === "description";

  function match({ whole, bare, isEnglish }: ReturnType<typeof spell>) {
    // "Description 1" is the first of several lines.
    const place = places.get(squeeze(whole)) ?? places.get(squeeze(hasLines ? bare.replace(/1$/, "") : bare));
    const loosePlace = place === undefined ? otherwise.findIndex((pattern) => pattern.test(bare)) : 0;
    if (loosePlace < 0 || never?.test(whole)) return null;
    const rank =
      (place ?? PENALTIES.loose + loosePlace) +
      (isEnglish ? 0 : PENALTIES.notEnglish) +
      // Quotes are before tax.
      (WITH_TAX.test(whole) ? PENALTIES.withTax : 0);
    return { rank, isLoose: place === undefined };
  }
  return { role, match };
});

/** What a column's cells say to a role that its heading suggests. A poor column serves only if no other does. */
export type Fit = "good" | "poor" | "wrong";
export type Judge = (role: ColumnRole, column: number, isLoose: boolean) => Fit;

type Content = { judge: Judge; signOf: (column: number) => string | null };

/** The role of each column, and what was left open in choosing the SKU and the price. */
export function rolesOf(headings: readonly string[], { judge, signOf }: Content, { named, own }: Currencies) {
  const roles = repeatedRoles(headings).map((role, column) => {
    if (role === "options") return judge(role, column, false) === "wrong" ? "ignore" : role;
    return role === "ignore" && judge("rowType", column, false) === "good" ? "rowType" : role;
  });
  const spellings = inPlainNames(headings).map(spell);
  let isSkuCertain = false;
  let otherPrices: number[] = [];
  let priceCurrencies: string[] = [];
  for (const { role, match } of RANKINGS) {
    const candidates = spellings
      .flatMap((spelling, column) => {
        const found = roles[column] === "ignore" && match(spelling);
        const fit = found ? judge(role, column, found.isLoose) : "wrong";
        if (!found || fit === "wrong") return [];
        const sign = fit === "good" && (role === "price" || role === "cost") ? signOf(column) : null;
        const score = found.rank + (fit === "poor" ? PENALTIES.poor : 0);
        return { column, fit, score, rank: found.rank, currency: sign && named(sign) };
      })
      .toSorted((first, second) => first.score - second.score);
    const [first] = candidates;
    if (!first) continue;
    const inOwn = candidates.find(
      ({ currency, score }) => currency === own && score - first.score < PENALTIES.loose / 2,
    );
    const best = (first.currency && inOwn) || first;
    roles[best.column] = role;
    if (role === "sku") isSkuCertain = best.score < PENALTIES.loose;
    if (role !== "price") continue;
    otherPrices = candidates.flatMap(({ column, fit, rank }) =>
      column !== best.column && (fit === "good" || rank < best.rank) ? column : [],
    );
    priceCurrencies = [...new Set(candidates.flatMap(({ currency }) => currency ?? []))];
  }
  return { roles, isSkuCertain, otherPrices, priceCurrencies };
}
