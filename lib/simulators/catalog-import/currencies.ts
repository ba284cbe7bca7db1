import { isAmount } from "./column-content";
import { MAX_NUMBERS_LENGTH } from "./decimal-marks";
import type { Layout } from "./layout";
import { type Currencies, holdsBreaks, splitCurrency } from "./price-text";

/** The most frequent currency. The workspace's own wins a tie. */
export function mainCurrency(currencies: (string | null)[], own: string): string | null {
  const counts = new Map([[own, 0]]);
  for (const currency of currencies) if (currency) counts.set(currency, (counts.get(currency) ?? 0) + 1);
  const [currency, count] = [...counts].reduce((most, next) => (next[1] > most[1] ? next : most));
  return count > 0 ? currency : null;
}

/** A comma between two digits is part of a number. */
const BETWEEN_AMOUNTS = /[;|\n]| \/ |(?<!\d),|,(?!\d)/;

/** The amounts in "29.50 EUR, 32 USD", by currency. Empty unless each is one amount in a currency of its own. */
function amountsIn(cell: string, { named }: Currencies): Map<string, string> {
  const parts = cell.length > MAX_NUMBERS_LENGTH || holdsBreaks(cell) ? [] : cell.split(BETWEEN_AMOUNTS);
  const amounts = new Map(
    parts.flatMap((part) => {
      const { sign } = splitCurrency(part);
      return sign && isAmount(part.trim()) ? [[named(sign), part.trim()] as const] : [];
    }),
  );
  return amounts.size === parts.length ? amounts : new Map();
}

/**
 * Where a cell lists an amount for each currency, as in Akeneo, this keeps one currency's: the workspace's if the
 * prices have it.
 */
export function inOneCurrency(layout: Layout, currencies: Currencies): Layout {
  const { roles, rows } = layout;
  const priceColumn = roles.indexOf("price");
  const prices = rows.map(({ cells }) => cells[priceColumn] ?? "");
  if (!prices.some((cell) => BETWEEN_AMOUNTS.test(cell) && amountsIn(cell, currencies).size > 1))
    return layout;

  const found = prices.flatMap((cell) => [...amountsIn(cell, currencies).keys()]);
  const kept = found.includes(currencies.own) ? currencies.own : mainCurrency(found, currencies.own);
  const narrow = (cell: string, column: number) => {
    const amounts = column === priceColumn || roles[column] === "cost" ? amountsIn(cell, currencies) : null;
    return kept && amounts?.size ? (amounts.get(kept) ?? "") : cell;
  };
  return {
    ...layout,
    rows: rows.map(({ number, cells }) => ({ number, cells: cells.map(narrow) })),
    priceCurrencies: [...new Set([...layout.priceCurrencies, ...found])],
  };
}
