// Times the award on the offers that stand after bargaining, for each kind of basket. Fails if 200 lines miss 1% or
// 2 seconds. It counts processor time on all threads, which other work on the machine distorts less than the clock.
import { nextBids } from "@/agents/pricing/strategy";
import { BASKET_KINDS, drawMarket } from "../support/negotiation/market";
import { play } from "../support/negotiation/play";
import { award } from "./negotiation/score";

const BASKETS_OF_A_KIND = [
  [5, 2],
  [20, 2],
  [80, 2],
  [200, 3],
  [2000, 1],
] as const;

async function timeAward(seed: string, lines: number, kind: string) {
  const market = drawMarket(seed, lines, BASKET_KINDS[kind]);
  const offers = play(market, nextBids).closed.map(({ offer }) => offer);
  const start = process.cpuUsage();
  const { gapPercent } = await award(market, offers);
  const { user, system } = process.cpuUsage(start);
  return { kind, ms: Math.round((user + system) / 1000), gapPercent };
}

// Node compiles the solver in the background during each thread's first few awards.
for (const lines of [20, 80])
  for (let index = 0; index < 5; index++) await timeAward(`warm-up/${index}`, lines, "usual");

const rows = [];
for (const [lines, baskets] of BASKETS_OF_A_KIND) {
  const runs = [];
  for (const kind of Object.keys(BASKET_KINDS))
    for (let index = 0; index < baskets; index++)
      runs.push(await timeAward(`award/${kind}/${index}`, lines, kind));
  runs.sort((a, b) => b.ms - a.ms);
  rows.push({
    lines,
    baskets: runs.length,
    medianMs: runs[runs.length >> 1].ms,
    slowestMs: runs[0].ms,
    slowestKind: runs[0].kind,
    widestGapPercent: Math.max(...runs.map(({ gapPercent }) => gapPercent)),
  });
}
console.table(rows);
const { slowestMs, widestGapPercent } = rows.find(({ lines }) => lines === 200);
if (slowestMs > 2000 || widestGapPercent > 1) process.exitCode = 1;
