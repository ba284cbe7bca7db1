import { db, type Tx } from "@/lib/platform/db/client";
import { ToolError } from "@/lib/platform/mcp/errors";
import { findItems, pageItems, resolveCatalog } from "../catalog-store";
import { isSandbox, itemsVersion } from "../sandbox";
import { sharesStockWith } from "../shared-stock";
import { warehouseNames } from "../warehouses";
import { type Claim, shelfKey, stockOf, type Usage } from "./allocate";

export type StockScope = { workspaceId: string; catalog: string };

/** Refuses the whole batch if a SKU is not in the catalog. */
export async function requireItems(catalog: string, skus: readonly string[]) {
  const items = await findItems(catalog, skus);
  const itemOf = (sku: string) => {
    const item = items.get(sku);
    if (!item) throw new ToolError("not_found", `There is no item "${sku}" in this catalog.`);
    return item;
  };
  skus.forEach(itemOf);
  return itemOf;
}

/** The same, with what is on the shelves now: a quote keeps its catalog's prices, but a later import has recounted. */
export async function requireStock({ workspaceId, catalog }: StockScope, skus: readonly string[]) {
  const itemOf = await requireItems(catalog, skus);
  const current = isSandbox(catalog) ? catalog : await resolveCatalog(workspaceId);
  const recounted = current === catalog ? null : await findItems(current, skus);
  return (sku: string) => {
    const [item, now] = [itemOf(sku), recounted?.get(sku)];
    return now?.unit === item.unit ? { ...item, stock: now.stock } : item;
  };
}

/** A lapsed hold stops counting here, so nothing needs to sweep it. `exceptHold` is the caller's own. */
export async function readUsage(
  client: Tx,
  { workspaceId, catalog }: StockScope,
  skus: readonly string[],
  exceptHold = "",
): Promise<Usage> {
  const rows = await client.$queryRaw<(Claim & { kind: keyof Usage })[]>`
    SELECT 'held' AS kind, sku, warehouse, sum(quantity)::float8 AS quantity
    FROM demo_hold JOIN demo_hold_line USING ("workspaceId", "externalId")
    WHERE "workspaceId" = ${workspaceId} AND ${sharesStockWith(catalog)} AND sku = ANY(${skus}::text[])
      AND "expiresAt" > ${new Date()} AND "externalId" <> ${exceptHold}
    GROUP BY sku, warehouse
    UNION ALL
    SELECT 'taken', sku, warehouse, sum(quantity)::float8 FROM demo_taken_stock
    WHERE "workspaceId" = ${workspaceId} AND ${sharesStockWith(catalog)} AND sku = ANY(${skus}::text[])
    GROUP BY sku, warehouse`;
  const usage: Usage = { held: new Map(), taken: new Map() };
  for (const { kind, sku, warehouse, quantity } of rows) usage[kind].set(shelfKey(sku, warehouse), quantity);
  return usage;
}

/**
 * The shelves that a hold draws on. One in a sandbox takes the workspace's own while no other quote has touched its
 * items there, so that the back office shows its stock as held. Otherwise it gets a full set to itself.
 */
export async function shelvesFor(tx: Tx, scope: StockScope, skus: readonly string[], externalId: string) {
  if (!isSandbox(scope.catalog)) return scope;
  const shared = { ...scope, catalog: itemsVersion(scope.catalog) };
  const { held, taken } = await readUsage(tx, shared, skus, externalId);
  return held.size + taken.size === 0 ? shared : scope;
}

export async function takeStock(tx: Tx, { workspaceId, catalog }: StockScope, claims: readonly Claim[]) {
  await tx.$executeRaw`
    INSERT INTO demo_taken_stock AS old ("workspaceId", catalog, sku, warehouse, quantity)
    SELECT ${workspaceId}, ${catalog}, sku, warehouse, quantity
    FROM jsonb_to_recordset(${JSON.stringify(claims)}::jsonb) AS claim(sku text, warehouse text, quantity numeric)
    ON CONFLICT ("workspaceId", catalog, sku, warehouse) DO UPDATE SET quantity = old.quantity + excluded.quantity`;
}

export async function pageStock(
  scope: StockScope,
  query: Parameters<typeof pageItems>[1],
  { count, withName } = warehouseNames([]),
) {
  const { items, nextCursor } = await pageItems(scope.catalog, query);
  const usage = await readUsage(
    db,
    scope,
    items.map(({ sku }) => sku),
  );
  return {
    items: items.map((item) => ({
      ...item,
      basePrice: item.price,
      unitCost: item.cost,
      locations: stockOf(item, usage, count).map(withName),
    })),
    nextCursor,
  };
}
