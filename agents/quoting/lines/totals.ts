import { sum, toAmount } from "@/lib/domain/money";
import { taxOn } from "@/lib/domain/tax";
import { policyOf, type QuoteState } from "../state";
import { mainLines, optionLines } from "./line";
import { priceOf } from "./price";
import { estimatedCost, supplyOf } from "./supply";

/** Those of the lines that have a price, with their figures. */
export function quotedLines(quote: QuoteState, lines = mainLines(quote)) {
  return lines.flatMap((line) => {
    const price = priceOf(line, quote.amountPlaces);
    if (!price) return [];
    const listAmount = line.pricing?.price?.amount ?? null;
    return { line, number: line.number, listAmount, ...price, ...supplyOf(line, quote.amountPlaces) };
  });
}

/** Nothing is held or sourced for an option until it is picked, so these have the ERP's cost. */
export function quotedOptions(quote: QuoteState) {
  return quotedLines(quote, optionLines(quote)).map((quoted) => ({
    ...quoted,
    cost: quoted.cost ?? estimatedCost(quoted.line, quote.amountPlaces),
  }));
}

export function totalsOf(quote: QuoteState, lines = mainLines(quote)) {
  const { freight, amountPlaces } = quote;
  const goods = sum(lines.flatMap((line) => priceOf(line, amountPlaces)?.amount ?? []));
  const total = toAmount(goods.plus(freight ?? 0), amountPlaces);
  return { subtotal: toAmount(goods, amountPlaces), total, ...taxOn(total, policyOf(quote).taxPercent) };
}
