import { z } from "zod";
import type { Workspace } from "@/lib/accounts/workspaces";
import { type Band, Insights } from "@/lib/contracts/insights";
import { minorUnitPlaces, percentBelow, sum, toAmount, toMargin } from "@/lib/domain/money";
import { db } from "@/lib/platform/db/client";
import { refreshOldCopies } from "../jobs/refresh-list";

const SECONDS_BOUNDS = [5, 30, 120, 900, 3600];
const MARGIN_BOUNDS = [0, 10, 20, 30, 40];

/** How many quotes have each value of something. */
const Tally = z.record(z.string(), z.int()).nullable();
const Sum = z.string().nullable();

const Sums = Insights.pick({ quotes: true, quotesUnasked: true, lines: true, linesUnasked: true }).extend({
  medianSeconds: z.number().nullable(),
  times: Tally,
  sent: Tally,
  quotesInCurrency: z.int(),
  margins: Tally,
  goods: Sum,
  cost: Sum,
  orderedGoods: Sum,
  orderedCost: Sum,
  negotiated: z.int(),
  bargaining: Sum,
  splitting: Sum,
  orderedSavings: Sum,
  simulated: z.boolean().nullable(),
});

/** One statement over each quote's `outcome`, so that no quote's state is read and the figures agree. */
async function sumOutcomes(workspaceId: string, currency: string) {
  const rows = await db.$queryRaw`
    WITH every_quote AS (
      SELECT currency, "lineCount", outcome.*
      FROM quote, jsonb_to_record(quote.outcome) AS outcome (
        "linesUnasked" int, unasked boolean, seconds float8, sent text,
        goods numeric, cost numeric, bargaining numeric, splitting numeric, simulated boolean)
      WHERE "workspaceId" = ${workspaceId}
    ),
    in_currency AS (SELECT * FROM every_quote WHERE currency = ${currency}),
    costed AS (SELECT * FROM in_currency WHERE cost IS NOT NULL AND goods > 0)
    SELECT * FROM
      (SELECT count(*)::int AS quotes,
         count(*) FILTER (WHERE unasked)::int AS "quotesUnasked",
         coalesce(sum("lineCount"), 0)::int AS lines,
         coalesce(sum("linesUnasked"), 0)::int AS "linesUnasked",
         percentile_cont(0.5) WITHIN GROUP (ORDER BY seconds) AS "medianSeconds"
       FROM every_quote) AS counts,
      (SELECT sum(goods)::text AS goods, sum(cost)::text AS cost,
         sum(goods) FILTER (WHERE sent = 'ordered')::text AS "orderedGoods",
         sum(cost) FILTER (WHERE sent = 'ordered')::text AS "orderedCost"
       FROM costed) AS margin,
      (SELECT count(*)::int AS "quotesInCurrency", count(bargaining)::int AS negotiated,
         sum(bargaining)::text AS bargaining, sum(splitting)::text AS splitting,
         sum(bargaining + splitting) FILTER (WHERE sent = 'ordered')::text AS "orderedSavings",
         bool_or(simulated) FILTER (WHERE bargaining IS NOT NULL) AS simulated
       FROM in_currency) AS savings,
      (SELECT jsonb_object_agg(sent, count) AS sent FROM (
         SELECT sent, count(*) FROM every_quote WHERE sent IS NOT NULL GROUP BY 1) AS tally) AS sent,
      (SELECT jsonb_object_agg(band, count) AS times FROM (
         SELECT width_bucket(seconds, ${SECONDS_BOUNDS}::float8[]) AS band, count(*)
         FROM every_quote WHERE seconds IS NOT NULL GROUP BY 1) AS tally) AS times,
      (SELECT jsonb_object_agg(band, count) AS margins FROM (
         SELECT width_bucket(100 * (goods - cost) / goods, ${MARGIN_BOUNDS}::numeric[]) AS band, count(*)
         FROM costed GROUP BY 1) AS tally) AS margins`;
  return z.tuple([Sums]).parse(rows)[0];
}

/** `width_bucket` numbers the bands from 0, which is the one below the first bound. */
function inBands(bounds: number[], tally: z.infer<typeof Tally>): { quotes: number; bands: Band[] } {
  const bands = [null, ...bounds].map((from, band) => ({
    from,
    to: bounds[band] ?? null,
    quotes: tally?.[band] ?? 0,
  }));
  return { quotes: bands.reduce((all, { quotes }) => all + quotes, 0), bands };
}

/** A quote keeps the currency that it was made in, so the workspace's may have no quote yet. */
async function currencyOf({ id: workspaceId, settings: { currency } }: Workspace): Promise<string> {
  const latest = (where: { currency?: string }) =>
    db.quote.findFirst({
      where: { workspaceId, ...where },
      orderBy: { number: "desc" },
      select: { currency: true },
    });
  return ((await latest({ currency })) ?? (await latest({})))?.currency ?? currency;
}

export async function loadInsights(workspace: Workspace): Promise<Insights> {
  await refreshOldCopies(workspace.id);
  const currency = await currencyOf(workspace);
  const sums = await sumOutcomes(workspace.id, currency);

  const { quotes, quotesUnasked, lines, linesUnasked, medianSeconds } = sums;
  const { ordered = 0, declined = 0, expired = 0, cancelled = 0, open = 0 } = sums.sent ?? {};
  const amount = (...parts: (string | null)[]) =>
    toAmount(sum(parts.map((part) => part ?? 0)), minorUnitPlaces(currency));
  const marginOf = (goods: string | null, cost: string | null) =>
    toMargin(percentBelow(goods ?? 0, cost ?? 0));

  return {
    quotes,
    quotesUnasked,
    lines,
    linesUnasked,
    timeToQuote: { medianSeconds, ...inBands(SECONDS_BOUNDS, sums.times) },
    sent: { ordered, declined, expired, cancelled, open },
    winRatePercent: percentBelow(ordered + declined + expired, declined + expired)?.toFixed(2) ?? null,
    currency,
    quotesInOtherCurrencies: quotes - sums.quotesInCurrency,
    margin: {
      goods: amount(sums.goods),
      percent: marginOf(sums.goods, sums.cost),
      orderedPercent: marginOf(sums.orderedGoods, sums.orderedCost),
      ...inBands(MARGIN_BOUNDS, sums.margins),
    },
    savings: {
      quotes: sums.negotiated,
      bargaining: amount(sums.bargaining),
      splitting: amount(sums.splitting),
      total: amount(sums.bargaining, sums.splitting),
      ordered: amount(sums.orderedSavings),
      simulated: sums.simulated ?? true,
    },
  };
}
