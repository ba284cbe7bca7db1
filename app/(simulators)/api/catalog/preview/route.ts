import { managerRoute, OWN_STORAGE_RULES } from "@/lib/server/route";
import { ImportChoices } from "@/lib/simulators/catalog-import/contract";
import { withFile } from "@/lib/simulators/catalog-import/large-files";
import { previewImport } from "@/lib/simulators/catalog-import/preview-import";

export const POST = managerRoute(
  ({ request, caller: { workspace } }) =>
    withFile(request, ImportChoices, (upload, choices) =>
      previewImport(workspace, upload, choices, request.signal),
    ),
  OWN_STORAGE_RULES,
);
