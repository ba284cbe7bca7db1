import { choicesIn } from "@/lib/domain/options";
import type { Line, QuoteState } from "../state";
import { addOption, mainLines, optionLines } from "./line";
import { itemOf } from "./quantity";

const isQuoted = ({ match }: Line) => match?.kind !== "no_bid";

/** Other quantities wait for their line's item, so that the rep is asked about it once. */
function addOtherQuantities(quote: QuoteState, line: Line): void {
  if (!line.otherQuantities || !(itemOf(line) || line.match?.kind === "non_stock")) return;
  for (const requestedQuantity of line.otherQuantities)
    addOption(quote, line, { ...line, requestedQuantity, repQuantity: null, doubt: null, context: [] });
  delete line.otherQuantities;
}

/** Keeps each line's options after it, and true to it, whoever changed the line. */
export function settleOptions(before: QuoteState, quote: QuoteState): void {
  // A language model compares its reading with one line for each mention.
  if (!quote.awaitsReading) for (const line of mainLines(quote)) addOtherQuantities(quote, line);
  const options = optionLines(quote);
  if (options.length === 0) return;

  const skuBefore = new Map(before.lines.map((line) => [line.id, itemOf(line)?.sku]));
  quote.lines = choicesIn({ lines: mainLines(quote), options: options.filter(isQuoted) }).flatMap(
    ([line, ...own]) => {
      const [was, now] = [skuBefore.get(line.id), itemOf(line)?.sku];
      // Another quantity of the line's old item becomes one of its new item.
      for (const option of own) {
        if (!was || !now || was === now || skuBefore.get(option.id) !== was || itemOf(option)?.sku !== was)
          continue;
        const { match, substitute, discountPercent } = structuredClone(line);
        Object.assign(option, {
          match,
          substitute,
          discountPercent,
          repPrice: null,
          edition: option.edition + 1,
        });
      }
      return isQuoted(line) ? [line, ...own] : line;
    },
  );
}
