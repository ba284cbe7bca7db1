import { readJson } from "@/lib/server/body";
import { managerRoute, OWN_STORAGE_RULES } from "@/lib/server/route";
import { VersionBody } from "@/lib/simulators/catalog-import/contract";
import { describeCatalog, undoImport } from "@/lib/simulators/catalog-import/current-catalog";

export const POST = managerRoute(async ({ request, caller }) => {
  await undoImport(caller.workspace.id, (await readJson(request, VersionBody)).version);
  return describeCatalog(caller.workspace.id);
}, OWN_STORAGE_RULES);
