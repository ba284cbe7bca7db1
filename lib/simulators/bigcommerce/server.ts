import type { Caller } from "@/lib/accounts/auth";
import { storeTools } from "@/lib/contracts/store";
import { dateIn } from "@/lib/domain/calendar";
import { addQuantities } from "@/lib/domain/units";
import { createMcpEndpoint, implement } from "@/lib/server/endpoints";
import { findItems, resolveCatalog } from "../catalog-store";
import { BASE_LEVEL } from "../data/price-levels";
import { withFaults } from "../faults/faults";
import { findAccount } from "../netsuite/accounts";
import { pageStock } from "../netsuite/stock";
import { checkoutQuote, pageQuotes, type Store, upsertQuote } from "./quotes";
import { limitRate } from "./rate-limit";
import { bulkRules, storePrice } from "./store-price";

const storeOf = ({ workspace }: Caller): Store => ({
  workspaceId: workspace.id,
  today: dateIn(workspace.settings.timeZone),
});

// The store reads NetSuite's items, stock and customers, as if a connector kept the two in step.
const tools = [
  implement(storeTools.listProducts, async (query, { workspace }) => {
    const catalog = await resolveCatalog(workspace.id, query.catalog);
    const { items, nextCursor } = await pageStock({ workspaceId: workspace.id, catalog }, query);
    const products = items.flatMap((item) => {
      if (item.price === null) return [];
      return {
        ...item,
        calculated_price: item.price,
        inventory_level: addQuantities(item.locations.map(({ available }) => available)),
        bulk_pricing_rules: bulkRules(item).map(({ from, price }) => ({
          quantity_min: from,
          type: "fixed" as const,
          amount: price,
        })),
      };
    });
    return { items: products, nextCursor };
  }),
  implement(storeTools.getBuyerPrices, async ({ customerId, lines, ...input }, { workspace }) => {
    const catalog = await resolveCatalog(workspace.id, input.catalog);
    const { priceLevel = BASE_LEVEL, percentOff } =
      (await findAccount(workspace.id, customerId, catalog)) ?? {};
    const items = await findItems(
      catalog,
      lines.map(({ sku }) => sku),
    );
    return {
      lines: lines.map(({ id, sku, quantity }) => {
        const item = items.get(sku);
        return { id, unitPrice: item ? storePrice(item, catalog, priceLevel, quantity, percentOff) : null };
      }),
    };
  }),
  implement(storeTools.upsertQuote, (fields, caller) => upsertQuote(storeOf(caller), fields)),
  implement(storeTools.checkoutQuote, ({ externalId }, caller) => checkoutQuote(storeOf(caller), externalId)),
  implement(storeTools.listQuotes, (query, caller) => pageQuotes(storeOf(caller), query)),
];

export const serveBigCommerce = createMcpEndpoint({
  name: "BigCommerce (simulated)",
  path: "/api/mcp/bigcommerce",
  instructions: "A simulated web store: its products, the prices that each buyer sees there, and B2B quotes.",
  tools,
  gate: withFaults("bigcommerce", limitRate),
});
