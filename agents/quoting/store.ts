import type { QuoteStatus } from "@/lib/contracts/status";
import { percentBelow, toMargin } from "@/lib/domain/money";
import { db, transaction, type Tx } from "@/lib/platform/db/client";
import { wholeJson } from "@/lib/platform/db/json";
import { appendEvents } from "@/lib/platform/runs/event-log";
import type { Storage } from "@/lib/platform/runs/run";
import { mainLines } from "./lines/line";
import { statusOf, turnOf } from "./process";
import { totalOnSale } from "./rules/approval";
import { type QuoteState, standingOffer } from "./state";
import { outcomeOf } from "./views/outcome";

function searchTextOf({ number, customer, reference, poNumber, records, lines }: QuoteState): string {
  const words = lines.flatMap(({ source, match }) => [
    source,
    match?.kind === "item" ? `${match.item.sku} ${match.item.name}` : "",
    match?.kind === "non_stock" ? match.description : "",
  ]);
  const { estimate, storeQuote, salesOrder, supplierOrders } = records;
  const numbers = [estimate, storeQuote, salesOrder?.number, ...supplierOrders.map((one) => one.orderNumber)];
  return [number, customer?.name, reference, poNumber, ...numbers, ...words].join("\n").toLowerCase();
}

/** The copies that the list and the results read. */
export function listColumnsOf(quote: QuoteState, status: QuoteStatus) {
  const outcome = outcomeOf(quote, status);
  return {
    status,
    turn: turnOf(quote, status) ?? "nobody",
    customerName: quote.customer?.name ?? null,
    reference: quote.reference,
    lineCount: mainLines(quote).length,
    total: totalOnSale(quote),
    currency: quote.currency,
    offerToken: standingOffer(quote)?.token ?? null,
    searchText: searchTextOf(quote),
    needBy: quote.needBy,
    marginPercent: outcome.cost && toMargin(percentBelow(outcome.goods, outcome.cost)),
    outcome,
    copiedVersion: quote.version,
  };
}

export const columnsOf = (quote: QuoteState, status: QuoteStatus) => ({
  state: wholeJson(quote),
  version: quote.version,
  ...listColumnsOf(quote, status),
});

/** Tells viewers to fetch the quote, and of its status if that is new. */
export function announce(tx: Tx, quote: QuoteState, newStatus: QuoteStatus | null, events: object[] = []) {
  const { version, revision } = quote;
  const status = newStatus ? [{ type: "status", status: newStatus }] : [];
  return appendEvents(tx, quote, [...events, { type: "changed", version, revision }, ...status]);
}

type Row = { workspaceId: string; state: unknown };

export const quoteStorage: Storage<QuoteState> = {
  async read(id, lockIn) {
    if (!lockIn) return db.quote.findUnique({ where: { id }, select: { workspaceId: true, state: true } });
    const [row] = await lockIn.$queryRaw<
      Row[]
    >`SELECT "workspaceId", state FROM quote WHERE id = ${id} FOR NO KEY UPDATE`;
    return row ?? null;
  },
  async write(tx, before, quote, events) {
    const status = statusOf(quote);
    if (status === "ready" || status === "needs_approval") quote.readyAt ??= new Date().toISOString();
    const where = { id: quote.id, version: before.version };
    const { count } = await tx.quote.updateMany({ where, data: columnsOf(quote, status) });
    if (count > 0) await announce(tx, quote, statusOf(before) === status ? null : status, events);
    return count > 0;
  },
  log: appendEvents,
  noteWrite: async ({ id, version }, tool) =>
    (await db.$executeRaw`
      UPDATE quote SET state = state || jsonb_build_object('openWrite', ${tool}::text)
      WHERE id = ${id} AND version = ${version}`) > 0,
  abandon: (id, failure) =>
    transaction(async (tx) => {
      const [row] = await tx.$queryRaw<{ id: string; workspaceId: string }[]>`
        UPDATE quote SET state = state || ${JSON.stringify({ failure })}::jsonb, status = 'failed', turn = 'rep'
        WHERE id = ${id} RETURNING id, "workspaceId"`;
      if (row) await appendEvents(tx, row, [{ type: "status", status: "failed" }]);
    }),
};
