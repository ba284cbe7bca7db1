import { findSalesOrder } from "../documents/find-sales-order";
import { confirmAgain } from "../rules/ordering";
import { takeSalesOrder } from "./order";
import type { Step } from "./step";

/** A Sales Order whose write got no answer may exist. Writing it again would order without stock if it does not. */
export const findOrder: Step = {
  name: "find_order",
  label: "Looking for the Sales Order",
  stage: "Order",
  isDue: (quote) => quote.acceptance?.doubt === "look_up",
  async run(quote, { systems }) {
    const found = await findSalesOrder(quote, systems);
    if (typeof found === "object") {
      takeSalesOrder(quote, found);
      return `Found Sales Order ${found.tranId}`;
    }
    if (found === "none") {
      confirmAgain(quote);
      return "Found that no Sales Order was made";
    }
    if (quote.acceptance) quote.acceptance.doubt = "ask_rep";
    return "The ERP could not say whether the Sales Order was made";
  },
};
