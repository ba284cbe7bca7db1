import { parseInput, readUpload } from "@/lib/server/body";
import { managerRoute, OWN_STORAGE_RULES } from "@/lib/server/route";
import { ImportChoices } from "@/lib/simulators/catalog-import/contract";
import { inTurn } from "@/lib/simulators/catalog-import/large-files";
import { previewImport } from "@/lib/simulators/catalog-import/preview-import";

export const POST = managerRoute(async ({ request, caller }) => {
  const { upload, fields } = await readUpload(request, "MAX_CATALOG_MB");
  const choices = parseInput(ImportChoices, fields);
  return inTurn(upload, () => previewImport(caller.workspace, upload, choices, request.signal));
}, OWN_STORAGE_RULES);
