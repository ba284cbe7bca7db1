import type { Workspace } from "@/lib/accounts/workspaces";
import type { Wanted } from "@/lib/contracts/supplier";
import { needsBySku } from "@/lib/domain/supplier-offer";
import { subtractQuantity } from "@/lib/domain/units";
import { db, type Tx } from "@/lib/platform/db/client";
import { ToolError } from "@/lib/platform/mcp/errors";
import { nameKey } from "../business/contract";
import { findSupplier } from "../business/stored";
import { findItems } from "../catalog-store";
import { isDemoCatalog } from "../data/demo-catalog";
import { sharesStockWith } from "../shared-stock";
import type { StoredItem } from "../stored-item";
import type { Account } from "./account";
import { aboveCost, type ItemTerms, itemTerms } from "./item-terms";
import { siteProfile } from "./site-profile";

async function listedPrices(workspaceId: string, list: string, skus: string[]) {
  const rows = await db.supplierListPrice.findMany({ where: { workspaceId, list, sku: { in: skus } } });
  return new Map(rows.map(({ sku, price }) => [sku, price]));
}

/** The supplier's terms for those of `items` that it carries, before any order. */
export async function termsFor(workspace: Workspace, slug: string, catalog: string, items: StoredItem[]) {
  const own = findSupplier(workspace, slug);
  const profile = siteProfile(slug);
  if (!own && isDemoCatalog(catalog)) return items.flatMap((item) => itemTerms(profile, item) ?? []);

  const skus = items.map(({ sku }) => sku);
  const prices = own?.prices && (await listedPrices(workspace.id, own.prices.id, skus));
  function shareCarried({ sku, vendor = "" }: StoredItem) {
    if (prices) return Number(prices.has(sku));
    return own?.vendor ? Number(nameKey(vendor) === nameKey(own.vendor)) : undefined;
  }
  return items.flatMap((item) => {
    const listed = prices?.get(item.sku);
    const terms = itemTerms(profile, { ...item, cost: item.cost ?? listed ?? null }, shareCarried(item));
    return terms ? aboveCost(terms, item.cost, listed) : [];
  });
}

export async function fullShelf(
  workspace: Workspace,
  slug: string,
  catalog: string,
  lines: readonly Wanted[],
) {
  const skus = [...needsBySku(lines).keys()];
  const found = await findItems(catalog, skus);
  return termsFor(
    workspace,
    slug,
    catalog,
    skus.flatMap((sku) => found.get(sku) ?? []),
  );
}

/** Stock is seeded, and only this workspace's own orders reduce it. */
export async function lessOrdered(tx: Tx, account: Account, catalog: string, shelf: readonly ItemTerms[]) {
  const rows = await tx.$queryRaw<Wanted[]>`
    SELECT line->>'sku' AS sku, sum((line->>'quantity')::numeric)::float8 AS quantity
    FROM demo_supplier_order AS placed
    JOIN demo_supplier_firm_offer AS offer ON offer.id = placed."offerId"
    JOIN demo_supplier_negotiation AS negotiation ON negotiation.id = offer."negotiationId",
      jsonb_array_elements(offer.priced->'lines') AS line
    WHERE placed."workspaceId" = ${account.workspaceId} AND placed.supplier = ${account.supplier}
      AND ${sharesStockWith(catalog)}
    GROUP BY 1`;
  const ordered = needsBySku(rows);
  return shelf.map((item) => ({ ...item, stock: subtractQuantity(item.stock, ordered.get(item.sku) ?? 0) }));
}

export async function currentShelf(
  workspace: Workspace,
  account: Account,
  catalog: string,
  lines: readonly Wanted[],
) {
  return lessOrdered(db, account, catalog, await fullShelf(workspace, account.supplier, catalog, lines));
}

export function assertInStock(shelf: readonly ItemTerms[], lines: readonly Wanted[]): void {
  const stocks = new Map(shelf.map(({ sku, stock }) => [sku, stock]));
  for (const { sku, quantity } of lines) {
    const stock = stocks.get(sku) ?? 0;
    if (quantity > stock) throw new ToolError("out_of_stock", `Only ${stock} of ${sku} are left in stock.`);
  }
}
