import type { Preview } from "@/lib/contracts/instructions";
import { marginPercent } from "@/lib/domain/approval";
import { priceOf } from "../lines/price";
import { supplyOf } from "../lines/supply";
import { approvalOf, quotedLines, totalsOf } from "../lines/totals";
import type { Line, QuoteState } from "../state";

const isUnsettled = (line: Line) => priceOf(line) !== null && !supplyOf(line).settled;

/** Units on backorder are costed as stock is, and wait for no hold or supplier. */
const atErpCost = (line: Line): Line => ({ ...line, held: [], backorder: true });

/** The figures of a quote that has been priced, without waiting for its holds and its sourcing. */
export function previewOf(quote: QuoteState): Preview {
  const costed = { ...quote, lines: quote.lines.map((line) => (isUnsettled(line) ? atErpCost(line) : line)) };
  return {
    total: totalsOf(costed).total,
    marginPercent: marginPercent(quotedLines(costed))?.toFixed(2) ?? null,
    approvalReasons: approvalOf(costed).reasons,
    estimated: quote.lines.some(isUnsettled),
    unpricedLines: quote.lines.filter((line) => line.match?.kind !== "no_bid" && !priceOf(line)).length,
  };
}
