import type { Workspace } from "@/lib/accounts/workspaces";
import { erpTools, Estimate, SalesOrder } from "@/lib/contracts/erp";
import { db } from "@/lib/platform/db/client";
import { createMcpEndpoint, implement } from "@/lib/server/endpoints";
import { businessOf } from "../business/stored";
import { currentCatalog, pageItems, resolveCatalog } from "../catalog-store";
import { withFaults } from "../faults/faults";
import { documentPage } from "../paging";
import { itemsVersion } from "../sandbox";
import { warehouseNames } from "../warehouses";
import { findAccount, pageCustomers, upsertCustomer } from "./accounts";
import { limitConcurrency } from "./concurrency-limit";
import { upsertEstimate } from "./estimates";
import { pageHolds, setHolds } from "./holds";
import { priceItem } from "./price-item";
import { upsertSalesOrder } from "./sales-orders";
import { pageStock, requireItems } from "./stock";

const warehousesOf = (workspace: Workspace) => warehouseNames(businessOf(workspace).warehouses);

const tools = [
  implement(erpTools.getCatalog, async (_, { workspace }) => {
    const { id, name, itemCount } = await currentCatalog(workspace.id);
    return { catalog: id, name, itemCount };
  }),
  implement(erpTools.listItems, async (query, { workspace }) => {
    const catalog = await resolveCatalog(workspace.id, query.catalog);
    return { ...(await pageItems(catalog, query)), sameItemsAs: itemsVersion(catalog) };
  }),
  implement(erpTools.listCustomers, async (query, { workspace }) =>
    pageCustomers(workspace, await resolveCatalog(workspace.id, query.catalog), query),
  ),
  implement(erpTools.upsertCustomer, ({ externalId, ...details }, { workspace }) =>
    upsertCustomer(workspace, externalId, details),
  ),
  implement(erpTools.priceLines, async ({ customerId, lines, amountPlaces, ...input }, { workspace }) => {
    const catalog = await resolveCatalog(workspace.id, input.catalog);
    const account = await findAccount(workspace.id, customerId, catalog);
    const itemOf = await requireItems(
      catalog,
      lines.map(({ sku }) => sku),
    );
    return {
      lines: lines.map(({ id, sku, quantity, pack }) => {
        const item = itemOf(sku);
        const { cost: unitCost, restockDays, simulated } = item;
        return {
          id,
          price: priceItem(item, account, quantity, pack, amountPlaces),
          unitCost,
          restockDays,
          simulated,
        };
      }),
    };
  }),
  implement(erpTools.setHolds, async (request, { workspace }) => {
    const { expiresAt, lines } = await setHolds(workspace.id, request);
    const { withName } = warehousesOf(workspace);
    return {
      expiresAt,
      lines: lines.map((line) => ({ ...line, allocations: line.allocations.map(withName) })),
    };
  }),
  implement(erpTools.upsertEstimate, (fields, { workspace }) => upsertEstimate(workspace.id, fields)),
  implement(erpTools.upsertSalesOrder, (fields, { workspace }) => upsertSalesOrder(workspace.id, fields)),
  implement(erpTools.listStock, async (query, { workspace }) =>
    pageStock(
      { workspaceId: workspace.id, catalog: await resolveCatalog(workspace.id, query.catalog) },
      query,
      warehousesOf(workspace),
    ),
  ),
  implement(erpTools.listHolds, async (query, { workspace }) => {
    const { items, nextCursor } = await pageHolds(workspace.id, query);
    return { items: items.map(warehousesOf(workspace).withName), nextCursor };
  }),
  implement(erpTools.listEstimates, (query, { workspace }) =>
    documentPage(workspace.id, query, Estimate, (page) => db.erpEstimate.findMany(page)),
  ),
  implement(erpTools.listSalesOrders, (query, { workspace }) =>
    documentPage(workspace.id, query, SalesOrder, (page) =>
      db.erpSalesOrder.findMany({ ...page, where: { ...page.where, externalId: query.externalId } }),
    ),
  ),
];

export const serveNetSuite = createMcpEndpoint({
  name: "NetSuite (simulated)",
  path: "/api/mcp/netsuite",
  instructions:
    "A simulated ERP: items, customers, prices, stock holds, Estimates and Sales Orders. " +
    "Tools take whole batches of lines, with quantities in each item's base unit.",
  tools,
  gate: withFaults("netsuite", limitConcurrency),
});
