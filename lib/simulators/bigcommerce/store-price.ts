import { lessPercent, toPrice } from "@/lib/domain/money";
import { isDemoCatalog } from "../data/demo-catalog";
import { BASE_LEVEL, PRICE_LEVELS } from "../data/price-levels";
import { listPrice } from "../list-price";
import { atLevel } from "../netsuite/price-item";
import type { StoredItem } from "../stored-item";

/** Percent off base on every price list, which NetSuite does not know of: the cause of a store price warning. */
const WEB_OFFERS = new Map([
  ["TL-MED-50", 15],
  ["PEN-12", 15],
  ["HAT-CAP-WH", 18],
]);

/** A bulk rule reprices every unit, so a marginal schedule has no counterpart in the store. */
export function bulkRules(item: StoredItem): StoredItem["breaks"] {
  return item.marginal ? [] : item.breaks;
}

/** Each price level is a customer group, whose price list overrides the bulk rules. Null if not on sale. */
export function storePrice(
  item: StoredItem,
  catalog: string,
  priceLevel: string,
  quantity: number,
  percentOff = PRICE_LEVELS.get(priceLevel),
) {
  if (item.price === null) return null;
  if (priceLevel === BASE_LEVEL) {
    return toPrice(bulkRules(item).findLast(({ from }) => quantity >= from)?.price ?? item.price);
  }
  const offer = isDemoCatalog(catalog) && WEB_OFFERS.get(item.sku);
  return offer ? listPrice(lessPercent(item.price, offer)) : atLevel(item.price, percentOff);
}
