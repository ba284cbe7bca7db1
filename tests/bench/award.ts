// Times the award on the offers that stand after bargaining. Fails if 200 lines miss 1% or 2 seconds.
import { nextBids } from "@/agents/pricing/strategy";
import { drawMarket } from "./negotiation/market";
import { play } from "./negotiation/play";
import { award } from "./negotiation/score";

const BASKETS_BY_LINES = [
  [5, 20],
  [20, 20],
  [200, 10],
  [2000, 2],
] as const;

async function timeAward(seed: string, lines: number) {
  const market = drawMarket(seed, lines);
  const offers = play(market, nextBids).closed.map(({ offer }) => offer);
  const start = performance.now();
  const { gapPercent } = await award(market, offers);
  return { ms: Math.round(performance.now() - start), gapPercent };
}

console.log(`The first award, which loads the solver, took ${(await timeAward("award/first", 20)).ms} ms.`);
const rows = [];
for (const [lines, baskets] of BASKETS_BY_LINES) {
  const runs = [];
  for (let index = 0; index < baskets; index++) runs.push(await timeAward(`award/${index}`, lines));
  const times = runs.map(({ ms }) => ms).toSorted((a, b) => a - b);
  const widestGapPercent = Math.max(...runs.map(({ gapPercent }) => gapPercent));
  rows.push({
    lines,
    baskets,
    medianMs: times[baskets >> 1],
    slowestMs: Math.max(...times),
    widestGapPercent,
  });
}
console.table(rows);
if (
  rows.some(
    ({ lines, slowestMs, widestGapPercent }) => lines === 200 && (slowestMs > 2000 || widestGapPercent > 1),
  )
) {
  process.exitCode = 1;
}
