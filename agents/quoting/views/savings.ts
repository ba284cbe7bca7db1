import { config } from "@/lib/config/config";
import type { Quote } from "@/lib/contracts/quote";
import { Decimal, sum, toAmount } from "@/lib/domain/money";
import { linesOf } from "../rules/negotiations";
import type { Negotiation, QuoteState } from "../state";

export function isSimulated({ suppliers }: Negotiation): boolean {
  return suppliers.some(({ supplier }) => !config.realSuppliers.includes(supplier));
}

/** An award that has lost lines to an edit counts by the share of it that is still used. */
export function savingsOf(quote: QuoteState): Quote["savings"] {
  const shares = quote.negotiations.flatMap((negotiation) => {
    const { award, awardedCost } = negotiation;
    const fills = linesOf(quote, negotiation).flatMap(({ sourcing }) => sourcing?.fills ?? []);
    if (!award?.bargainingSaving || fills.length === 0 || new Decimal(awardedCost).isZero()) return [];
    return {
      bargaining: award.bargainingSaving,
      splitting: award.splittingSaving ?? 0,
      share: sum(fills.map(({ landedCost }) => landedCost)).div(awardedCost),
    };
  });
  if (shares.length === 0) return null;
  const saved = (by: "bargaining" | "splitting") =>
    toAmount(sum(shares.map((one) => one.share.times(one[by]))), quote.amountPlaces);
  return { bargaining: saved("bargaining"), splitting: saved("splitting") };
}
