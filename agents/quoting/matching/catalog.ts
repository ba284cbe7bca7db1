import type { CatalogItem } from "@/lib/contracts/catalog";
import type { Postings } from "./postings";
import type { ItemReading } from "./read-item";
import type { Respell } from "./read-terms";

/** A catalog as matching and searching see it. */
export type Catalog = {
  items: readonly CatalogItem[];
  bySku: ReadonlyMap<string, CatalogItem>;
  postings: Postings;
  respell: Respell;
  read: (item: CatalogItem) => ItemReading;
};
