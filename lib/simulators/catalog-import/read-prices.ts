import { PRICE_PLACES, toPrice } from "@/lib/domain/money";
import { canonicalUnit, unitSize } from "@/lib/domain/units";
import type { StoredItem } from "../stored-item";
import { breakInHeading, quantityColumnOf } from "./headings";
import type { Layout } from "./layout";
import { holdsBreaks, isNotStated, type PriceBasis, splitBreaks, splitPrice } from "./price-text";
import type { Unit } from "./read-unit";
import type { Cell, RowReader } from "./row-reader";

/** What each heading, such as "Price per 100 (EUR)", "Case price" or "500+", says of the cells under it. */
export function readHeadings({ headings, roles }: Layout) {
  return headings.map((heading, column) => {
    const { sign, basis } = splitPrice(heading);
    const pack = /^(pack|box|case|carton)[ _]?(?:price|cost)/i.exec(heading)?.[1];
    // The 1 of "Tier 1 Price" counts tiers.
    const number = /\d[\d,.]*/.exec(
      heading.replace(/(?:tier|level|break|price)\D{0,2}\d(?![\d,.])/i, ""),
    )?.[0];
    return {
      sign,
      basis: basis ?? (pack ? canonicalUnit(pack) : null),
      from: breakInHeading(heading) ?? number,
      quantityColumn: quantityColumnOf(headings, column, (other) => roles[other] === "breakQuantity"),
    };
  });
}
export type PriceHeading = ReturnType<typeof readHeadings>[number];

/** An amount divided by `units`. Null where the cell states none, or zero. */
export function readMoney(
  row: RowReader,
  cell: Cell,
  text: string,
  units: (basis: PriceBasis | null) => number,
) {
  const { numeral, sign, basis } = splitPrice(text);
  if (isNotStated(numeral)) return null;
  const amount = cell.number(numeral);
  if (amount.isZero()) return null;
  if (amount.isNegative()) throw cell.problem("is negative");
  if (sign) row.noteCurrency(sign);
  const divisor = units(basis);
  const each = divisor === 1 ? amount : amount.div(divisor);
  if (divisor !== 1) row.adjustments.add("divided");
  if (each.decimalPlaces() > PRICE_PLACES) row.adjustments.add("rounded");
  const price = toPrice(each);
  if (price === "0.00") throw cell.problem("is too small for a price of six places");
  return price;
}

/** A break counts whole units, so its "1.000" and "1,000" are both a thousand. */
export const breakQuantity = (cell: Cell, numeral: string) =>
  cell.quantity(numeral, numeral.includes(".") ? "," : ".");

function tierTexts(row: RowReader, cell: Cell, heading: PriceHeading | undefined) {
  const [role, text] = [row.roles[cell.column], cell.text()];
  if (isNotStated(text) || (role === "price" && !holdsBreaks(text))) return [];
  if (role === "breakPrice") {
    const source = heading && heading.quantityColumn >= 0 ? row.at(heading.quantityColumn) : null;
    const from = source?.text() ?? heading?.from;
    if (/^[0.,]+$/.test(text)) return [];
    if (!from) throw cell.problem("has no quantity that it applies from");
    return [{ from: from === "0" ? 1 : breakQuantity(source ?? cell, from), text }];
  }
  const tiers = splitBreaks(text);
  if (!tiers) throw cell.problem("is not a list of breaks, such as 100:0.28|1000:0.22");
  return tiers.map(({ from, price }) => ({
    from: from === "0" ? 1 : breakQuantity(cell, from),
    text: price,
  }));
}

type Sold = Unit & Pick<StoredItem, "packs">;

/** How many base units a price is for. Null if the row does not say. */
function unitsIn({ unit, packs, contents }: Sold, basis: PriceBasis): number | null {
  if (basis === 1 || basis === unit || (basis === "M" && unit === "m")) return 1;
  // "Per 100" counts what is in a box of 100, and not the boxes.
  const count = basis === "M" ? 1000 : basis === (contents?.of ?? "each") ? 1 : basis;
  if (typeof count === "number") return count / (contents?.count ?? 1);
  return unitSize({ unit, packs, orderMultiple: null }, count);
}

/** The price, cost and breaks of one base unit. */
export function readPrices(
  row: RowReader,
  headings: PriceHeading[],
  sold: Sold,
): Pick<StoredItem, "price" | "cost" | "breaks"> {
  const money = (cell: Cell, text: string, sharedBasis: PriceBasis | null = null) => {
    const heading = headings[cell.column];
    const amount = readMoney(row, cell, text, (cellBasis) => {
      const basis = cellBasis ?? sold.basis ?? heading?.basis ?? sharedBasis ?? 1;
      const size = unitsIn(sold, basis);
      if (size === null) throw cell.problem(`is per ${basis}, and the row does not say how many that is`);
      return size;
    });
    if (amount && heading?.sign) row.noteCurrency(heading.sign);
    return amount;
  };

  const priceCell = row.cell("price");
  const priceText = holdsBreaks(priceCell.text()) ? null : priceCell.text();
  const listed = priceText === null ? null : money(priceCell, priceText);
  const priceBasis = splitPrice(priceText ?? "").basis ?? headings[priceCell.column]?.basis;
  const tiersIn = (cell: Cell) =>
    tierTexts(row, cell, headings[cell.column]).flatMap(({ from, text }) => {
      const price = money(cell, text, priceBasis);
      return price === null ? [] : [{ cell, from, price }];
    });
  const tiers = row.roles
    .flatMap((role, column) => {
      if (role !== "price" && role !== "breaks" && role !== "breakPrice") return [];
      // Without a price of its own, the item would take a larger quantity's in place of the one that is lost.
      return listed ? row.optional(() => tiersIn(row.at(column)), []) : tiersIn(row.at(column));
    })
    .toSorted((first, second) => first.from - second.from);
  const clash = tiers.find(
    ({ from, price }, index) => tiers[index - 1]?.from === from && tiers[index - 1]?.price !== price,
  );
  if (clash) throw clash.cell.problem(`gives a second price from ${clash.from}`);

  // A blank or "POA" in the price column stays unknown, whatever larger quantities cost.
  const [lowest] = tiers;
  const base =
    listed === null && lowest && (lowest.from <= 1 || priceText === null || priceCell.column < 0)
      ? lowest
      : null;
  if (base && base.from > 1) row.adjustments.add("lowestBreak");
  if (!listed && !base && priceText && /\d/.test(priceText)) row.adjustments.add("zeroPrice");

  return {
    price: listed ?? base?.price ?? null,
    cost: row.optional(() => money(row.cell("cost"), row.cell("cost").text()), null),
    breaks: tiers
      .filter(({ from }, index) => from !== base?.from && from !== tiers[index - 1]?.from)
      .map(({ from, price }) => ({ from, price })),
  };
}
