import { addDays } from "@/lib/domain/calendar";
import { linesInPlay } from "../lines/progress";
import type { QuoteState } from "../state";

/** An order must ship by the need-by date, or within the longest lead time that its buyer saw and accepted. */
export function orderDeadline(quote: QuoteState, today: string): string {
  const { acceptance, offer, needBy } = quote;
  // An option that has no lead time of its own has that of its line.
  const promised = (acceptance ? linesInPlay(quote) : []).map(
    ({ id, optionFor }) => offer?.lines[id]?.leadDays ?? offer?.lines[optionFor ?? id]?.leadDays ?? 0,
  );
  const asPromised = addDays(today, Math.max(0, ...promised));
  return needBy !== null && needBy > asPromised ? needBy : asPromised;
}
