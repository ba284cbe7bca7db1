import { LONGEST_SPECIFICATION } from "@/lib/matching/item-reading";
import type { StoredItem } from "../stored-item";
import { STOCK_ROLES } from "./contract";
import { isNotStated, splitCurrency, splitPacks } from "./price-text";
import { type MayLack, oneLine, readIdentity } from "./read-identity";
import { type PriceHeading, readMoney, readPrices } from "./read-prices";
import { readUnit, type Unit, withPackQuantity } from "./read-unit";
import type { Cell, RowReader } from "./row-reader";

const UNCOUNTED_STOCK = /^(?:in[ _]?stock|available|unlimited|yes|y|true)$/i;
const NONE_IN_STOCK = /^(?:out[ _]?of[ _]?stock|sold out|no stock|no|n|false)$/i;

function readPacks(row: RowReader): StoredItem["packs"] {
  const cell = row.cell("packs");
  const packs = isNotStated(cell.text()) ? [] : splitPacks(cell.text());
  if (!packs) throw cell.problem("is not a list of packs, such as box:10|case:100@85.00");
  return packs.map(({ unit, size, price }) => ({
    unit,
    size: cell.quantity(size),
    price: readMoney(row, cell, price, () => 1),
  }));
}

function readOnHand(row: RowReader, cell: Cell): number | null {
  const text = cell.text();
  if (isNotStated(text) || UNCOUNTED_STOCK.test(text)) return null;
  const onHand = cell.number(NONE_IN_STOCK.test(text) ? "0" : text.replaceAll(/^>\s*|\+$/g, ""));
  if (onHand.lt(0)) row.adjustments.add("negativeStock");
  return Math.max(0, onHand.toDecimalPlaces(6).toNumber());
}

/** No entry at all where the file gives no figure, which is what the offer of seeded stock looks for. */
function readStock(row: RowReader): StoredItem["stock"] {
  const counts = STOCK_ROLES.map((role) =>
    row.roles.includes(role) ? row.optional(() => readOnHand(row, row.cell(role)), null) : null,
  );
  return counts
    .slice(0, counts.findLastIndex((count) => count !== null) + 1)
    .map((count) => ({ onHand: count ?? 0, committed: 0, onOrder: 0 }));
}

function readOrderMultiple(row: RowReader): number | null {
  const cell = row.cell("orderMultiple");
  return isNotStated(cell.text()) || cell.text() === "0" ? null : cell.quantity(cell.text());
}

/**
 * The matcher learns a pack's size from the name or a short description, and so turns a request for pieces into packs.
 */
function withContents(identity: ReturnType<typeof readIdentity>, { unit, contents }: Unit) {
  if (!contents) return identity;
  const words = `${unit} of ${contents.count}${contents.of === "each" ? "" : ` ${contents.of}`}`;
  const description = identity.description ? `${identity.description} (${words})` : words;
  return description.length <= LONGEST_SPECIFICATION
    ? { ...identity, description }
    : { ...identity, name: `${identity.name}, ${words}` };
}

/** What the whole file says about each of its rows. */
export type FileHints = {
  headings: PriceHeading[];
  /** The unit column has "C" for a hundred, so its "M" is a thousand and no metre. */
  countsInLetters: boolean;
  mayLack: MayLack;
};

/** Throws a RowProblem for a row that cannot be an item. */
export function readItem(row: RowReader, { headings, countsInLetters, mayLack }: FileHints) {
  const identity = readIdentity(row, mayLack);
  const currencyCell = row.cell("currency");
  const { sign } = splitCurrency(currencyCell.text());
  if (sign) row.noteCurrency(sign);
  else if (!isNotStated(currencyCell.text()))
    throw currencyCell.problem("is not a currency code, such as EUR");

  const listedPacks = row.optional(() => readPacks(row), []);
  const headingBasis = headings[row.cell("price").column]?.basis ?? null;
  const sold = withPackQuantity(
    row,
    readUnit(row, { countsInLetters, headingBasis }, listedPacks),
    listedPacks,
  );
  const { sku, name, description } = withContents(identity, sold);
  const { price, cost, breaks } = readPrices(row, headings, sold);
  const vendor = row.optional(() => oneLine(row.cell("vendor").text(200)), "");
  const item: StoredItem = {
    sku,
    name,
    description,
    manufacturer: row.optional(() => oneLine(row.cell("manufacturer").text(200)) || null, null),
    mpn: row.optional(() => oneLine(row.cell("mpn").text(100)) || null, null),
    unit: sold.unit,
    packs: sold.packs,
    orderMultiple: row.optional(() => readOrderMultiple(row), null),
    price,
    cost,
    breaks,
    stock: readStock(row),
    ...(vendor && { vendor }),
    marginal: false,
    successor: null,
    pricingGroup: null,
    restockDays: null,
    simulated: [],
  };
  return { item, contents: sold.contents };
}
