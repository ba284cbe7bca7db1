import type { CatalogItem } from "@/lib/contracts/catalog";

export const catalogItem = (sku: string, name: string, more: Partial<CatalogItem> = {}): CatalogItem => ({
  sku,
  name,
  description: null,
  manufacturer: null,
  mpn: null,
  unit: "each",
  packs: [],
  orderMultiple: null,
  successor: null,
  ...more,
});
