import type { CatalogItem, MatchMethod } from "@/lib/contracts/catalog";

export type Wanted = { description: string; partNumbers: readonly string[] };
export type CustomerPart = { partNumber: string; sku: string };

export type Match = {
  accepted: { item: CatalogItem; method: MatchMethod; customerPartNumber: string | null } | null;
  /** The best ten, the accepted one first. Empty when nothing is plausibly related. */
  candidates: { item: CatalogItem; difference: string | null }[];
};
