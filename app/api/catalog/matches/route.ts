import { enforceLimit } from "@/lib/config/limits";
import { MatchesBody } from "@/lib/contracts/catalog";
import { takeTurns } from "@/lib/platform/process/take-turns";
import { readJson } from "@/lib/server/body";
import { deskRoute, OWN_STORAGE_RULES } from "@/lib/server/route";
import { loadCatalogIndex } from "@/lib/systems/catalog-cache";
import { connectSystems } from "@/lib/systems/connect";

export const POST = deskRoute(async ({ request, caller: { workspace } }) => {
  const { texts } = await readJson(request, MatchesBody);
  enforceLimit("MAX_REQUEST_LINES", texts.length, "The list", "texts");
  const catalog = await loadCatalogIndex(connectSystems(workspace.id), null);
  const index = catalog.knowing(workspace.settings.vocabulary);
  const matches = [];
  const giveWay = takeTurns();
  for (const description of texts) {
    const { accepted, candidates } = index.match({ description, partNumbers: [] });
    matches.push({
      candidates: candidates.map(({ item }) => item.sku),
      accepted: accepted?.item.sku ?? null,
    });
    await giveWay();
  }
  return matches;
}, OWN_STORAGE_RULES);
