import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { Policy } from "@/lib/contracts/workspace";
import { db, transaction } from "@/lib/platform/db/client";
import type { Prisma, Quote as Row } from "@/lib/platform/db/generated/client";
import type { RunKey } from "@/lib/platform/runs/engine";
import { appendEvents } from "@/lib/platform/runs/event-log";
import { quoting } from "../agent";
import { takePolicy } from "../commands/change-policy";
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

const Copy = z.object({ policy: Policy.prefault({}) });

/** A change of the settings may have been cut short before it reached this quote. */
const lacksPolicy = (state: unknown, settings: unknown) =>
  !isDeepStrictEqual(Copy.safeParse(state).data?.policy, Policy.safeParse(settings).data);

async function refreshAll(where: Prisma.QuoteWhereInput): Promise<void> {
  for (let after = ""; ;) {
    const rows = await db.quote.findMany({
      where: { ...where, id: { gt: after } },
      include: { workspace: { select: { settings: true } } },
      orderBy: { id: "asc" },
      take: PAGE_SIZE,
    });
    for (const { workspace, ...row } of rows) {
      await refresh(row);
      if (lacksPolicy(row.state, workspace.settings)) await takePolicy(row.id);
    }
    if (rows.length < PAGE_SIZE) return;
    after = rows.at(-1)?.id ?? "";
  }
}

const hasOldCopies = () => ({ copiedVersion: { lt: db.quote.fields.version } });

/**
 * A new release may judge a stored quote differently, by a new rule or step. So at each start, every quote that has
 * not ended gets its list entry brought up to date, and a job if a step has become due.
 */
export const refreshList = () =>
  refreshAll({ OR: [{ turn: null }, { turn: { not: "nobody" } }, hasOldCopies()] });

/** For a reader that cannot do without the quotes that an earlier release wrote last. */
export const refreshOldCopies = (workspaceId: string) => refreshAll({ workspaceId, ...hasOldCopies() });

/** Loads a quote, and does the same for it, in case a replica of another release wrote it last. */
export async function loadRefreshed(key: RunKey): Promise<QuoteState> {
  const stored = await readQuoteRow(key.id);
  const quote = quoting.open(key, stored);
  const where = { id: quote.id, version: quote.version };
  const row = stored?.status !== statusOf(quote) && (await db.quote.findUnique({ where }));
  if (row) await refresh(row);
  return quote;
}
