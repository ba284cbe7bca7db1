import { createHash } from "node:crypto";
import { CustomerDetails, type CustomerRecord } from "@/lib/contracts/customer";
import { sumAmounts } from "@/lib/domain/money";
import { db, type Tx } from "@/lib/platform/db/client";
import { ToolError } from "@/lib/platform/mcp/errors";
import { type Account, DEMO_CUSTOMERS } from "../data/customers";
import { isDemoCatalog } from "../data/demo-catalog";
import { PRICE_LEVELS } from "../data/price-levels";
import { pageFrom, type PageQuery } from "../paging";
import { isSandbox } from "../sandbox";

const NO_CREDIT_LIMIT = { hold: "auto", limit: null, balance: "0.00", unbilledOrders: "0.00" } as const;

function addedAccount({ id, details }: { id: string; details: unknown }): Account {
  return { ...CustomerDetails.parse(details), id, credit: NO_CREDIT_LIMIT };
}

/** Contract prices and part numbers name the demo's SKUs, so they hold for no other catalog. */
function demoAccounts(catalog: string): Account[] {
  if (isDemoCatalog(catalog)) return DEMO_CUSTOMERS;
  return DEMO_CUSTOMERS.map((account) => ({ ...account, itemPrices: undefined, partNumbers: undefined }));
}

/** Null for a walk-in. */
export async function findAccount(workspaceId: string, id: string | null, catalog: string) {
  if (id === null) return null;
  const demo = demoAccounts(catalog).find((account) => account.id === id);
  if (demo) return demo;
  const added = await db.addedCustomer.findFirst({ where: { workspaceId, id } });
  if (!added) throw new ToolError("not_found", `There is no customer "${id}".`);
  return addedAccount(added);
}

/** Gives a view of any account as a customer, with this workspace's Sales Orders among its unbilled orders. */
export async function customerView(client: Tx, workspaceId: string, catalog: string | null = null) {
  const ownOrders = catalog && isSandbox(catalog) ? { path: ["catalog"], equals: catalog } : undefined;
  const orders = await client.erpSalesOrder.groupBy({
    by: ["customerId"],
    where: { workspaceId, document: ownOrders },
    _sum: { total: true },
  });
  const ordered = new Map(orders.map(({ customerId, _sum }) => [customerId, String(_sum.total ?? 0)]));
  return ({ credit, partNumbers, ...account }: Account): CustomerRecord => ({
    ...account,
    credit: { ...credit, unbilledOrders: sumAmounts([credit.unbilledOrders, ordered.get(account.id) ?? 0]) },
    partNumbers: [...(partNumbers ?? [])].map(([partNumber, sku]) => ({ partNumber, sku })),
  });
}

export async function pageCustomers(
  workspaceId: string,
  catalog: string,
  { ids, cursor = "", limit }: PageQuery & { ids?: string[] },
) {
  const added = await db.addedCustomer.findMany({ where: { workspaceId, id: ids && { in: ids } } });
  const accounts = [...demoAccounts(catalog), ...added.map(addedAccount)]
    .filter(({ id }) => id > cursor && (ids?.includes(id) ?? true))
    .toSorted((first, second) => (first.id < second.id ? -1 : 1));
  const { items, nextCursor } = pageFrom(accounts, limit, ({ id }) => id);
  return { items: items.map(await customerView(db, workspaceId, catalog)), nextCursor };
}

export async function upsertCustomer(workspaceId: string, externalId: string, details: CustomerDetails) {
  if (!PRICE_LEVELS.has(details.priceLevel)) {
    const levels = [...PRICE_LEVELS.keys()].join(", ");
    throw new ToolError(
      "invalid_request",
      `There is no price level "${details.priceLevel}". Use one of: ${levels}.`,
    );
  }
  const id = `N-${createHash("sha256").update(externalId).digest("hex").slice(0, 12)}`;
  const saved = await db.addedCustomer.upsert({
    where: { workspaceId_externalId: { workspaceId, externalId } },
    create: { workspaceId, externalId, id, details },
    update: { details },
  });
  return (await customerView(db, workspaceId))(addedAccount(saved));
}
