import { LRUCache } from "lru-cache";
import { config } from "@/lib/config/config";
import type { CatalogItem } from "@/lib/contracts/catalog";
import { erpTools } from "@/lib/contracts/erp";
import { buildCatalogIndex, type CatalogIndex } from "@/lib/matching/catalog-index";
import { singleton } from "@/lib/platform/process/singleton";
import type { Systems } from "@/lib/systems/connect";

async function pageThrough(systems: Systems, catalog: string): Promise<CatalogItem[]> {
  const items: CatalogItem[] = [];
  for (let cursor: string | undefined; ;) {
    const page = await systems.erp(erpTools.listItems, { catalog, cursor, limit: 1000 });
    items.push(...page.items);
    if (page.nextCursor === null) return items;
    cursor = page.nextCursor;
  }
}

const SMALL_ITEMS = 10_000;

const holding = (items: number) =>
  new LRUCache<string, CatalogIndex>({ maxSize: items, sizeCalculation: (index) => index.size + 100 });

/** A version never changes, so an index is never stale. Small ones are kept apart, where no large one evicts them. */
const { small, large, building } = singleton("catalog-indexes", () => ({
  small: holding(5 * SMALL_ITEMS),
  large: holding(2 * config.limits.MAX_CATALOG_ROWS + SMALL_ITEMS),
  building: new Map<string, Promise<CatalogIndex>>(),
}));

async function buildAndKeep(systems: Systems, catalog: string): Promise<CatalogIndex> {
  const index = await buildCatalogIndex(await pageThrough(systems, catalog));
  (index.size > SMALL_ITEMS ? large : small).set(catalog, index);
  return index;
}

function indexOf(systems: Systems, catalog: string): CatalogIndex | Promise<CatalogIndex> {
  const known = small.get(catalog) ?? large.get(catalog) ?? building.get(catalog);
  if (known) return known;
  const build = buildAndKeep(systems, catalog).finally(() => building.delete(catalog));
  building.set(catalog, build);
  return build;
}

/** Versions that the ERP says have the same items share one index. */
const originals = singleton(
  "catalog-originals",
  () =>
    new LRUCache<string, string, Systems>({
      max: 10_000,
      ignoreFetchAbort: true,
      fetchMethod: async (catalog, _stale, { context }) =>
        (await context.erp(erpTools.listItems, { catalog, limit: 1 })).sameItemsAs ?? catalog,
    }),
);

/** `catalog` must be a version that the ERP gave this workspace. Default: its current one. */
export async function loadCatalogIndex(systems: Systems, catalog: string | null): Promise<CatalogIndex> {
  const version = catalog ?? (await systems.erp(erpTools.getCatalog, {})).catalog;
  return indexOf(systems, await originals.forceFetch(version, { context: systems }));
}
