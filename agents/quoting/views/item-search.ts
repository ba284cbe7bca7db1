import type { Workspace } from "@/lib/accounts/workspaces";
import type { FoundItem } from "@/lib/contracts/catalog";
import { loadCatalogIndex } from "@/lib/systems/catalog-cache";
import { connectSystems } from "@/lib/systems/connect";
import { withPriceAndStock } from "@/lib/systems/price-and-stock";
import type { QuoteState } from "../state";

/** A null catalog is the current one. */
export async function searchItems(
  workspace: Workspace,
  { search, limit }: { search: string; limit: number },
  { catalog = null, customer }: Partial<Pick<QuoteState, "catalog" | "customer">>,
): Promise<FoundItem[]> {
  const systems = connectSystems(workspace.id);
  const index = await loadCatalogIndex(systems, catalog);
  const items = index.knowing(workspace.settings.vocabulary, customer?.partNumbers).search(search, limit);
  return withPriceAndStock(systems, items, { catalog: catalog ?? undefined, customerId: customer?.id });
}
