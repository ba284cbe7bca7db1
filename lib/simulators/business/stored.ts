import type { Workspace } from "@/lib/accounts/workspaces";
import { transaction, type Tx } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { Business } from "./contract";

export const businessOf = ({ business }: Workspace) => Business.parse(business);

/** A catalog alone does not count: it is quoted to the demo's customers. */
export function hasOwnBusiness(workspace: Workspace): boolean {
  const { customers, suppliers, warehouses } = businessOf(workspace);
  return customers !== null || suppliers.length + warehouses.length > 0;
}

/** One that the workspace has named, now or earlier. */
export function findSupplier(workspace: Workspace, slug: string) {
  const { suppliers, formerSuppliers } = businessOf(workspace);
  return [...suppliers, ...formerSuppliers].find((supplier) => supplier.slug === slug);
}

/** Changes run one after another, on any number of replicas. What `change` writes commits with the parts that it gives. */
export function changeBusiness(
  workspaceId: string,
  change: (current: Business, tx: Tx) => Partial<Business> | Promise<Partial<Business>>,
): Promise<Business> {
  return transaction(async (tx) => {
    const [row] = await tx.$queryRaw<{ business: unknown }[]>`
      SELECT business FROM workspace WHERE id = ${workspaceId} FOR NO KEY UPDATE`;
    if (!row) throw new ProblemError("gone", "The workspace has been erased.");
    const current = Business.parse(row.business);
    const business = { ...current, ...(await change(current, tx)) };
    await tx.workspace.update({ where: { id: workspaceId }, data: { business } });
    const lists = [...business.suppliers, ...business.formerSuppliers].flatMap(
      ({ prices }) => prices?.id ?? [],
    );
    await tx.supplierListPrice.deleteMany({ where: { workspaceId, list: { notIn: lists } } });
    return business;
  });
}
