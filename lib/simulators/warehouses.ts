export const DEMO_WAREHOUSES = ["Columbus", "Reno"];

/** Holds and orders are stored under these keys, so a new name loses none of them. */
const KEYS = [...DEMO_WAREHOUSES, "3", "4", "5"];

export const MAX_WAREHOUSES = KEYS.length;

/** The first `count`, in the order of an item's `stock`. */
export const warehousesUpTo = (count: number) =>
  KEYS.slice(0, count).map((warehouse, index) => ({ warehouse, leadDays: index === 0 ? 1 : 3 }));

/** `own` are the names that a workspace has given. An item may have stock in more warehouses than it has named. */
export function warehouseNames(own: readonly string[]) {
  const names = own.length > 0 ? own : DEMO_WAREHOUSES;
  return {
    count: names.length,
    withName: <Stored extends { warehouse: string }>(stored: Stored): Stored => {
      const index = KEYS.indexOf(stored.warehouse);
      return { ...stored, warehouse: names[index] ?? `Warehouse ${index + 1}` };
    },
  };
}
