import { managerRoute } from "@/lib/server/route";
import { CustomerChoices } from "@/lib/simulators/business/contract";
import { importCustomers, removeCustomers } from "@/lib/simulators/business/import-customers";
import { describeBusiness } from "@/lib/simulators/business/name-business";
import { withFile } from "@/lib/simulators/catalog-import/large-files";

export const POST = managerRoute(({ request, caller: { workspace } }) =>
  withFile(request, CustomerChoices, (upload, choices) => importCustomers(workspace, upload, choices)),
);

export const DELETE = managerRoute(async ({ caller: { workspace } }) =>
  describeBusiness(workspace.id, await removeCustomers(workspace.id)),
);
