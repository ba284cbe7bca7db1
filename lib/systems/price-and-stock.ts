import { setTimeout as sleep } from "node:timers/promises";
import type { CatalogItem, FoundItem } from "@/lib/contracts/catalog";
import { erpTools } from "@/lib/contracts/erp";
import { addQuantities } from "@/lib/domain/units";
import type { Systems } from "./connect";

/** Someone is typing, and would rather have the items without figures than wait. */
const PATIENCE_MS = 2000;

const ifAnswered = <Reply>(call: Promise<Reply>) =>
  Promise.race([call.catch(() => null), sleep(PATIENCE_MS, null, { ref: false })]);

/** Adds the customer's price for the smallest order, and the stock. A figure that the ERP does not give is null. */
export async function withPriceAndStock(
  systems: Systems,
  items: CatalogItem[],
  { catalog, customerId }: { catalog?: string; customerId?: string },
): Promise<FoundItem[]> {
  if (items.length === 0) return [];
  const lines = items.map(({ sku, orderMultiple }) => ({ id: sku, sku, quantity: orderMultiple ?? 1 }));
  const [prices, stock] = await Promise.all([
    ifAnswered(systems.erp(erpTools.priceLines, { catalog, customerId, lines })),
    ifAnswered(systems.erp(erpTools.listStock, { catalog, skus: lines.map(({ sku }) => sku) })),
  ]);
  return items.map((item) => {
    const shelves = stock?.items.find(({ sku }) => sku === item.sku);
    return {
      ...item,
      unitPrice: prices?.lines.find(({ id }) => id === item.sku)?.price?.unitPrice ?? null,
      available: shelves ? addQuantities(shelves.locations.map(({ available }) => available)) : null,
      simulated: shelves?.simulated ?? [],
    };
  });
}
