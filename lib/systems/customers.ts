import type { Customer } from "@/lib/contracts/customer";
import { erpTools } from "@/lib/contracts/erp";
import { ProblemError } from "@/lib/server/errors";
import type { Systems } from "./connect";

export async function listAllCustomers(systems: Systems) {
  const customers: Customer[] = [];
  for (let cursor: string | undefined; ;) {
    const { items, nextCursor, ...choices } = await systems.erp(erpTools.listCustomers, {
      cursor,
      limit: 1000,
    });
    customers.push(...items);
    if (nextCursor === null) return { customers, ...choices };
    cursor = nextCursor;
  }
}

export async function getCustomer(systems: Systems, id: string): Promise<Customer> {
  const { items } = await systems.erp(erpTools.listCustomers, { ids: [id] });
  if (items[0]) return items[0];
  throw new ProblemError("unprocessable", `There is no customer "${id}". GET /api/customers lists them.`);
}
