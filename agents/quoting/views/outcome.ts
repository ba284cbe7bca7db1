import type { QuoteStatus } from "@/lib/contracts/status";
import { sum } from "@/lib/domain/money";
import { mainLines } from "../lines/line";
import { linesOnSale } from "../rules/approval";
import { lineQuestion } from "../rules/questions";
import type { Line, QuoteState } from "../state";
import { isSimulated, savingsOf } from "./savings";

/** Questions are not stored, so a line is judged without what people gave it: an answer never makes it unasked. */
function isUnasked(line: Line): boolean {
  if (line.match?.kind !== "item" || ["rep", "buyer"].includes(line.match.method)) return false;
  return lineQuestion({ ...line, repQuantity: null, repPrice: null }) === null;
}

/** Every answer and every edit makes a revision. */
function wasReadyUnaided({ readyAt, history }: QuoteState): boolean {
  return readyAt !== null && !history.some(({ revision, at }) => revision > 1 && at <= readyAt);
}

/** What one quote adds to the results. It is stored beside the quote, and insights.ts sums it in SQL. */
export function outcomeOf(quote: QuoteState, status: QuoteStatus) {
  const { readyAt, createdAt, offer, ending } = quote;
  const lines = mainLines(quote);
  const linesUnasked = lines.filter(isUnasked).length;
  const neededManager = status === "needs_approval" || quote.approval !== null;
  const onSale = linesOnSale(quote);
  const costs = onSale.flatMap(({ cost }) => cost ?? []);
  return {
    linesUnasked,
    unasked: linesUnasked === lines.length && wasReadyUnaided(quote) && !neededManager,
    seconds: readyAt && Math.max(0, Date.parse(readyAt) - Date.parse(createdAt)) / 1000,
    sent: offer && (quote.records.salesOrder ? "ordered" : (ending ?? "open")),
    goods: sum(onSale.map(({ amount }) => amount)).toFixed(),
    cost: costs.length === onSale.length ? sum(costs).toFixed() : null,
    ...savingsOf(quote),
    simulated: quote.negotiations.some(isSimulated),
  };
}
