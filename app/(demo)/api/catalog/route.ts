import { ImportChoices } from "@/lib/demo/catalog-import/contract";
import { describeCatalog } from "@/lib/demo/catalog-import/current-catalog";
import { importCatalog } from "@/lib/demo/catalog-import/import-catalog";
import { streamImport } from "@/lib/demo/catalog-import/stream-import";
import { parseInput, readUpload } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";

export const GET = deskRoute(({ caller }) => describeCatalog(caller.workspace.id));

export const POST = deskRoute(async ({ request, caller: { workspace } }) => {
  const { upload, fields } = await readUpload(request, "MAX_CATALOG_MB");
  const choices = parseInput(ImportChoices, fields);
  return request.headers.get("accept") === "text/event-stream"
    ? streamImport((onProgress) => importCatalog(workspace, upload, choices, onProgress))
    : importCatalog(workspace, upload, choices);
});
