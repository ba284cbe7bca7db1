import type { Insights, Workload } from "@/lib/contracts/insights";
import { formatCount, formatQuantity, formatShare } from "./format";

/** Only a starting point for the form. Nothing was measured to get it. */
export const EXAMPLE_WORKLOAD: Workload = {
  quotesPerMonth: 400,
  linesPerQuote: 8,
  minutesPerLine: 3,
  reviewMinutes: 3,
};

const FEW_LINES = 200;

type Measured = Pick<Insights, "quotes" | "lines" | "linesUnasked">;

/** In hours a month. `hoursSaved` is negative where reviewing takes longer than the lines did. */
export type Projection = { hoursToday: number; hoursWithDesk: number; hoursSaved: number };

/** What a month's quoting would take if the measured share of lines needed nobody. Null with no line to go by. */
export function project({ lines, linesUnasked }: Measured, workload: Workload): Projection | null {
  if (lines === 0) return null;
  const { quotesPerMonth, linesPerQuote, minutesPerLine, reviewMinutes } = workload;
  const byHand = linesPerQuote * minutesPerLine;
  const withDesk = (byHand * (lines - linesUnasked)) / lines + reviewMinutes;
  // Rounded before they are subtracted, so that the three figures shown add up.
  const scale = quotesPerMonth * byHand < 100 * 60 ? 10 : 1;
  const steps = (minutes: number) => Math.round((scale * quotesPerMonth * minutes) / 60);
  return {
    hoursToday: steps(byHand) / scale,
    hoursWithDesk: steps(withDesk) / scale,
    hoursSaved: (steps(byHand) - steps(withDesk)) / scale,
  };
}

/** "96 hours a month", and whether they are saved or added. */
export function projectionHeadline({ hoursSaved }: Projection, locale: string) {
  return {
    value: `${formatCount(Math.abs(hoursSaved), "hour", { locale })} a month`,
    caption: hoursSaved < 0 ? "more than today, by this estimate" : "freed, by this estimate",
  };
}

/** What a projection rests on. Show these wherever it is shown. */
export function assumptionsOf(measured: Measured, workload: Workload, locale: string): string[] {
  const { quotes, lines, linesUnasked } = measured;
  const count = (value: number, noun: string) => formatCount(value, noun, { locale });
  const perLine = count(workload.minutesPerLine, "minute");
  return [
    `You quote ${count(workload.quotesPerMonth * workload.linesPerQuote, "line")} a month, at ${perLine} each.`,
    `${formatShare(linesUnasked, lines, { locale })} of them need nobody, as measured here: ` +
      `${formatQuantity(linesUnasked, { locale })} of ${count(lines, "line")}, in ${count(quotes, "quote")}.` +
      (lines < FEW_LINES ? " That is a small sample, so try more of your own requests." : ""),
    `Every other line still takes the full ${perLine}, and each quote ${count(workload.reviewMinutes, "minute")} to review and send.`,
    "Approvals, supplier savings and any change in win rate are not counted.",
  ];
}
