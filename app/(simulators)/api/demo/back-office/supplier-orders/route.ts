import { supplierTools } from "@/lib/contracts/supplier";
import { db } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { readQuery } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";
import { SupplierOrdersParameters } from "@/lib/simulators/back-office";
import { withCurrencies } from "@/lib/simulators/netsuite/order-currencies";
import { connectSystems } from "@/lib/systems/connect";
import { knownSuppliers, suppliersFor } from "@/lib/systems/suppliers";

export const GET = deskRoute(async ({ request, caller }) => {
  const { supplier, ...page } = readQuery(request, SupplierOrdersParameters);
  const { id: workspaceId, business } = caller.workspace;
  // A supplier that is no longer asked is listed as long as it has orders.
  const ordered = await db.supplierOrder.groupBy({ by: ["supplier"], where: { workspaceId } });
  const listed = supplier
    ? [supplier]
    : [...suppliersFor(business.suppliers).map(({ slug }) => slug), ...ordered.map((row) => row.supplier)];
  const asked = knownSuppliers(business).filter(({ slug }) => listed.includes(slug));
  if (supplier && asked.length === 0)
    throw new ProblemError("not_found", `There is no supplier "${supplier}".`);

  const systems = connectSystems(workspaceId, {}, business);
  const pages = asked.map(async ({ slug, name }) => {
    const { items, nextCursor } = await systems.supplier(slug)(supplierTools.listOrders, page);
    return { slug, name, nextCursor, items: await withCurrencies(workspaceId, items) };
  });
  return { suppliers: await Promise.all(pages) };
});
