import { keepWorkspace } from "@/lib/accounts/workspaces";
import { log } from "@/lib/platform/process/log";
import { parseInput, readUpload } from "@/lib/server/body";
import { deskRoute, managerRoute, OWN_STORAGE_RULES } from "@/lib/server/route";
import { ImportChoices, type ImportProgress } from "@/lib/simulators/catalog-import/contract";
import { describeCatalog } from "@/lib/simulators/catalog-import/current-catalog";
import { importCatalog } from "@/lib/simulators/catalog-import/import-catalog";
import { inTurn } from "@/lib/simulators/catalog-import/large-files";
import { streamImport } from "@/lib/simulators/catalog-import/stream-import";
import { loadCatalogIndex } from "@/lib/systems/catalog-cache";
import { connectSystems } from "@/lib/systems/connect";

export const GET = deskRoute(({ caller }) => describeCatalog(caller.workspace.id));

export const POST = managerRoute(async ({ request, caller: { workspace } }) => {
  await keepWorkspace(workspace);
  const { upload, fields } = await readUpload(request, "MAX_CATALOG_MB");
  const choices = parseInput(ImportChoices, fields);

  async function run(onProgress?: (progress: ImportProgress) => void) {
    const result = await inTurn(upload, () => importCatalog(workspace, upload, choices, onProgress));
    onProgress?.({ stage: "indexing", done: result.imported, total: result.imported });
    // This only spares the first quote a wait. The import stands without it.
    await loadCatalogIndex(connectSystems(workspace.id), null).catch((err: unknown) =>
      log.warn({ err }, "the new catalog could not be indexed"),
    );
    return result;
  }
  return request.headers.get("accept") === "text/event-stream" ? streamImport(run) : run();
}, OWN_STORAGE_RULES);
