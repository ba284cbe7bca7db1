import type { Customer } from "@/lib/contracts/customer";
import { erpTools } from "@/lib/contracts/erp";
import { ProblemError } from "@/lib/server/errors";
import type { Systems } from "./connect";

// A customer's part numbers name items of one catalog version. Null is the current one.

export async function listAllCustomers(systems: Systems, catalog: string | null) {
  const customers: Customer[] = [];
  for (let cursor: string | undefined; ;) {
    const { items, nextCursor, ...choices } = await systems.erp(erpTools.listCustomers, {
      catalog: catalog ?? undefined,
      cursor,
      limit: 1000,
    });
    customers.push(...items);
    if (nextCursor === null) return { customers, ...choices };
    cursor = nextCursor;
  }
}

export async function getCustomer(systems: Systems, id: string, catalog: string | null): Promise<Customer> {
  const { items } = await systems.erp(erpTools.listCustomers, { ids: [id], catalog: catalog ?? undefined });
  if (items[0]) return items[0];
  throw new ProblemError("unprocessable", `There is no customer "${id}". GET /api/customers lists them.`);
}
