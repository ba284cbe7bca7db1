import { erpTools } from "@/lib/contracts/erp";
import type { Systems } from "@/lib/systems/connect";
import { orderIdOf } from "../rules/external-ids";
import type { QuoteState } from "../state";

/** An ERP may lack the tool, or ignore the filter and list its latest orders. So it cannot always say. */
export async function findSalesOrder(quote: QuoteState, systems: Systems) {
  const externalId = orderIdOf(quote);
  const page = await systems.erp(erpTools.listSalesOrders, { externalId }).catch(() => null);
  const found = page?.items.find((order) => order.externalId === externalId);
  return found ?? (page?.nextCursor === null ? "none" : "unknown");
}
