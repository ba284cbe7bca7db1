import { managerRoute, OWN_STORAGE_RULES } from "@/lib/server/route";
import { CustomerChoices } from "@/lib/simulators/business/contract";
import { previewCustomers } from "@/lib/simulators/business/import-customers";
import { withFile } from "@/lib/simulators/catalog-import/large-files";

export const POST = managerRoute(
  ({ request, caller: { workspace } }) =>
    withFile(request, CustomerChoices, (upload, choices) => previewCustomers(workspace, upload, choices)),
  OWN_STORAGE_RULES,
);
