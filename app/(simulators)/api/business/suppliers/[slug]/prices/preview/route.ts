import { managerRoute, OWN_STORAGE_RULES } from "@/lib/server/route";
import { PriceChoices } from "@/lib/simulators/business/contract";
import { previewPrices } from "@/lib/simulators/business/supplier-prices";
import { withFile } from "@/lib/simulators/catalog-import/large-files";

export const POST = managerRoute<{ slug: string }>(
  ({ request, params: { slug }, caller: { workspace } }) =>
    withFile(request, PriceChoices, (upload, choices) => previewPrices(workspace, slug, upload, choices)),
  OWN_STORAGE_RULES,
);
