import type { Workspace } from "@/lib/accounts/workspaces";
import { db, type Tx } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { shorten } from "@/lib/platform/process/text";
import type { Upload } from "@/lib/reading/files/upload";
import type { ImportResult } from "../catalog-import/contract";
import { enforceRoomFor } from "../catalog-import/import-catalog";
import { previewOf, SAMPLE_ITEMS } from "../catalog-import/preview-import";
import { BATCH_SIZE, findByCodes, resolveCatalog } from "../catalog-store";
import { DEMO_CUSTOMERS } from "../data/customers";
import { customerIdOf } from "../netsuite/accounts";
import { type CustomerChoices, type CustomersPreview, nameKey, StoredCustomer } from "./contract";
import { readCustomers } from "./read-customers";
import { changeBusiness } from "./stored";

/** How many levels and terms a new customer can be given. Every request reads them. */
const MAX_CHOICES = 30;

/** Reads the file, and spells the SKUs of its part numbers as the catalog does. */
async function readFor({ id: workspaceId }: Workspace, upload: Upload, choices: CustomerChoices) {
  const current = await db.addedCustomer.findMany({
    where: { workspaceId, source: "imported" },
    orderBy: { id: "asc" },
  });
  const reading = await readCustomers(
    upload,
    choices,
    current.map(({ details }) => StoredCustomer.parse(details)),
  );
  const pairs = reading.customers.flatMap(({ partNumbers }) => partNumbers);
  const itemOf = await findByCodes(
    await resolveCatalog(workspaceId),
    pairs.map(({ sku }) => sku),
  );
  const unknown = new Set(pairs.map(({ sku }) => sku).filter((sku) => !itemOf(sku)));
  for (const pair of pairs) pair.sku = itemOf(pair.sku)?.sku ?? pair.sku;
  if (unknown.size > 0)
    reading.notes.push(
      `Part numbers of these SKUs match nothing until the catalog has them: ${shorten([...unknown].join(", "), 200)}.`,
    );
  return { ...reading, partNumberCount: pairs.length };
}

export async function previewCustomers(
  workspace: Workspace,
  upload: Upload,
  choices: CustomerChoices,
): Promise<CustomersPreview> {
  const { customers, levels, adds, partNumberCount, ...reading } = await readFor(workspace, upload, choices);
  return {
    ...previewOf(reading),
    adds,
    customerCount: customers.length,
    addressCount: customers.flatMap(({ shipTo, otherAddresses }) =>
      shipTo ? [shipTo, ...otherAddresses] : [],
    ).length,
    partNumberCount,
    levels: levels.slice(0, MAX_CHOICES),
    sample: customers.slice(0, SAMPLE_ITEMS),
  };
}

/** Takes the imported customers off the list. Those taken off before go for good, unless a quote or a token names them. */
async function retireCustomers(tx: Tx, workspaceId: string): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM demo_customer WHERE "workspaceId" = ${workspaceId} AND source = 'former' AND id NOT IN (
      SELECT COALESCE(state->'customer'->>'id', '') FROM quote WHERE "workspaceId" = ${workspaceId}
      UNION SELECT "customerId" FROM customer_token WHERE "workspaceId" = ${workspaceId})`;
  await tx.addedCustomer.updateMany({
    where: { workspaceId, source: "imported" },
    data: { source: "former" },
  });
}

/** A customer's id is its account number, unless another company's quotes may name that. */
async function withIds(tx: Tx, workspaceId: string, customers: StoredCustomer[]) {
  const known = await tx.$queryRaw<{ id: string; name: string }[]>`
    SELECT id, details->>'name' AS name FROM demo_customer WHERE "workspaceId" = ${workspaceId}`;
  const holders = new Map(known.map(({ id, name }) => [id, nameKey(name)]));
  return customers.map((details) => {
    const { number, name } = details;
    const made = customerIdOf(JSON.stringify([nameKey(number), nameKey(name)]));
    const isFree =
      !DEMO_CUSTOMERS.some(({ id }) => id === number) &&
      (holders.get(number) ?? nameKey(name)) === nameKey(name);
    return { id: /^\w[\w.-]*$/.test(number) && isFree && !holders.has(made) ? number : made, details };
  });
}

export async function importCustomers(
  workspace: Workspace,
  upload: Upload,
  choices: CustomerChoices,
): Promise<ImportResult> {
  const { customers, levels, adds, skipped, notes, problem } = await readFor(workspace, upload, choices);
  if (problem) throw new ProblemError("unprocessable", problem);
  await enforceRoomFor(workspace.id, customers.length);

  await changeBusiness(workspace.id, async (business, tx) => {
    await retireCustomers(tx, workspace.id);
    const rows = await withIds(tx, workspace.id, customers);
    for (let start = 0; start < rows.length; start += BATCH_SIZE) {
      await tx.$executeRaw`
        INSERT INTO demo_customer ("workspaceId", "externalId", id, details, source)
        SELECT ${workspace.id}, 'import:' || id, id, details, 'imported'
        FROM jsonb_to_recordset(${JSON.stringify(rows.slice(start, start + BATCH_SIZE))}::jsonb) AS customer(id text, details jsonb)
        ON CONFLICT ("workspaceId", "externalId") DO UPDATE SET details = excluded.details, source = excluded.source`;
    }
    return {
      customers: {
        fileName: (adds && business.customers?.fileName) || upload.name || "Customer list",
        count: customers.length,
        levels: levels.slice(0, MAX_CHOICES).map(({ name, percentOff }) => ({ name, percentOff })),
        terms: [...new Set(customers.map(({ terms }) => terms))].filter(Boolean).slice(0, MAX_CHOICES),
      },
    };
  });
  return { imported: customers.length, skipped, notes };
}

export const removeCustomers = (workspaceId: string) =>
  changeBusiness(workspaceId, async (_business, tx) => {
    await retireCustomers(tx, workspaceId);
    return { customers: null };
  });
