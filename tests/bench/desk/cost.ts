import { setTimeout as sleep } from "node:timers/promises";
import { openDesk } from "../../support/desk";
import { childrenOf } from "../../support/processes";
import { isSettled } from "../../support/sized-requests";
import { percentile, processorSeconds, record } from "../measure";
import { startMeteredServer } from "./metered-server";

const [WARM_UPS, QUOTES, IDLE_SECONDS, VISITORS] = [20, 10, 60, 100];
const ARRIVAL_MS = 60_000 / VISITORS;
/** As in lib/queries/event-stream.ts. */
const BATCH_MS = 80;

/** What the front page does: it follows the events, fetches the quote when that has changed, and answers its question. */
async function visit(url: string, pace: string): Promise<number> {
  const started = performance.now();
  const desk = await openDesk({ url, pace });
  const { id } = await desk.start({ scenario: "walkthrough" });
  let quote = await desk.read(id);
  let shown = Promise.resolve();

  async function catchUp(version: number) {
    if (quote.version >= version) return;
    await sleep(BATCH_MS);
    quote = await desk.read(id);
  }
  async function answer() {
    const [{ id: questionId, options }] = quote.questions;
    quote = await desk.post(`/api/quotes/${id}/answers`, { questionId, optionId: options[0].id });
  }

  await desk.events({ id }, (event) => {
    if (event.type === "changed") shown = shown.then(() => catchUp(event.version));
    if (event.status !== "needs_input") return isSettled(event);
    shown = shown.then(answer);
    return false;
  });
  await shown;
  if (quote.status !== "needs_approval" || quote.negotiations[0].award.purchases.length < 2)
    throw new Error(`The quote ended as ${quote.status}, or without its split award.`);
  return (performance.now() - started) / 1000;
}

async function inTurn(url: string, count: number): Promise<void> {
  for (let done = 0; done < count; done++) await visit(url, "instant");
}

const inCrowd = (url: string, count: number) =>
  Promise.all(
    Array.from({ length: count }, (_, at) => sleep(at * ARRIVAL_MS).then(() => visit(url, "demo"))),
  );

/** With SHOW_SQL=true, each statement and how often a quote runs it. */
function showStatements(statements: string[]): void {
  const counts = new Map<string, number>();
  for (const sql of statements) counts.set(sql, (counts.get(sql) ?? 0) + 1);
  for (const [sql, count] of [...counts].toSorted((one, other) => other[1] - one[1])) {
    const words = sql.replaceAll(/"public"\.("\w+"\.)?|"/g, "").replaceAll(/\s+/g, " ");
    console.log((count / QUOTES).toFixed(1).padStart(6), words.trim().slice(0, 110));
  }
}

export async function measureCrowd({ url, process: { pid } }) {
  const used = () => childrenOf(pid).reduce((all, child) => all + processorSeconds(child.pid), 0);
  await inTurn(url, WARM_UPS);
  const alone = await visit(url, "demo");
  const before = used();
  const slow = percentile(await inCrowd(url, VISITORS), 0.95);
  record("front page's quote, among 100 visitors: processor (s)", (used() - before) / VISITORS, "≤ 0.6");
  record("the front page's quote alone, at demo pace (s)", alone);
  record("100 visitors in a minute: p95 over that", slow / alone, "≤ 1.5");
}

export async function measureCost(dataDir: string) {
  const server = await startMeteredServer(dataDir);
  const { url } = server;
  try {
    record("first quote after a start: processor (s)", (await server.costOf(() => inTurn(url, 1))).seconds);
    await inTurn(url, WARM_UPS);

    for (const [pace, visits] of Object.entries({ instant: inTurn, demo: inCrowd })) {
      const { seconds, inDatabase, statements } = await server.costOf(() => visits(url, QUOTES));
      record(`front page's quote, ${pace} pace: processor (s)`, seconds / QUOTES, "≤ 0.6");
      record(`front page's quote, ${pace} pace: the database's part (s)`, inDatabase / QUOTES);
      record(`front page's quote, ${pace} pace: SQL statements`, statements.length / QUOTES, "≤ 250");
      if (process.env.SHOW_SQL) showStatements(statements);
    }

    const idle = await server.costOf(() => sleep(1000 * IDLE_SECONDS));
    record("idle: processor (ms a second)", (1000 * idle.seconds) / IDLE_SECONDS);
    record("idle: SQL statements a second", idle.statements.length / IDLE_SECONDS);
  } finally {
    await server.stop();
  }
}
