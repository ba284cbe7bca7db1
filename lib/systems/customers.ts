import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { type Customer, CustomerDetails, describeUnreadable, namesakes } from "@/lib/contracts/customer";
import { erpTools } from "@/lib/contracts/erp";
import { ProblemError } from "@/lib/platform/http/errors";
import { singleton } from "@/lib/platform/process/singleton";
import { connectSystems, type Systems } from "./connect";
import { customerOf, readCustomer } from "./read-customer";

// A customer's part numbers name items of one catalog version. Null is the current one.

/** The records are read one by one, so that a bad one does not fail the list. */
const listRecords = {
  ...erpTools.listCustomers,
  output: erpTools.listCustomers.output.extend({ items: z.array(z.unknown()) }),
};

export async function listAllCustomers(systems: Systems, catalog: string | null) {
  const records: ReturnType<typeof readCustomer>[] = [];
  for (let cursor: string | undefined; ;) {
    const { items, nextCursor, ...choices } = await systems.erp(listRecords, {
      catalog: catalog ?? undefined,
      cursor,
      limit: 1000,
    });
    records.push(...items.map(readCustomer));
    if (nextCursor === null) {
      const customers = records.flatMap((record) => ("problem" in record ? [] : record));
      return { customers, unreadable: records.filter((record) => "problem" in record), ...choices };
    }
    cursor = nextCursor;
  }
}

/** `ifUnknown` is the error's code if the ERP has no such customer. */
export async function getCustomer(
  systems: Systems,
  id: string,
  catalog: string | null,
  ifUnknown: "unprocessable" | "not_found" = "unprocessable",
): Promise<Customer> {
  const { items } = await systems.erp(listRecords, { ids: [id], catalog: catalog ?? undefined });
  const [record] = items.map(readCustomer);
  if (!record)
    throw new ProblemError(ifUnknown, `There is no customer "${id}". GET /api/customers lists them.`);
  if ("problem" in record) throw new ProblemError("unprocessable", describeUnreadable(record));
  return record;
}

const keyOf = (details: CustomerDetails) =>
  createHash("sha256").update(JSON.stringify(details)).digest("hex").slice(0, 24);

async function addUnlessNamed(systems: Systems, details: CustomerDetails): Promise<Customer> {
  const externalId = keyOf(details);
  const { customers, unreadable } = await listAllCustomers(systems, null);
  const existing = namesakes(customers, details.name);
  const [first] = [...existing, ...namesakes(unreadable, details.name)];
  if (!first) return customerOf(await systems.erp(erpTools.upsertCustomer, { ...details, externalId }));
  const same = existing.find((customer) =>
    isDeepStrictEqual(CustomerDetails.safeParse(customer).data, details),
  );
  if (same) return same;
  throw new ProblemError(
    "conflict",
    `“${first.name}” is already a customer (${first.id}). Use that one, or give this one a name that tells them apart.`,
  );
}

/** Each workspace's latest addition. The ERP has no unique names, so two at once would both find a name free. */
const additions = singleton("customer-additions", () => new Map<string, Promise<Customer>>());

/** Refuses a name that is taken. The same details sent twice are one customer, so a retry is safe. */
export function addCustomer(workspaceId: string, details: CustomerDetails): Promise<Customer> {
  const added: Promise<Customer> = Promise.allSettled([additions.get(workspaceId)])
    .then(() => addUnlessNamed(connectSystems(workspaceId), details))
    .finally(() => additions.get(workspaceId) === added && additions.delete(workspaceId));
  additions.set(workspaceId, added);
  return added;
}
