import type { Purchase } from "@/lib/contracts/pricing";
import { supplierTools } from "@/lib/contracts/supplier";
import { CallError, ToolError } from "@/lib/platform/mcp/errors";
import { reliedOn, sourceTheRest } from "../rules/ordering";
import { record } from "../state";
import { counted } from "../views/wording";
import type { Step } from "./step";

/** Orders the firm offers. The customer's order stands by now, so what a supplier refuses is sourced again. */
export const buy: Step = {
  name: "buy",
  label: "Ordering from suppliers",
  stage: "Order",
  isDue: ({ acceptance, records }) => acceptance?.confirmed === true && records.salesOrder !== null,
  async run(quote, { systems, isLastAttempt }) {
    const reference = quote.records.salesOrder?.number ?? quote.number;
    const placeOrder = async ({ supplier, name, offer, total }: Purchase) => {
      try {
        const key = `${quote.id}.${offer}`;
        const { orderNumber } = await systems.supplier(supplier)(supplierTools.placeOrder, {
          key,
          offer,
          reference,
        });
        return { supplier, name, offer, total, orderNumber, refusal: null };
      } catch (error) {
        if (error instanceof ToolError)
          return { supplier, name, offer, total, orderNumber: null, refusal: error.message };
        throw error;
      }
    };

    const negotiations = reliedOn(quote);
    const outcomes = await Promise.allSettled(
      negotiations.flatMap(({ award }) => award?.purchases ?? []).map(placeOrder),
    );
    const orders = outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : []));
    const { supplierOrders } = quote.records;
    const isNew = ({ supplier, offer }: (typeof orders)[number]) =>
      !supplierOrders.some((order) => order.supplier === supplier && order.offer === offer);
    supplierOrders.push(...orders.filter(isNew));

    const silence: unknown = outcomes.find((outcome) => outcome.status === "rejected")?.reason;
    if (silence) {
      if (!(silence instanceof CallError && (isLastAttempt || silence.isFinal))) throw silence;
      // Failing here, and not by throwing, keeps the record of the orders that did go through.
      quote.failure = { step: buy.name, message: silence.message };
      return "A supplier did not answer its order";
    }
    const refused = orders.filter(({ orderNumber }) => orderNumber === null);
    const placed = `Placed ${counted(orders.length - refused.length, "supplier order")}`;

    if (refused.length > 0) {
      quote.acceptance?.refusedBy.push(...refused.map(({ supplier }) => supplier));
      record(quote, "agent", ...refused.map(({ name, refusal }) => `${name} refused its order: ${refusal}`));
      sourceTheRest(quote);
      return `${placed}, and had ${refused.length} refused`;
    }
    for (const negotiation of negotiations) negotiation.closed = true;
    quote.ending = "ordered";
    record(quote, "agent", `Ordered as ${reference}`);
    return orders.length === 0 ? "Nothing to buy in" : placed;
  },
};
