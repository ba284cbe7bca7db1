import { LRUCache } from "lru-cache";
import { config } from "@/lib/config/config";
import type { CatalogItem } from "@/lib/contracts/catalog";
import { erpTools } from "@/lib/contracts/erp";
import { buildCatalogIndex, type CatalogIndex } from "@/lib/matching/catalog-index";
import { singleton } from "@/lib/platform/process/singleton";
import type { Systems } from "@/lib/systems/connect";

const SMALL_ITEMS = 10_000;

const holding = (items: number) =>
  new LRUCache<string, CatalogIndex>({ maxSize: items, sizeCalculation: (index) => index.size + 100 });

/** A version never changes, so an index is never stale. Small ones are kept apart, where no large one evicts them. */
const { small, large, building, reading, originals } = singleton("catalog-indexes", () => ({
  small: holding(5 * SMALL_ITEMS),
  large: holding(2 * config.limits.MAX_CATALOG_ROWS + SMALL_ITEMS),
  building: new Map<string, Promise<CatalogIndex>>(),
  /** By account and catalog, so that nobody waits on another workspace's connection, or gets its errors. */
  reading: new Map<string, Promise<CatalogIndex>>(),
  /** Versions that the ERP says have the same items share one index. */
  originals: new LRUCache<string, string>({ max: 10_000 }),
}));

const known = (catalog: string) => small.get(catalog) ?? large.get(catalog) ?? building.get(catalog);

function joinOrStart(underWay: typeof building, key: string, start: () => Promise<CatalogIndex>) {
  const work = underWay.get(key) ?? start().finally(() => underWay.delete(key));
  underWay.set(key, work);
  return work;
}

async function buildAndKeep(catalog: string, items: CatalogItem[]): Promise<CatalogIndex> {
  const index = await buildCatalogIndex(items);
  (index.size > SMALL_ITEMS ? large : small).set(catalog, index);
  return index;
}

/** It stops early if another account has read the last page first. */
async function pageThrough(systems: Systems, catalog: string): Promise<CatalogIndex> {
  const items: CatalogItem[] = [];
  for (let cursor: string | undefined; ;) {
    const page = await systems.erp(erpTools.listItems, { catalog, cursor, limit: 1000 });
    const index = known(catalog);
    if (index) return index;
    items.push(...page.items);
    if (page.nextCursor === null) return joinOrStart(building, catalog, () => buildAndKeep(catalog, items));
    cursor = page.nextCursor;
  }
}

/** `catalog` must be a version that the ERP gave this workspace. Default: its current one. */
export async function loadCatalogIndex(systems: Systems, catalog: string | null): Promise<CatalogIndex> {
  const version = catalog ?? (await systems.erp(erpTools.getCatalog, {})).catalog;
  const original =
    originals.get(version) ??
    (await systems.erp(erpTools.listItems, { catalog: version, limit: 1 })).sameItemsAs ??
    version;
  originals.set(version, original);
  return (
    known(original) ??
    joinOrStart(reading, `${systems.erpAccount} ${original}`, () => pageThrough(systems, original))
  );
}
