import type { Purchase } from "@/lib/contracts/pricing";
import { supplierTools } from "@/lib/contracts/supplier";
import { ToolError } from "@/lib/mcp/errors";
import { isReliedOn } from "../negotiations";
import { record } from "../state";
import { counted } from "../wording";
import type { Step } from "./step";

/** Orders the firm offers. The customer's order stands by now, so a refusal is shown to the rep and undoes nothing. */
export const buy: Step = async (quote, { systems }) => {
  const reference = quote.records.salesOrder?.number ?? quote.number;
  const placeOrder = async ({ supplier, name, offer, total }: Purchase) => {
    try {
      const key = `${quote.id}.${offer}`;
      const { orderNumber } = await systems.supplier(supplier)(supplierTools.placeOrder, {
        key,
        offer,
        reference,
      });
      return { supplier, name, total, orderNumber, refusal: null };
    } catch (error) {
      if (error instanceof ToolError)
        return { supplier, name, total, orderNumber: null, refusal: error.message };
      throw error;
    }
  };

  const negotiations = quote.negotiations.filter((negotiation) => isReliedOn(quote, negotiation));
  const orders = await Promise.all(
    negotiations.flatMap(({ award }) => award?.purchases ?? []).map(placeOrder),
  );
  for (const negotiation of negotiations) negotiation.closed = true;
  quote.records.supplierOrders = orders;
  quote.ending = "ordered";
  record(quote, "agent", `Ordered as ${reference}`);

  if (orders.length === 0) return "Nothing to buy in";
  const refused = orders.filter(({ refusal }) => refusal).length;
  return `Placed ${counted(orders.length - refused, "supplier order")}${refused > 0 ? `, ${refused} refused` : ""}`;
};
