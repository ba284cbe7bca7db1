import { marginRule } from "@/lib/domain/approval";
import { addDays } from "@/lib/domain/calendar";
import { creditBlocks } from "@/lib/domain/credit";
import { sum } from "@/lib/domain/money";
import { getCustomer } from "@/lib/systems/customers";
import { orderDeadline } from "../deadline";
import { linesInPlay } from "../lines/progress";
import { quotedLines, totalsOf } from "../lines/totals";
import { handBack, type QuoteState, revise } from "../state";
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

/** The margin as sent was allowed, by rule or by a manager. So only a rise in cost is judged again. */
function lostMargin(quote: QuoteState): string | null {
  const lines = acceptedLines(quote);
  const costNow = sum(lines.map(({ cost }) => cost ?? 0));
  const costAsSent = sum(lines.map(({ line, cost }) => quote.offer?.lines[line.id]?.cost ?? cost ?? 0));
  const objection = costNow.gt(costAsSent) ? marginRule(lines) : null;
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

/** With stock held and sourced afresh: do credit, the date and the margin still stand? */
export const confirm: Step = async (quote, { systems, today }) => {
  if (quote.customer) quote.customer = await getCustomer(systems, quote.customer.id, quote.catalog);
  const { total } = totalsOf({ lines: linesInPlay(quote), freight: quote.freight });
  const isBlocked = quote.customer !== null && creditBlocks(quote.customer.credit, total);

  const objection = isBlocked ? CREDIT_BLOCKED : (lateness(quote, today) ?? lostMargin(quote));
  if (objection) return returnOrder(quote, objection);
  if (quote.acceptance) quote.acceptance.confirmed = true;
  return "Credit, date and margin still stand";
};
