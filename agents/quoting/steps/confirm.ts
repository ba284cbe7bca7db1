import type { Purchase } from "@/lib/contracts/pricing";
import { supplierTools } from "@/lib/contracts/supplier";
import { marginRuleAtOrder } from "@/lib/domain/approval";
import { addDays } from "@/lib/domain/calendar";
import { creditBlocks } from "@/lib/domain/credit";
import type { Systems } from "@/lib/systems/connect";
import { getCustomer } from "@/lib/systems/customers";
import { orderDeadline } from "../deadline";
import { linesInPlay } from "../lines/progress";
import { quotedLines, totalsOf } from "../lines/totals";
import { isReliedOn, sourceAgain } from "../negotiations";
import { handBack, type Negotiation, type QuoteState, revise } from "../state";
import type { Step } from "./step";

export const CREDIT_BLOCKED = "The customer's credit blocks the order.";

function acceptedLines(quote: QuoteState) {
  const accepted = new Set(linesInPlay(quote));
  return quotedLines(quote).filter(({ line }) => accepted.has(line));
}

function lateness(quote: QuoteState, today: string): string | null {
  const deadline = orderDeadline(quote, today);
  const late = acceptedLines(quote).find(({ line, leadDays }) => {
    const wasPromised = quote.offer?.lines[line.id]?.leadDays !== null;
    return wasPromised && (leadDays === null || addDays(today, leadDays) > deadline);
  });
  return late ? `Line ${late.number} can no longer ship by ${deadline}.` : null;
}

function lostMargin(quote: QuoteState): string | null {
  const lines = acceptedLines(quote);
  const asSent = lines.map((now) => ({ ...now, cost: quote.offer?.lines[now.line.id]?.cost ?? now.cost }));
  const objection = marginRuleAtOrder(lines, asSent);
  return objection && `The goods now cost more. ${objection}`;
}

/** The PO number stays, and the rep sends a new revision: nobody is charged what they did not see. */
export function returnOrder(quote: QuoteState, reason: string): string {
  const numbers = acceptedLines(quote).map(({ number }) => number);
  const part = numbers.length < quotedLines(quote).length ? ` lines ${numbers.join(", ")}` : "";
  const order = quote.poNumber ? ` with PO ${quote.poNumber}` : "";
  handBack(
    quote,
    "order_returned",
    `The buyer accepted${part}${order}, but it cannot be ordered as quoted. ${reason}`,
  );
  quote.acceptance = null;
  if (quote.offer) quote.offer.returned = true;
  revise(quote, "agent", `Returned the order to the rep. ${reason}`);
  return "Returned the order to the rep";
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

/** With stock held and sourced afresh: do the earlier awards, credit, the date and the margin still stand? */
export const confirm: Step = async (quote, { systems, today }) => {
  for (const negotiation of quote.negotiations) {
    const isEarlier = isReliedOn(quote, negotiation) && negotiation.startedAt < (quote.acceptance?.at ?? "");
    if (!isEarlier || !(await isSoldOut(quote, negotiation, systems))) continue;
    sourceAgain(quote, negotiation);
    return "A supplier has since sold what it offered";
  }

  if (quote.customer) quote.customer = await getCustomer(systems, quote.customer.id, quote.catalog);
  const { total } = totalsOf({ lines: linesInPlay(quote), freight: quote.freight });
  const isBlocked = quote.customer !== null && creditBlocks(quote.customer.credit, total);

  const objection = isBlocked ? CREDIT_BLOCKED : (lateness(quote, today) ?? lostMargin(quote));
  if (objection) return returnOrder(quote, objection);
  if (quote.acceptance) quote.acceptance.confirmed = true;
  return "Credit, date and margin still stand";
};
