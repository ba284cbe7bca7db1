import type { Allocation } from "@/lib/contracts/erp";
import { addQuantities, subtractQuantity } from "@/lib/domain/units";
import type { StoredItem } from "../stored-item";
import { warehousesUpTo } from "../warehouses";

/** Units of one item in one warehouse. */
export type Claim = { sku: string; warehouse: string; quantity: number };

/** What a workspace has laid over the catalog's own stock figures, by `shelfKey`. */
export type Usage = { held: Map<string, number>; taken: Map<string, number> };

export const shelfKey = (sku: string, warehouse: string) => `${warehouse}/${sku}`;

/** In each warehouse that has a figure for the item, and in the first `atLeast`. */
export function stockOf(item: StoredItem, usage: Usage, atLeast = 0) {
  return warehousesUpTo(Math.max(atLeast, item.stock.length)).map(({ warehouse, leadDays }, index) => {
    const { onHand = 0, committed: committedBefore = 0, onOrder = 0 } = item.stock[index] ?? {};
    const key = shelfKey(item.sku, warehouse);
    const committed = addQuantities([committedBefore, usage.taken.get(key) ?? 0]);
    const held = usage.held.get(key) ?? 0;
    const available = subtractQuantity(onHand, addQuantities([committed, held]));
    return { warehouse, leadDays, onHand, committed, held, available, onOrder };
  });
}

export type Shelf = { warehouse: string; leadDays: number; available: number };

/** Lines take what is on their item's shelves in order, from the quickest warehouse first. */
export function allocate<Line extends { sku: string | null; quantity: number }>(
  lines: readonly Line[],
  shelvesOf: (sku: string) => Shelf[],
) {
  const claims = new Map<string, Claim>();
  const allocated = lines.map((line) => {
    const { sku } = line;
    const allocations: Allocation[] = [];
    if (sku === null) return { ...line, allocations };

    let wanted = line.quantity;
    for (const { warehouse, leadDays, available } of shelvesOf(sku).toSorted(
      (a, b) => a.leadDays - b.leadDays,
    )) {
      const key = shelfKey(sku, warehouse);
      const claimed = claims.get(key)?.quantity ?? 0;
      const quantity = Math.min(wanted, subtractQuantity(available, claimed));
      if (quantity === 0) continue;
      allocations.push({ warehouse, quantity, leadDays });
      claims.set(key, { sku, warehouse, quantity: addQuantities([claimed, quantity]) });
      wanted = subtractQuantity(wanted, quantity);
    }
    return { ...line, allocations };
  });
  return { lines: allocated, claims: [...claims.values()] };
}
