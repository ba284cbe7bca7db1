import { shorten } from "@/lib/platform/process/text";
import { amountIn, figuresIn } from "./column-content";
import { headerKind, moneyKind } from "./header-names";
import type { Layout, ReadRow } from "./rows";

type Pair = { priceAt: number; amountAt: number };
type Priced = { cells: string[]; quantity: number; price: number; amount: number };

const SAMPLE_ROWS = 40;
const MOST_COLUMNS = 8;
const MOST_ADJUSTMENTS = 3;
const MOST_NAMED = 3;
const PACK_OR_RATE = /(?:\bper|\bof|\/) ?\d[\d.,]*|\d[\d.,]* ?(?:%|\/|-?(?:pack|pk|pcs|ct)\b)/gi;
const CONTENT = /pack|pkg|box|case|size|length|weight|\bper\b|\bvpe\b|inhalt/i;
const PER_THOUSAND = /(?:^|\/ ?|per )(?:M|MFT|K)$|thousand|\btsd\b/i;

/** The columns that may hold prices or amounts. */
export function moneyColumns(items: ReadRow[], { header, roles, mark }: Layout): number[] {
  const sample = items.slice(0, SAMPLE_ROWS);
  const mayBeMoney = (at: number) =>
    [null, "money", "quantity"].includes(headerKind(header[at] ?? "")) &&
    sample.some(({ cells }) => amountIn(cells[at] ?? "", mark));
  return roles.flatMap((role, at) => (role === "ignored" && mayBeMoney(at) ? at : [])).slice(0, MOST_COLUMNS);
}

function pricedBy(items: ReadRow[], { priceAt, amountAt }: Pair, { mark }: Layout): Priced[] {
  return items.flatMap(({ cells, line: { requestedQuantity: quantity } }) => {
    const [price, amount] = [priceAt, amountAt].map((at) => amountIn(cells[at] ?? "", mark));
    return quantity && price && amount ? { cells, quantity, price, amount } : [];
  });
}

/** A price is shown rounded, and so is an amount. */
const comesTo = (product: number, { price, amount }: Priced) =>
  Math.abs(product - amount) <=
  (Math.abs(product) / price) * 0.005 + (Number.isInteger(amount) ? 0.5 : 0.011);

const isPlainProduct = (row: Priced) => comesTo(row.quantity * row.price, row);

/** Whether the amount follows from the row, with any price unit, pack size, discount or tax that the row states. */
function addsUp(row: Priced, { priceAt, amountAt }: Pair, { header, roles, mark }: Layout): boolean {
  if (isPlainProduct(row)) return true;
  const { cells, quantity, price } = row;
  const stated = [...cells, header[priceAt] ?? "", header[amountAt] ?? ""].flatMap((cell, at) => {
    const isBare =
      (roles[at] === "ignored" ||
        roles[at] === "unit" ||
        (roles[at] === "description" && CONTENT.test(header[at] ?? ""))) &&
      at !== priceAt &&
      at !== amountAt;
    const texts = isBare && amountIn(cell, mark) ? [cell] : (cell.match(PACK_OR_RATE) ?? []);
    return texts.flatMap((text) =>
      figuresIn(text, mark).map((figure) => ({
        figure,
        isRate: text.includes("%") || (isBare && moneyKind(header[at] ?? "") === "adjustment"),
        isUnnamed: isBare && !header[at],
        // Any other count that multiplies the amount is a rival for the quantity.
        isContent: !isBare || CONTENT.test(header[at] ?? ""),
      })),
    );
  });
  const divisors = [
    1,
    100,
    ...([...cells, header[priceAt] ?? ""].some((cell) => PER_THOUSAND.test(cell)) ? [1000] : []),
    ...(cells.some((cell) => /\b(?:doz|dz)/i.test(cell)) ? [12, 1 / 12] : []),
  ];
  let products = divisors.map((divisor) => (quantity * price) / divisor);
  for (const { figure, isRate, isUnnamed, isContent } of stated.slice(-MOST_ADJUSTMENTS)) {
    const share = figure < 1 ? [figure, figure / 100] : [figure / 100];
    const adjusted = (product: number) =>
      [figure, figure * quantity, ...share.map((one) => one * product)].flatMap((by) => [
        product + by,
        product - by,
      ]);
    const packed = (product: number) => [
      ...(isContent ? [product * figure] : []),
      product / figure,
      Math.ceil(quantity / figure) * price,
    ];
    products = products.flatMap((product) => [
      product,
      ...(isRate || isUnnamed ? adjusted(product) : []),
      ...(isRate || !(isContent || Number.isInteger(figure)) ? [] : packed(product)),
    ]);
  }
  return products.some((product) => comesTo(product, row));
}

/** A discount or a tax that is not stated still shows itself, by being the same on most rows. */
function withoutCommonRate(rows: Priced[], of: number): Priced[] {
  const rateOf = ({ quantity, price, amount }: Priced) => amount / (quantity * price);
  const rate = rows.map(rateOf).toSorted((a, b) => a - b)[Math.floor(rows.length / 2)] ?? 0;
  const others = rows.filter((row) => !comesTo(row.quantity * row.price * rate, row));
  const isCommon = rate > 0.3 && rate < 1.3 && rows.length - others.length > Math.max(1, of / 2);
  return isCommon ? others : rows;
}

/** Says which rows' amounts are not their quantity times their price. */
export function checkAmounts(items: ReadRow[], layout: Layout): string[] {
  const columns = moneyColumns(items, layout);
  const kindAt = (at: number) => moneyKind(layout.header[at] ?? "");
  const [best] = columns
    .flatMap((priceAt) => columns.flatMap((amountAt) => (priceAt === amountAt ? [] : { priceAt, amountAt })))
    .flatMap((pair) => {
      const sample = pricedBy(items.slice(0, SAMPLE_ROWS), pair, layout);
      const telling = sample.filter(({ quantity }) => quantity !== 1);
      const isNamed = kindAt(pair.priceAt) === "price" && kindAt(pair.amountAt) === "amount";
      const isShown = telling.filter(isPlainProduct).length > Math.max(1, telling.length / 2);
      if (!isNamed && !isShown) return [];
      return { pair, fitting: sample.filter((row) => addsUp(row, pair, layout)).length };
    })
    .toSorted((a, b) => b.fitting - a.fitting);
  if (!best) return [];

  const { pair } = best;
  const rows = pricedBy(items, pair, layout);
  const wrong = withoutCommonRate(
    rows.filter((row) => !addsUp(row, pair, layout)),
    rows.length,
  );
  const named = wrong.slice(0, MOST_NAMED).map(({ cells, quantity }) => {
    const name = cells.find((cell, at) => cell && ["part", "description"].includes(layout.roles[at] ?? ""));
    return `“${shorten(name ?? cells.join(" "), 60)}” was read as ${quantity} at ${cells[pair.priceAt]}, but its amount is ${cells[pair.amountAt]}.`;
  });
  const more = wrong.length - named.length;
  return more > 0 ? [...named, `The amount does not fit the quantity and price on ${more} more.`] : named;
}
