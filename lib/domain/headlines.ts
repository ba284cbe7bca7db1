import type { Insights } from "@/lib/contracts/insights";
import {
  formatCount,
  formatDuration,
  formatMoney,
  formatPercent,
  formatQuantity,
  formatShare,
} from "./format";
import { shownMargin } from "./money";

/** `value` is null while there is nothing to measure. `caption` then says so, and otherwise what it rests on. */
export type Headline = { name: string; value: string | null; caption: string };

/** The five results in words, the same on every page and in every file. */
export function headlinesOf(insights: Insights, locale: string) {
  const { lines, linesUnasked, timeToQuote, sent, margin, savings, currency } = insights;
  const conventions = { locale, currency };
  const quotes = (count: number) => formatCount(count, "quote", conventions);
  const decided = sent.ordered + sent.declined + sent.expired;
  const seconds = timeToQuote.medianSeconds;

  return {
    time: {
      name: "Time to quote",
      value: seconds === null ? null : formatDuration(seconds, conventions),
      caption:
        seconds === null
          ? "No quote is fully priced yet"
          : `From request to priced quote, ${timeToQuote.quotes > 1 ? "median of" : "for"} ${quotes(timeToQuote.quotes)}`,
    },
    unasked: {
      name: "Needed nobody",
      value: lines === 0 ? null : formatShare(linesUnasked, lines, conventions),
      caption:
        lines === 0
          ? "No line has been read yet"
          : `${formatQuantity(linesUnasked, conventions)} of ${formatCount(lines, "line", conventions)}, settled without a question`,
    },
    winRate: {
      name: "Win rate",
      value: decided === 0 ? null : formatShare(sent.ordered, decided, conventions),
      caption:
        decided === 0
          ? "No quote has been won or lost yet"
          : `${formatQuantity(sent.ordered, conventions)} ordered, of ${quotes(decided)} won or lost`,
    },
    margin: {
      name: "Margin",
      value: margin.percent && formatPercent(shownMargin(margin.percent), conventions),
      caption:
        margin.percent === null
          ? "No quote has all its costs yet"
          : `On ${formatMoney(margin.goods, conventions)} of goods, in ${quotes(margin.quotes)} with known costs`,
    },
    savings: {
      name: savings.simulated ? "Simulated savings" : "Savings",
      value: savings.quotes === 0 ? null : formatMoney(savings.total, conventions),
      caption:
        savings.quotes === 0
          ? "No quote has been negotiated yet"
          : `Against suppliers’ opening prices, in ${quotes(savings.quotes)}`,
    },
  } satisfies Record<string, Headline>;
}
