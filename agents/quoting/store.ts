import type { QuoteStatus } from "@/lib/contracts/status";
import { percentBelow, toMargin } from "@/lib/domain/money";
import { db, queryRows, transaction, type Tx } from "@/lib/platform/db/client";
import { Prisma } from "@/lib/platform/db/generated/client";
import { wholeJson } from "@/lib/platform/db/json";
import { appendEvents, updateWithEvents } from "@/lib/platform/runs/event-log";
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
export function announcement({ version, revision }: QuoteState, newStatus: QuoteStatus | null): object[] {
  return [
    { type: "changed", version, revision },
    ...(newStatus ? [{ type: "status", status: newStatus }] : []),
  ];
}

export async function readQuoteRow(id: string, lockIn?: Tx) {
  const lock = lockIn ? Prisma.sql`FOR NO KEY UPDATE` : Prisma.empty;
  const [row = null] = await queryRows<{ workspaceId: string; state: unknown; status: string }>(
    lockIn ?? db,
    Prisma.sql`SELECT "workspaceId", state, status FROM quote WHERE id = ${id} ${lock}`,
  );
  return row;
}

export const quoteStorage: Storage<QuoteState> = {
  read: readQuoteRow,
  write(client, before, quote, events) {
    const status = statusOf(quote);
    if (status === "ready" || status === "needs_approval") quote.readyAt ??= new Date().toISOString();
    const columns = { ...columnsOf(quote, status), updatedAt: new Date() };
    const news = announcement(quote, statusOf(before) === status ? null : status);
    return updateWithEvents(client, "quote", before, columns, [...events, ...news]);
  },
  log: appendEvents,
  abandon: (id, failure) =>
    transaction(async (tx) => {
      const [row] = await tx.$queryRaw<{ id: string; workspaceId: string }[]>`
        UPDATE quote SET state = state || ${JSON.stringify({ failure })}::jsonb, status = 'failed', turn = 'rep'
        WHERE id = ${id} RETURNING id, "workspaceId"`;
      if (row) await appendEvents(tx, row, [{ type: "status", status: "failed" }]);
    }),
};
