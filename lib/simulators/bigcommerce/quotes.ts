import { STORE_QUOTE_STATUS as STATUS, StoreQuote, type StoreQuoteWrite } from "@/lib/contracts/store";
import { db } from "@/lib/platform/db/client";
import { ToolError } from "@/lib/platform/mcp/errors";
import { nextNumber } from "../next-number";
import { documentPage, type PageQuery } from "../paging";
import { withWorkspaceLock } from "../workspace-lock";
import { faultsIn, isOpenStatus } from "./quote-faults";

const FIRST_NUMBER = 3001;
const STORE_URL = "https://store.example";

/** A workspace's store, on the day that it is there. */
export type Store = { workspaceId: string; today: string };

/** The status is the store's own: a staff member's quote is In Process until its date has passed. */
function asOf(today: string, quote: StoreQuote): StoreQuote {
  return isOpenStatus(quote.status) && quote.expiredAt < today ? { ...quote, status: STATUS.expired } : quote;
}

export async function upsertQuote({ workspaceId, today }: Store, fields: StoreQuoteWrite) {
  const { externalId, sequence, allowCheckout, expiredAt } = fields;
  if (!isOpenStatus(fields.status) && allowCheckout && expiredAt >= today) {
    throw new ToolError(
      "invalid_request",
      "A quote's status cannot be written. Withdraw it with allowCheckout false, or with a past date.",
    );
  }
  const faults = await faultsIn(workspaceId, fields);

  return withWorkspaceLock(workspaceId, async (tx): Promise<StoreQuote> => {
    const where = { workspaceId_externalId: { workspaceId, externalId } };
    const row = await tx.b2bQuote.findUnique({ where });
    const stored = row && StoreQuote.parse(row.document);
    if (stored && stored.sequence > sequence) return stored;

    const isWithdrawal = stored !== null && !allowCheckout;
    if (stored && stored.customerId !== fields.customerId) faults.push("A quote's company cannot change.");
    if (!isWithdrawal && faults.length > 0) throw new ToolError("invalid_request", faults.join(" "));

    const number = row?.number ?? (await nextNumber(tx.b2bQuote, { workspaceId }, FIRST_NUMBER));
    const document = isWithdrawal
      ? { ...stored, sequence, allowCheckout, expiredAt }
      : { ...fields, status: STATUS.inProcess, quoteNumber: `QN-${number}` };
    await tx.b2bQuote.upsert({
      where,
      create: { workspaceId, externalId, number, sequence, document },
      update: { sequence, document },
      select: { number: true },
    });
    return document;
  });
}

export async function checkoutQuote({ workspaceId, today }: Store, externalId: string) {
  const stored = await db.b2bQuote.findUnique({
    where: { workspaceId_externalId: { workspaceId, externalId } },
  });
  if (!stored) throw new ToolError("not_found", `There is no quote "${externalId}".`);
  const { status, quoteNumber, allowCheckout } = asOf(today, StoreQuote.parse(stored.document));
  if (status === STATUS.ordered) throw new ToolError("wrong_status", `${quoteNumber} is already ordered.`);
  if (allowCheckout === false) throw new ToolError("wrong_status", `${quoteNumber} has been withdrawn.`);
  if (status === STATUS.expired) throw new ToolError("wrong_status", `${quoteNumber} has expired.`);
  return { checkoutUrl: `${STORE_URL}/checkout/${quoteNumber}` };
}

export async function pageQuotes({ workspaceId, today }: Store, query: PageQuery) {
  const page = await documentPage(workspaceId, query, StoreQuote, (rows) => db.b2bQuote.findMany(rows));
  return { ...page, items: page.items.map((quote) => asOf(today, quote)) };
}
