import { loadCatalogIndex } from "@/agents/quoting/matching/catalog-cache";
import { loadQuote } from "@/agents/quoting/store";
import { ItemSearchQuery } from "@/lib/contracts/catalog";
import { readQuery } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";
import { connectSystems } from "@/lib/systems/connect";

export const GET = deskRoute(async ({ request, caller: { workspace } }) => {
  const { search, quoteId } = readQuery(request, ItemSearchQuery);
  const quote = quoteId ? await loadQuote({ id: quoteId, workspaceId: workspace.id }) : null;
  const index = await loadCatalogIndex(connectSystems(workspace.id), quote?.catalog ?? null);
  return { items: index.search(search, 20) };
});
