import { z } from "zod";
import { CatalogItem, SimulatedField } from "@/lib/contracts/catalog";
import { Count, Days, Money, Quantity } from "@/lib/contracts/values";

/** An item as the simulated systems keep it, whether generated or imported. */
export const StoredItem = CatalogItem.extend({
  /** `price` is for one whole pack, where the pack has a price of its own. */
  packs: z.array(z.object({ unit: z.string(), size: Quantity, price: Money.nullable() })),
  pricingGroup: z.string().nullable(),
  price: Money.nullable(),
  cost: Money.nullable(),
  /** Base prices, each from its quantity, in rising order. */
  breaks: z.array(z.object({ from: Quantity, price: Money })),
  /** Prices each bracket apart: the break's price is for the units beyond `from`. */
  marginal: z.boolean(),
  /** In the order of the warehouses. A missing entry is an empty shelf. */
  stock: z.array(z.object({ onHand: Count, committed: Count, onOrder: Count })),
  /** Whom the distributor usually buys it from. */
  vendor: z.string().optional(),
  restockDays: Days.nullable(),
  simulated: z.array(SimulatedField),
});
export type StoredItem = z.infer<typeof StoredItem>;
