import { managerRoute } from "@/lib/server/route";
import { PriceChoices } from "@/lib/simulators/business/contract";
import { describeBusiness } from "@/lib/simulators/business/name-business";
import { importPrices, removePrices } from "@/lib/simulators/business/supplier-prices";
import { withFile } from "@/lib/simulators/catalog-import/large-files";

export const POST = managerRoute<{ slug: string }>(({ request, params: { slug }, caller: { workspace } }) =>
  withFile(request, PriceChoices, (upload, choices) => importPrices(workspace, slug, upload, choices)),
);

export const DELETE = managerRoute<{ slug: string }>(async ({ params: { slug }, caller: { workspace } }) =>
  describeBusiness(workspace.id, await removePrices(workspace.id, slug)),
);
