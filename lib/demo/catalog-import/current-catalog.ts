import { db, transaction } from "@/lib/db/client";
import { currentCatalog, pageItems, undoCatalog } from "@/lib/demo/catalog-store";
import { demoCatalog } from "@/lib/demo/data/demo-catalog";
import { ProblemError } from "@/lib/server/errors";
import { updateWorkspace } from "@/lib/server/workspaces";
import type { CurrentCatalog } from "./contract";

const SAMPLE_ITEMS = 8;

async function previousName(workspaceId: string): Promise<string> {
  const pointer = await db.catalogPointer.findUnique({ where: { workspaceId } });
  const id = pointer?.previous ?? demoCatalog().id;
  return (await db.catalogVersion.findUniqueOrThrow({ where: { id } })).name;
}

export async function describeCatalog(workspaceId: string): Promise<CurrentCatalog> {
  const { id, name, itemCount, createdAt, workspaceId: importer } = await currentCatalog(workspaceId);
  const { items: sample } = await pageItems(id, { limit: SAMPLE_ITEMS });
  if (importer === null) return { name, itemCount, sample, importedAt: null, undoesTo: null };
  return {
    name,
    itemCount,
    sample,
    importedAt: createdAt.toISOString(),
    undoesTo: await previousName(workspaceId),
  };
}

/** Goes back one import, and from there to the demo's catalog. The currency goes back with the prices. */
export async function undoImport(workspaceId: string): Promise<void> {
  await transaction(async (tx) => {
    const [pointer] = await tx.$queryRaw<{ current: string | null; previous: string | null }[]>`
      SELECT current, previous FROM demo_catalog_pointer WHERE "workspaceId" = ${workspaceId} FOR UPDATE`;
    if (!pointer?.current) throw new ProblemError("conflict", "There is no import to undo.");
    // Going back to the demo's catalog undoes every import, so the earliest change of currency counts.
    const changed = await tx.catalogVersion.findFirst({
      where: {
        workspaceId,
        replacedCurrency: { not: null },
        ...(pointer.previous && { id: pointer.current }),
      },
      orderBy: { createdAt: "asc" },
    });
    await undoCatalog(workspaceId, tx);
    if (!changed?.replacedCurrency) return;
    await updateWorkspace(workspaceId, { currency: changed.replacedCurrency }, tx);
    await tx.catalogVersion.updateMany({
      where: { workspaceId, createdAt: { gte: changed.createdAt } },
      data: { replacedCurrency: null },
    });
  });
}
