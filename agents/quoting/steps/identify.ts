import { UnreadableCustomer } from "@/lib/contracts/customer";
import { erpTools } from "@/lib/contracts/erp";
import { findCustomer, namesIn } from "@/lib/reading/mail/find-customer";
import { listAllCustomers } from "@/lib/systems/customers";
import type { Step } from "./step";

/** Pins the catalog version, and finds the customer where the request names one. */
export const identify: Step = {
  name: "identify",
  label: "Looking up the customer",
  stage: "Match",
  isDue: (quote) => !quote.identified,
  async run(quote, { systems }) {
    const { sender, text } = quote.request;
    const names = namesIn(text);
    const mayNameCustomer =
      !quote.customer && (sender.email !== null || sender.company !== null || names.length > 0);
    const [current, known] = await Promise.all([
      quote.catalog === null ? systems.erp(erpTools.getCatalog, {}) : null,
      mayNameCustomer ? listAllCustomers(systems, quote.catalog) : null,
    ]);
    if (current) quote.catalog = current.catalog;
    const found = known && findCustomer([...known.customers, ...known.unreadable], sender, names);
    if (found && "problem" in found) quote.unreadableCustomer = UnreadableCustomer.parse(found);
    else if (found) quote.customer = found;
    quote.identified = true;
    return `Took the request from ${quote.customer?.name ?? "a walk-in customer"}`;
  },
};
