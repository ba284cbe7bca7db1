import type { z } from "zod";
import { type erpTools, Estimate } from "@/lib/contracts/erp";
import { sumAmounts } from "@/lib/domain/money";
import { resolveCatalog } from "../catalog-store";
import { nextNumber } from "../next-number";
import { withWorkspaceLock } from "../workspace-lock";
import { findAccount } from "./accounts";
import { requireUnusedId } from "./require-unused-id";
import { requireItems } from "./stock";

const FIRST_NUMBER = 5001;

export async function upsertEstimate(
  workspaceId: string,
  fields: z.output<typeof erpTools.upsertEstimate.input>,
) {
  const { externalId, sequence, lines } = fields;
  const catalog = await resolveCatalog(workspaceId, fields.catalog);
  await findAccount(workspaceId, fields.entity, catalog);
  await requireItems(
    catalog,
    lines.flatMap(({ item }) => item ?? []),
  );

  return withWorkspaceLock(workspaceId, async (tx) => {
    const where = { workspaceId_externalId: { workspaceId, externalId } };
    const stored = await tx.erpEstimate.findUnique({ where });
    if (stored && stored.sequence > sequence) return Estimate.parse(stored.document);
    if (!stored) await requireUnusedId({ workspaceId, externalId }, tx.erpSalesOrder, "a Sales Order");

    const number = stored?.number ?? (await nextNumber(tx.erpEstimate, { workspaceId }, FIRST_NUMBER));
    const total = sumAmounts(lines.map(({ amount }) => amount));
    const document = Estimate.parse({ ...fields, catalog, tranId: `EST-${number}`, total });
    await tx.erpEstimate.upsert({
      where,
      create: { workspaceId, externalId, number, sequence, document },
      update: { sequence, document },
      select: { number: true },
    });
    return document;
  });
}
