import { downloadFormat, downloadResponse } from "@/agents/quoting/documents/download";
import { loadBuyerView } from "@/agents/quoting/commands/answer-offer";
import { loadOfferBranding } from "@/lib/accounts/branding";
import { openRoute } from "@/lib/server/route";

export const GET = openRoute<{ token: string; format: string }>(async ({ params }) =>
  downloadResponse(
    await loadBuyerView(params.token),
    downloadFormat(params.format),
    await loadOfferBranding(params.token),
  ),
);
