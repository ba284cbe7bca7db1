import type { Purchase } from "@/lib/contracts/pricing";
import { supplierTools } from "@/lib/contracts/supplier";
import { addDays } from "@/lib/domain/calendar";
import { creditBlocks } from "@/lib/domain/credit";
import type { Systems } from "@/lib/systems/connect";
import { getCustomer } from "@/lib/systems/customers";
import { linesInPlay } from "../lines/progress";
import { totalsOf } from "../lines/totals";
import { linesOnSale, unapproved } from "../rules/approval";
import { orderDeadline } from "../rules/deadline";
import { sourceAgain } from "../rules/negotiations";
import { hasLapsed, isPartOrder, reliedOn, reserveForOrder, returnOrder } from "../rules/ordering";
import { openQuestions } from "../rules/questions";
import { type Negotiation, type QuoteState, record } from "../state";
import type { Step } from "./step";

export const CREDIT_BLOCKED = "The customer's credit blocks the order.";

function lateness(quote: QuoteState, today: string): string | null {
  const deadline = orderDeadline(quote, today);
  const late = linesOnSale(quote).find(({ line, leadDays }) => {
    // An option was sent without a date, but it must not miss one that the buyer has given.
    const wasPromised =
      quote.offer?.lines[line.id]?.leadDays !== null || (line.optionFor !== null && quote.needBy !== null);
    return wasPromised && (leadDays === null || addDays(today, leadDays) > deadline);
  });
  return late ? `Line ${late.number} can no longer ship by ${deadline}.` : null;
}

/** A firm offer fixes a price and reserves nothing. A supplier that does not answer is taken at its word. */
async function isSoldOut(quote: QuoteState, { award }: Negotiation, systems: Systems): Promise<boolean> {
  const isShort = async ({ supplier, lines }: Purchase) => {
    const wanted = lines.map(({ sku, quantity }) => ({ sku, quantity }));
    const { items } = await systems.supplier(supplier)(supplierTools.checkAvailability, {
      catalog: quote.catalog ?? undefined,
      lines: wanted,
    });
    const stocks = new Map(items.map(({ sku, stock }) => [sku, stock]));
    return wanted.some(({ sku, quantity }) => quantity > (stocks.get(sku) ?? 0));
  };
  const answers = (award?.purchases ?? []).map((purchase) => isShort(purchase).catch(() => false));
  return (await Promise.all(answers)).includes(true);
}

/** What only the rep can take up with the buyer. */
async function objection(quote: QuoteState, systems: Systems, today: string): Promise<string | null> {
  if (quote.customer) quote.customer = await getCustomer(systems, quote.customer.id, quote.catalog);
  const { total, totalWithTax } = totalsOf(quote, linesInPlay(quote));
  if (quote.customer && creditBlocks(quote.customer.credit, totalWithTax ?? total)) return CREDIT_BLOCKED;
  const brokenRules = isPartOrder(quote) ? "" : unapproved(quote);
  return lateness(quote, today) ?? (brokenRules ? `The goods now cost more. ${brokenRules}` : null);
}

/**
 * With stock held and sourced afresh: do the awards, credit, the date and the approval rules still stand? Once the
 * Sales Order is made, it runs again for goods that had to be sourced again, and then judges only their cost.
 */
export const confirm: Step = {
  name: "confirm",
  label: "Confirming the order",
  stage: "Order",
  isDue: (quote) =>
    quote.acceptance?.confirmed === false &&
    !quote.acceptance.awaitsManager &&
    openQuestions(quote).length === 0,
  async run(quote, { systems, today }) {
    const { acceptance, records } = quote;
    if (!acceptance) return;
    if (hasLapsed(quote)) {
      reserveForOrder(quote);
      return "What was reserved for the order has lapsed";
    }
    for (const negotiation of reliedOn(quote)) {
      if (
        negotiation.startedAt > (acceptance.reservedAt ?? acceptance.at) ||
        !(await isSoldOut(quote, negotiation, systems))
      )
        continue;
      sourceAgain(quote, negotiation);
      return "A supplier has since sold what it offered";
    }

    const reason = records.salesOrder ? null : await objection(quote, systems, today);
    if (reason) return returnOrder(quote, reason);
    const brokenRules = unapproved(quote);
    if (brokenRules) {
      acceptance.awaitsManager = true;
      record(quote, "agent", `Asked a manager about the order. ${brokenRules}`);
      return "The order needs a manager's approval";
    }
    acceptance.confirmed = true;
    return records.salesOrder ? "The margin still stands" : "Credit, date and margin still stand";
  },
};
