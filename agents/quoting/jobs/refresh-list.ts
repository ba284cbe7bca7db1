import { isDeepStrictEqual } from "node:util";
import { db, transaction } from "@/lib/platform/db/client";
import type { Quote as Row } from "@/lib/platform/db/generated/client";
import type { RunKey } from "@/lib/platform/runs/engine";
import { appendEvents } from "@/lib/platform/runs/event-log";
import { quoting } from "../agent";
import { statusOf } from "../process";
import { QuoteState } from "../state";
import { announcement, listColumnsOf, readQuoteRow } from "../store";

const PAGE_SIZE = 50;

async function refresh(row: Row): Promise<void> {
  const { data: quote } = QuoteState.safeParse(row.state);
  if (!quote) return;
  const columns = listColumnsOf(quote, statusOf(quote));
  if (isDeepStrictEqual(row, { ...row, ...columns })) return;
  const { id, version, updatedAt } = row;
  await transaction(async (tx) => {
    const { count } = await tx.quote.updateMany({ where: { id, version }, data: { ...columns, updatedAt } });
    if (count === 0 || columns.status === row.status) return;
    await appendEvents(tx, quote, announcement(quote, columns.status));
    await quoting.wake(tx, quote);
  });
}

/**
 * A new release may judge a stored quote differently, by a new rule or step. So at each start, every quote that has
 * not ended gets its list entry brought up to date, and a job if a step has become due.
 */
export async function refreshList(): Promise<void> {
  for (let after = ""; ;) {
    const rows = await db.quote.findMany({
      where: { id: { gt: after }, OR: [{ turn: null }, { turn: { not: "nobody" } }] },
      orderBy: { id: "asc" },
      take: PAGE_SIZE,
    });
    for (const row of rows) await refresh(row);
    if (rows.length < PAGE_SIZE) return;
    after = rows.at(-1)?.id ?? "";
  }
}

/** Loads a quote, and does the same for it, in case a replica of another release wrote it last. */
export async function loadRefreshed(key: RunKey): Promise<QuoteState> {
  const stored = await readQuoteRow(key.id);
  const quote = quoting.open(key, stored);
  const where = { id: quote.id, version: quote.version };
  const row = stored?.status !== statusOf(quote) && (await db.quote.findUnique({ where }));
  if (row) await refresh(row);
  return quote;
}
