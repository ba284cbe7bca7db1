import type { ItemPrice } from "@/lib/contracts/erp";
import { Decimal, lessPercent, lineAmount, sum, toAmount, toPrice } from "@/lib/domain/money";
import { canonicalUnit } from "@/lib/domain/units";
import type { Account } from "../data/customers";
import { BASE_LEVEL, PRICE_LEVELS } from "../data/price-levels";
import { listPrice } from "../list-price";
import type { StoredItem } from "../stored-item";

type Agreement = Pick<Account, "priceLevel" | "percentOff" | "groupLevels" | "itemPrices">;
type Schedule = Pick<StoredItem, "breaks" | "marginal"> & { price: string };
type Figures = Omit<ItemPrice, "basePrice" | "rule" | "priceLevel">;

const NO_BREAKS = { breakFrom: null, brackets: [], nextBreak: null };

export function atLevel(price: string, percentOff: number | undefined): string {
  return percentOff ? listPrice(lessPercent(price, percentOff)) : toPrice(price);
}

function onSchedule({ price, breaks, marginal }: Schedule, quantity: number, places: number): Figures {
  // A marginal break prices the units beyond its quantity, so at that quantity it is still to come.
  const reached = breaks.filter(({ from }) => (marginal ? quantity > from : quantity >= from));
  const [current, next] = [reached.at(-1), breaks[reached.length]];
  const position = {
    breakFrom: current?.from ?? null,
    nextBreak: next ? { quantity: next.from, unitPrice: next.price } : null,
  };
  if (!marginal || !current) {
    const unitPrice = current?.price ?? price;
    return { ...position, unitPrice, amount: lineAmount(unitPrice, quantity, places), brackets: [] };
  }
  const brackets = [{ from: 0, price }, ...reached].map((bracket, index) => ({
    quantity: new Decimal(reached[index]?.from ?? quantity).minus(bracket.from).toNumber(),
    unitPrice: bracket.price,
  }));
  const total = sum(brackets.map((bracket) => new Decimal(bracket.unitPrice).times(bracket.quantity)));
  return { ...position, unitPrice: toPrice(total.div(quantity)), amount: toAmount(total, places), brackets };
}

/** Null unless the quantity is whole packs, of a kind that has its own price. */
function byThePack(
  item: StoredItem,
  percentOff: number | undefined,
  quantity: number,
  unit: string | null,
  places: number,
): Figures | null {
  const pack = item.packs.find((candidate) => canonicalUnit(candidate.unit) === canonicalUnit(unit ?? ""));
  if (!pack?.price) return null;
  const count = new Decimal(quantity).div(pack.size);
  if (!count.isInteger()) return null;
  const price = atLevel(pack.price, percentOff);
  const unitPrice = new Decimal(price).div(pack.size);
  const next = item.breaks
    .map((step) => ({ quantity: step.from, unitPrice: atLevel(step.price, percentOff) }))
    .find((step) => step.quantity > quantity && unitPrice.gt(step.unitPrice));
  return {
    ...NO_BREAKS,
    unitPrice: toPrice(unitPrice),
    amount: lineAmount(price, count, places),
    nextBreak: next ?? null,
  };
}

/**
 * The first rule that applies wins: the customer's item price, their level for the item's pricing group,
 * their price level, base price. `quantity` is in the item's base unit. Null for an item without a price.
 */
export function priceItem(
  item: StoredItem,
  customer: Agreement | null,
  quantity: number,
  pack: string | null = null,
  places = 2,
): ItemPrice | null {
  const basePrice = item.price && toPrice(item.price);

  const contractPrice = customer?.itemPrices?.get(item.sku);
  if (contractPrice) {
    const figures = {
      unitPrice: toPrice(contractPrice),
      amount: lineAmount(contractPrice, quantity, places),
    };
    return { ...NO_BREAKS, ...figures, basePrice, rule: "customer_item", priceLevel: "Custom" };
  }

  const groupLevel = item.pricingGroup === null ? undefined : customer?.groupLevels?.get(item.pricingGroup);
  const priceLevel = groupLevel ?? customer?.priceLevel ?? BASE_LEVEL;
  const percentOff = customer?.percentOff ?? PRICE_LEVELS.get(priceLevel);
  const breaks = item.breaks.map(({ from, price }) => ({ from, price: atLevel(price, percentOff) }));
  const loose =
    basePrice && onSchedule({ ...item, price: atLevel(basePrice, percentOff), breaks }, quantity, places);

  // Asking by the box never forfeits a quantity break that is the better deal.
  const packed = byThePack(item, percentOff, quantity, pack, places);
  const breakIsBetter =
    loose && packed && loose.breakFrom !== null && new Decimal(loose.amount).lt(packed.amount);
  if (packed && !breakIsBetter) return { ...packed, basePrice, rule: "pack", priceLevel };
  if (!loose) return null;

  const levelRule = priceLevel === BASE_LEVEL ? "base" : "price_level";
  return { ...loose, basePrice, rule: groupLevel ? "customer_group" : levelRule, priceLevel };
}
