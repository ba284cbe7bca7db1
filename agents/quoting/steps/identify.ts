import type { Customer } from "@/lib/contracts/customer";
import { erpTools } from "@/lib/contracts/erp";
import type { Sender } from "@/lib/contracts/reading";
import { listAllCustomers } from "@/lib/systems/customers";
import type { Step } from "./step";

const LEGAL_FORM = /\b(inc|llc|ltd|limited|co|corp|corporation|company|gmbh|plc)\b/g;
const SHARED_MAIL = /^(gmail|googlemail|outlook|hotmail|live|yahoo|icloud|aol|proton|protonmail|gmx|web)\./;

const nameKey = (name: string) =>
  name
    .toLowerCase()
    .replaceAll(LEGAL_FORM, "")
    .replaceAll(/[^\p{L}\p{N}]/gu, "");
const domainOf = (email: string) => email.toLowerCase().split("@")[1];

/** The wrong customer means wrong prices, so only a single exact fit counts. */
function recogniseCustomer(customers: readonly Customer[], { email, company }: Sender): Customer | null {
  const domain = email && domainOf(email);
  const tests = [
    (customer: Customer) => customer.email.toLowerCase() === email?.toLowerCase(),
    (customer: Customer) => domain && !SHARED_MAIL.test(domain) && domainOf(customer.email) === domain,
    (customer: Customer) => company && nameKey(company) && nameKey(customer.name) === nameKey(company),
  ];
  return tests.map((test) => customers.filter(test)).find((fits) => fits.length === 1)?.[0] ?? null;
}

/** Pins the catalog version, and finds the customer where the request names one. */
export const identify: Step = async (quote, { systems }) => {
  const { sender } = quote.request;
  const mayNameCustomer = !quote.customer && (sender.email !== null || sender.company !== null);
  const [current, known] = await Promise.all([
    quote.catalog === null ? systems.erp(erpTools.getCatalog, {}) : null,
    mayNameCustomer ? listAllCustomers(systems, quote.catalog) : null,
  ]);
  if (current) quote.catalog = current.catalog;
  if (known) quote.customer = recogniseCustomer(known.customers, sender);
  quote.identified = true;
  return `Took the request from ${quote.customer?.name ?? "a walk-in customer"}`;
};
