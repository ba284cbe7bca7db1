import { z } from "zod";
import { Money, SignedDecimal } from "./values";

/** The quotes from `from` up to, but not including, `to`. Null is no limit. */
const Band = z.object({ from: z.number().nullable(), to: z.number().nullable(), quotes: z.int() });
export type Band = z.infer<typeof Band>;

/** Measured over all of a workspace's quotes, sent or not. */
export const Insights = z.object({
  quotes: z.int(),
  /** Priced with no question, edit or approval. */
  quotesUnasked: z.int(),
  lines: z.int(),
  /** The agent settled their item, quantity and price without a person. An answer does not add to it. */
  linesUnasked: z.int(),
  /** From the request until the quote was first ready to send or approve, with any wait for the rep. */
  timeToQuote: z.object({ quotes: z.int(), medianSeconds: z.number().nullable(), bands: z.array(Band) }),
  /** What became of the quotes that were sent. */
  sent: z.object({
    ordered: z.int(),
    declined: z.int(),
    expired: z.int(),
    cancelled: z.int(),
    open: z.int(),
  }),
  /** Ordered, of those ordered, declined or expired. */
  winRatePercent: SignedDecimal.nullable(),
  /** Of `margin` and `savings`: the workspace's or, if no quote is in that, the latest quote's. */
  currency: z.string(),
  /** Nothing is converted, so `margin` and `savings` leave these out. */
  quotesInOtherCurrencies: z.int(),
  /** On goods at landed cost, weighted by value, over the quotes whose costs are all known. */
  margin: z.object({
    quotes: z.int(),
    goods: Money,
    percent: SignedDecimal.nullable(),
    orderedPercent: SignedDecimal.nullable(),
    bands: z.array(Band),
  }),
  savings: z.object({
    quotes: z.int(),
    bargaining: SignedDecimal,
    splitting: SignedDecimal,
    total: SignedDecimal,
    /** The part of `total` that is on quotes that became orders. */
    ordered: SignedDecimal,
    /** False only when every saving came from real suppliers. */
    simulated: z.boolean(),
  }),
});
export type Insights = z.infer<typeof Insights>;

const upTo = (most: number) =>
  z.coerce
    .number<string | number>()
    .min(0)
    .max(most, `Enter at most ${most.toLocaleString("en")}.`);

/** How a desk quotes today, as its people estimate it. It also parses a query string. */
export const Workload = z.object({
  quotesPerMonth: upTo(1_000_000),
  linesPerQuote: upTo(10_000),
  minutesPerLine: upTo(600),
  /** What a rep would still spend on each quote, to read it and send it. */
  reviewMinutes: upTo(600),
});
export type Workload = z.infer<typeof Workload>;
