import type { Credit } from "@/lib/contracts/customer";
import { type Numeric, sum } from "./money";

/** Auto blocks an order that takes balance plus unbilled orders to the limit or above. */
export function creditBlocks(credit: Credit, orderTotal: Numeric): boolean {
  if (credit.hold !== "auto") return credit.hold === "on";
  return credit.limit !== null && sum([credit.balance, credit.unbilledOrders, orderTotal]).gte(credit.limit);
}
