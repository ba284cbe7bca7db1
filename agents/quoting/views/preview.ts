import type { Preview } from "@/lib/contracts/instructions";
import { marginPercent } from "@/lib/domain/approval";
import { toMargin } from "@/lib/domain/money";
import { mainLines } from "../lines/line";
import { priceOf } from "../lines/price";
import { shortfallOf, totalQuantity } from "../lines/progress";
import { supplyOf } from "../lines/supply";
import { quotedLines, totalsOf } from "../lines/totals";
import { approvalOf } from "../rules/approval";
import type { Line, QuoteState } from "../state";

/** What was held and bought for a line that has grown still stands. Every other unit is costed as a backorder is. */
function estimate(line: Line, was: Line | undefined): Line {
  const fills = line.sourcing?.fills;
  const hasGrown = fills && was?.held && shortfallOf({ ...line, held: was.held }) >= totalQuantity(fills);
  return hasGrown ? { ...line, held: was.held } : { ...line, held: [], backorder: true };
}

/** The figures of an edited quote that has been priced, without waiting for its holds and its sourcing. */
export function previewOf(before: QuoteState, quote: QuoteState): Preview {
  const isPriced = (line: Line) => priceOf(line, quote.amountPlaces) !== null;
  const isUnsettled = (line: Line) =>
    line.optionFor === null && isPriced(line) && !supplyOf(line, quote.amountPlaces).settled;
  const earlier = new Map(before.lines.map((line) => [line.id, line]));
  const lines = quote.lines.map((line) => (isUnsettled(line) ? estimate(line, earlier.get(line.id)) : line));
  const costed = { ...quote, lines };
  return {
    total: totalsOf(costed).total,
    marginPercent: toMargin(marginPercent(quotedLines(costed))),
    approvalReasons: approvalOf(costed).reasons,
    estimated: quote.lines.some(isUnsettled),
    unpricedLines: mainLines(quote).filter((line) => line.match?.kind !== "no_bid" && !isPriced(line)).length,
  };
}
