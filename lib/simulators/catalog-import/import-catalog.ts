import { requireRoom } from "@/lib/accounts/storage";
import type { Workspace } from "@/lib/accounts/workspaces";
import { enforceLimit } from "@/lib/config/limits";
import { warnIfNear } from "@/lib/config/totals";
import { db } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import type { Upload } from "@/lib/reading/files/upload";
import { businessOf } from "../business/stored";
import { discardCatalog, publishCatalog, startCatalog, writeItems } from "../catalog-store";
import type { ImportChoices, ImportProgress, ImportResult } from "./contract";
import { adoptCurrency, undoneVersions } from "./current-catalog";
import { withWarehouseColumns } from "./find-layout";
import { readCatalog } from "./read-catalog";
import { simulateMissing } from "./simulate-missing";

/** Another visitor's every query may wait behind one batch, on the embedded database's one connection. */
const BATCH_SIZE = 250;
/** About what one item takes in the database. */
const ITEM_BYTES = 600;
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

/** Leaves out what the importer could redo, since the import ends that. */
async function importedRows(importer: string): Promise<number> {
  const { _sum } = await db.catalogVersion.aggregate({
    _sum: { itemCount: true },
    where: { workspaceId: { not: null }, id: { notIn: await undoneVersions(importer) } },
  });
  const customers = await db.addedCustomer.count({ where: { source: { not: "added" } } });
  return (_sum.itemCount ?? 0) + customers + (await db.supplierListPrice.count());
}

/**
 * Empties the versions that no undo, redo or quote can reach. A quote that has not yet pinned its version may be
 * about to pin any. The version's own row stays, since undo reads the currency that it replaced.
 */
async function emptyUnusedVersions(): Promise<void> {
  await db.$executeRaw`
    WITH unused AS (
      UPDATE demo_catalog_version AS version SET "itemCount" = 0
      FROM demo_catalog_pointer AS pointer
      WHERE pointer."workspaceId" = version."workspaceId" AND version.finished AND version."itemCount" > 0
        AND version.id IS DISTINCT FROM pointer.current AND version.id IS DISTINCT FROM pointer.previous
        AND NOT pointer.undone @> jsonb_build_array(jsonb_build_object('version', version.id))
        AND NOT EXISTS (
          SELECT 1 FROM quote WHERE quote."workspaceId" = version."workspaceId"
            AND COALESCE(starts_with(quote.state->>'catalog', version.id), quote.status = 'working'))
      RETURNING version.id)
    DELETE FROM demo_item WHERE catalog IN (SELECT id FROM unused)`;
}

export async function enforceRoomFor(importer: string, itemCount: number): Promise<void> {
  async function check() {
    const total = (await importedRows(importer)) + itemCount;
    enforceLimit("MAX_IMPORTED_ROWS", total, "With this file, the total imported to this server", "rows");
    await requireRoom(importer, itemCount * ITEM_BYTES);
    warnIfNear("MAX_IMPORTED_ROWS", total);
  }
  await check().catch(() => emptyUnusedVersions().then(check));
}

export const readCatalogFor = (
  workspace: Workspace,
  upload: Upload,
  choices: ImportChoices,
  onProgress?: (progress: ImportProgress) => void,
) =>
  readCatalog(upload, workspace.settings.currency, choices, {
    onProgress,
    refine: (layout) => withWarehouseColumns(layout, businessOf(workspace).warehouses),
  });

/** Writes a new version out of sight, then makes it the workspace's catalog in one step. */
export async function importCatalog(
  workspace: Workspace,
  upload: Upload,
  choices: ImportChoices,
  onProgress?: (progress: ImportProgress) => void,
): Promise<ImportResult> {
  const { id: workspaceId, settings } = workspace;
  // What a killed server left half written would count against the limit for good.
  await db.catalogVersion.deleteMany({
    where: { finished: false, createdAt: { lt: new Date(Date.now() - ABANDONED_AFTER_MS) } },
  });
  await enforceRoomFor(workspaceId, 1);
  const {
    items,
    skipped,
    notes,
    problem,
    currency: marked,
  } = await readCatalogFor(workspace, upload, choices, onProgress);
  if (problem) throw new ProblemError("unprocessable", problem);
  await enforceRoomFor(workspaceId, items.length);

  const currency = choices.currency ?? marked ?? settings.currency;
  const changesCurrency = currency !== settings.currency;
  const version = await startCatalog(workspaceId, upload.name || "Imported catalog", items.length);
  try {
    for (let done = 0; done < items.length; done += BATCH_SIZE) {
      onProgress?.({ stage: "saving", done, total: items.length });
      const batch = items.slice(done, done + BATCH_SIZE);
      await writeItems(
        version,
        batch.map((item) => simulateMissing(item, choices.simulate ?? [])),
      );
    }
    await publishCatalog(workspaceId, version, async (tx) => {
      if (changesCurrency) await adoptCurrency(workspaceId, version, currency, tx);
    });
  } catch (error) {
    await discardCatalog(version);
    throw error;
  }

  if (changesCurrency)
    notes.unshift(
      `The workspace's currency is now ${currency}, and was ${settings.currency}. Nothing was converted.`,
    );
  if (marked && marked !== currency)
    notes.unshift(
      `The file's prices are marked ${marked}. As asked, they count as ${currency}, unconverted.`,
    );
  return { imported: items.length, skipped, notes };
}
