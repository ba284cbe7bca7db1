import { approvalReasons, isCoveredBy } from "@/lib/domain/approval";
import { linesInPlay } from "../lines/progress";
import { quotedLines, quotedOptions, totalsOf } from "../lines/totals";
import { policyOf, type QuoteState } from "../state";

/** The priced lines until the buyer accepts, then those accepted. */
export function linesOnSale(quote: QuoteState) {
  return quotedLines(quote, linesInPlay(quote));
}

export function totalOnSale(quote: QuoteState): string {
  return totalsOf(quote, linesInPlay(quote)).total;
}

/** An approval that was stored without its costs was of the quote as sent. */
function approvedLines(quote: QuoteState, costs: Record<string, string | null> | null) {
  return quotedLines(quote, quote.lines).flatMap((now) => {
    const { id } = now.line;
    const asSent = quote.offer?.revision === quote.revision ? quote.offer.lines[id] : undefined;
    const cost = costs ? costs[id] : (asSent ?? now).cost;
    return cost === undefined ? [] : { ...now, cost };
  });
}

/** The rules judge what is on sale, once its costs are settled. An approval is of one revision and its figures. */
export function approvalOf(quote: QuoteState) {
  const { currency, customer } = quote;
  const approval = quote.approval?.revision === quote.revision ? quote.approval : null;
  const thresholds = policyOf(quote).approval;
  const lines = linesOnSale(quote);
  if (lines.length === 0 || lines.some(({ settled }) => !settled))
    return { reasons: [], approvedAt: approval?.at ?? null };
  const options = quote.acceptance ? [] : quotedOptions(quote);
  const { total, totalWithTax } = totalsOf(quote, linesInPlay(quote));
  const facts = { lines, options, total, totalWithTax, currency, credit: customer?.credit ?? null };
  const reasons = approvalReasons(facts, thresholds);
  // The manager saw every option's price, but not the margin or the total that picking it would give.
  const isApproved =
    approval &&
    (reasons.every(({ rule }) => rule === "discount") ||
      isCoveredBy(approvedLines(quote, approval.costs), lines, thresholds));
  return { reasons, approvedAt: isApproved ? approval.at : null };
}

/** The rules that the quote breaks without a manager's approval, in words. Empty if there are none. */
export function unapproved(quote: QuoteState): string {
  const { reasons, approvedAt } = approvalOf(quote);
  return approvedAt ? "" : reasons.map(({ message }) => message).join(" ");
}
