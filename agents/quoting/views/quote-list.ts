import type { Caller } from "@/lib/accounts/auth";
import type { QuoteListQuery } from "@/lib/contracts/commands";
import { type QuoteList, Status, Turn } from "@/lib/contracts/quote";
import type { Role } from "@/lib/contracts/status";
import { db } from "@/lib/platform/db/client";
import { buyerUrl } from "../documents/offers";
import { quoteNumber } from "./wording";

/** Prisma passes LIKE's wildcards through. */
const literally = (search: string) => search.toLowerCase().replaceAll(/[\\%_]/g, "\\$&");

/** Newest first. The cursor is a quote's number, so a page stays put while new quotes arrive. */
export async function listQuotes({ workspace, role }: Caller, query: QuoteListQuery): Promise<QuoteList> {
  const { search, status, waiting, cursor, limit } = query;
  const workspaceId = workspace.id;
  const countWaiting = (who: Role) => db.quote.count({ where: { workspaceId, turn: who } });

  const [rows, rep, manager] = await Promise.all([
    db.quote.findMany({
      where: {
        workspaceId,
        number: { lt: cursor },
        status,
        turn: waiting ? role : undefined,
        AND: search?.split(/\s+/).map((term) => ({ searchText: { contains: literally(term) } })),
      },
      omit: { state: true, searchText: true, outcome: true },
      orderBy: { number: "desc" },
      take: limit + 1,
    }),
    countWaiting("rep"),
    countWaiting("manager"),
  ]);

  const page = rows.slice(0, limit);
  return {
    quotes: page.map((row) => ({
      id: row.id,
      number: quoteNumber(row.number),
      status: Status.parse(row.status),
      turn: Turn.catch(null).parse(row.turn),
      customerName: row.customerName,
      reference: row.reference,
      lineCount: row.lineCount,
      total: row.total,
      currency: row.currency,
      marginPercent: row.marginPercent,
      needBy: row.needBy,
      buyerUrl: row.offerToken && buyerUrl(row.offerToken),
      createdAt: row.createdAt.toISOString(),
      updatedAt: row.updatedAt.toISOString(),
    })),
    nextCursor: rows.length > limit ? (page.at(-1)?.number ?? null) : null,
    waiting: { rep, manager },
  };
}
