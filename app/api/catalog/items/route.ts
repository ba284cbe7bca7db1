import { loadQuote } from "@/agents/quoting/agent";
import { searchItems } from "@/agents/quoting/views/item-search";
import { ItemSearchQuery } from "@/lib/contracts/catalog";
import { readQuery } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";

export const GET = deskRoute(async ({ request, caller: { workspace } }) => {
  const { search, quoteId } = readQuery(request, ItemSearchQuery);
  const quote = quoteId ? await loadQuote({ id: quoteId, workspaceId: workspace.id }) : {};
  return { items: await searchItems(workspace, { search, limit: 20 }, quote) };
});
