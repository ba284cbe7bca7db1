import type { z } from "zod";
import { type Allocation, erpTools } from "@/lib/contracts/erp";
import { chosenIn } from "@/lib/domain/options";
import { needsBySku } from "@/lib/domain/supplier-offer";
import { subtractQuantity } from "@/lib/domain/units";
import { ToolError } from "@/lib/platform/mcp/errors";
import type { Systems } from "@/lib/systems/connect";
import { transactionOf } from "../documents/erp-transaction";
import { findSalesOrder } from "../documents/find-sales-order";
import { latestOffer } from "../documents/offers";
import { demandOf, linesInPlay, totalQuantity } from "../lines/progress";
import { linesOnSale } from "../rules/approval";
import { estimateIdOf, orderIdOf } from "../rules/external-ids";
import { confirmAgain, hasLapsed, reserveForOrder, returnOrder } from "../rules/ordering";
import { type QuoteState, record } from "../state";
import { counted } from "../views/wording";
import { CREDIT_BLOCKED } from "./confirm";
import type { Step } from "./step";

type SavedOrder = z.output<typeof erpTools.upsertSalesOrder.output>;

/** The first `quantity` units of what was held. The ERP does not say where any more come from. */
function resize(held: Allocation[], quantity: number): Allocation[] {
  let left = quantity;
  return [...held, { warehouse: "Stock", quantity, leadDays: 0 }].flatMap((allocation) => {
    const kept = Math.min(left, allocation.quantity);
    left = subtractQuantity(left, kept);
    return kept > 0 ? { ...allocation, quantity: kept } : [];
  });
}

/** Makes each line's stock what the ERP committed to it, and counts the lines where that is not what was held. */
function takeCommitted(quote: QuoteState, lines: NonNullable<SavedOrder["lines"]>): number {
  const left = needsBySku(
    lines.flatMap(({ item, quantityCommitted }) => (item ? { sku: item, quantity: quantityCommitted } : [])),
  );
  let differing = 0;
  for (const line of linesInPlay(quote)) {
    const demand = demandOf(line);
    if (!demand) continue;
    const committed = Math.min(demand.quantity, left.get(demand.sku) ?? 0);
    left.set(demand.sku, subtractQuantity(left.get(demand.sku) ?? 0, committed));
    if (committed === totalQuantity(line.held)) continue;
    line.held = resize(line.held ?? [], committed);
    differing++;
  }
  return differing;
}

export function takeSalesOrder(quote: QuoteState, { tranId, total, lines }: SavedOrder): void {
  quote.records.salesOrder = { number: tranId, total };
  // The ERP has turned the holds into committed stock.
  quote.hold.expiresAt = null;
  if (quote.acceptance) quote.acceptance.doubt = null;
  const differing = lines ? takeCommitted(quote, lines) : 0;
  if (differing > 0)
    record(quote, "agent", `${tranId} did not commit what was held for ${counted(differing, "line")}`);
  if (differing > 0 || hasLapsed(quote)) confirmAgain(quote);
}

/**
 * The Estimate of a quote that 0.2.0 sent has the order's externalId, which may be why the ERP refuses the order.
 * The hold and the order then move to another, but only if the ERP says that there is no order under this one.
 */
async function leaveSharedId(quote: QuoteState, systems: Systems): Promise<boolean> {
  const externalId = orderIdOf(quote);
  if (externalId !== estimateIdOf(quote) || (await findSalesOrder(quote, systems)) !== "none") return false;
  const catalog = quote.catalog ?? undefined;
  await systems.erp(erpTools.setHolds, { externalId, sequence: quote.version, catalog, lines: [] });
  quote.externalIds.order = `${quote.id}-order`;
  return true;
}

export const order: Step = {
  name: "order",
  label: "Writing the Sales Order",
  stage: "Order",
  isDue: ({ acceptance, records }) =>
    acceptance?.confirmed === true && acceptance.doubt !== "ask_rep" && !records.salesOrder,
  async run(quote, { systems, today }) {
    if (hasLapsed(quote) && quote.acceptance?.doubt !== "exists") {
      reserveForOrder(quote);
      return "What was reserved for the order has lapsed";
    }
    const { offer, document } = await latestOffer(quote);
    const costs = new Map(linesOnSale(quote).map(({ line, cost }) => [line.id, cost]));
    const accepted = { ...document, lines: chosenIn(document, costs.keys()) };
    try {
      const saved = await systems.erp(erpTools.upsertSalesOrder, {
        ...transactionOf(quote, offer, accepted, (id) => costs.get(id) ?? null),
        externalId: orderIdOf(quote),
        tranDate: today,
        otherRefNum: quote.poNumber ?? document.reference,
        createdFrom: quote.records.estimate ?? "",
      });
      takeSalesOrder(quote, saved);
      return `Made Sales Order ${saved.tranId}`;
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      // Another order can use up the credit between our check and this write.
      if (error.code === "credit_hold") return returnOrder(quote, CREDIT_BLOCKED);
      // A refusal means that there is no order, so the rep may also edit or cancel.
      confirmAgain(quote);
      if (await leaveSharedId(quote, systems)) return "Gave the Sales Order an externalId of its own";
      quote.failure = { step: "order", message: error.message };
      return "The ERP refused the Sales Order";
    }
  },
};
