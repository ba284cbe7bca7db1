import { z } from "zod";
import { Count, Handle, Money, Quantity, Sku, text } from "./values";

/** What it takes to recognise an item and count it. Prices and stock are asked for separately. */
export const CatalogItem = z.object({
  sku: Sku,
  name: z.string(),
  description: z.string().nullable(),
  manufacturer: z.string().nullable(),
  mpn: z.string().nullable(),
  unit: z.string(),
  packs: z.array(z.object({ unit: z.string(), size: Quantity })),
  orderMultiple: Quantity.nullable(),
  successor: Sku.nullable(),
});
export type CatalogItem = z.infer<typeof CatalogItem>;

/** Figures that an import left out and the simulator made up. Every screen labels them. */
export const SimulatedField = z.enum(["stock", "cost", "breaks"]);
export type SimulatedField = z.infer<typeof SimulatedField>;

export const MatchMethod = z.enum([
  "sku",
  "mpn",
  "customer_part",
  "remembered",
  "description",
  "rep",
  "buyer",
]);
export type MatchMethod = z.infer<typeof MatchMethod>;

export const MatchesBody = z.object({ texts: z.array(text(2000)) });
export const MatchesReply = z.array(z.object({ candidates: z.array(Sku), accepted: Sku.nullable() }));
export const ItemSearchQuery = z.object({ search: text(200).default(""), quoteId: Handle.optional() });

export const FoundItem = CatalogItem.extend({
  /** Per base unit, for the quote's customer. Null if the item has none, or the ERP did not say. */
  unitPrice: Money.nullable(),
  /** In all warehouses, less what is held or committed. Null if the ERP did not say. */
  available: Count.nullable(),
  simulated: z.array(SimulatedField),
});
export type FoundItem = z.infer<typeof FoundItem>;
export const ItemSearchReply = z.object({ items: z.array(FoundItem) });
