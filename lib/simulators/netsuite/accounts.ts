import { createHash } from "node:crypto";
import type { Workspace } from "@/lib/accounts/workspaces";
import type { CustomerDetails, CustomerRecord } from "@/lib/contracts/customer";
import { sumAmounts } from "@/lib/domain/money";
import { db, type Tx } from "@/lib/platform/db/client";
import { Prisma } from "@/lib/platform/db/generated/client";
import { ToolError } from "@/lib/platform/mcp/errors";
import { type Business, StoredCustomer } from "../business/contract";
import { businessOf } from "../business/stored";
import { type Account, DEMO_CUSTOMERS } from "../data/customers";
import { isDemoCatalog } from "../data/demo-catalog";
import { BASE_LEVEL, PRICE_LEVELS, TERMS } from "../data/price-levels";
import { pageFrom, type PageQuery } from "../paging";
import { isSandbox } from "../sandbox";

function addedAccount({ id, details }: { id: string; details: unknown }): Account {
  const { partNumbers, otherAddresses: addresses, ...customer } = StoredCustomer.parse(details);
  const skus = new Map(partNumbers.map(({ partNumber, sku }) => [partNumber, sku]));
  return { ...customer, id, addresses, partNumbers: skus };
}

export const customerIdOf = (key: string) =>
  `N-${createHash("sha256").update(key).digest("hex").slice(0, 12)}`;

/** What a new customer may be given: the imported customers' levels and terms, or else the demo's. */
function choicesIn({ customers }: Business) {
  const own = customers?.levels.map(({ name, percentOff }) => [name, percentOff] as const);
  return {
    levels: own ? new Map([[BASE_LEVEL, 0], ...own]) : PRICE_LEVELS,
    terms: customers?.terms.length ? customers.terms : TERMS,
  };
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

/** A customer that an import has replaced is left out of the list, but its quotes still find it by its id. */
export async function pageCustomers(
  workspace: Workspace,
  catalog: string,
  { ids, cursor = "", limit }: PageQuery & { ids?: string[] },
) {
  const business = businessOf(workspace);
  const added = await db.$queryRaw<{ id: string; details: unknown }[]>`
    SELECT id, details FROM demo_customer WHERE "workspaceId" = ${workspace.id} AND id > ${cursor} COLLATE "C"
      AND ${ids ? Prisma.sql`id = ANY(${ids}::text[])` : Prisma.sql`source <> 'former'`}
    ORDER BY id COLLATE "C" LIMIT ${limit + 1}`;
  const demo = demoAccounts(catalog).filter(
    ({ id }) => id > cursor && (ids?.includes(id) ?? !business.customers),
  );
  const accounts = [...demo, ...added.map(addedAccount)].toSorted((first, second) =>
    first.id < second.id ? -1 : 1,
  );
  const { items, nextCursor } = pageFrom(accounts, limit, ({ id }) => id);
  const { levels, terms } = choicesIn(business);
  const view = await customerView(db, workspace.id, catalog);
  return { items: items.map(view), nextCursor, priceLevels: [...levels.keys()], terms };
}

export async function upsertCustomer(workspace: Workspace, externalId: string, customer: CustomerDetails) {
  const { levels } = choicesIn(businessOf(workspace));
  const percentOff = levels.get(customer.priceLevel);
  if (percentOff === undefined) {
    throw new ToolError(
      "invalid_request",
      `There is no price level "${customer.priceLevel}". Use one of: ${[...levels.keys()].join(", ")}.`,
    );
  }
  const [workspaceId, details] = [workspace.id, { ...customer, percentOff }];
  const saved = await db.addedCustomer.upsert({
    where: { workspaceId_externalId: { workspaceId, externalId } },
    create: { workspaceId, externalId, id: customerIdOf(externalId), details },
    update: { details },
  });
  return (await customerView(db, workspaceId))(addedAccount(saved));
}
