import { readJson } from "@/lib/server/body";
import { deskRoute, managerRoute } from "@/lib/server/route";
import { BusinessBody } from "@/lib/simulators/business/contract";
import { describeBusiness, nameBusiness } from "@/lib/simulators/business/name-business";
import { businessOf } from "@/lib/simulators/business/stored";

export const GET = deskRoute(({ caller: { workspace } }) =>
  describeBusiness(workspace.id, businessOf(workspace)),
);

export const PATCH = managerRoute(async ({ request, caller: { workspace } }) =>
  describeBusiness(workspace.id, await nameBusiness(workspace.id, await readJson(request, BusinessBody))),
);
