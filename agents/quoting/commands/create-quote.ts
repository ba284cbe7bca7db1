import { createHash, randomUUID } from "node:crypto";
import type { z } from "zod";
import type { Caller } from "@/lib/accounts/auth";
import { requireRoom } from "@/lib/accounts/storage";
import { type Workspace, workspaceGone } from "@/lib/accounts/workspaces";
import { config } from "@/lib/config/config";
import { enforceRatePerMinute } from "@/lib/config/rate-limit";
import type { QuoteEvent } from "@/lib/contracts/events";
import { Policy } from "@/lib/contracts/workspace";
import { dateIn } from "@/lib/domain/calendar";
import { minorUnitPlaces, toAmount } from "@/lib/domain/money";
import { NO_CATALOG } from "@/lib/matching/catalog-index";
import { transaction, type Tx } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { appendEvents } from "@/lib/platform/runs/event-log";
import type { Upload } from "@/lib/reading/files/upload";
import { readRequest } from "@/lib/reading/read-request";
import { getCustomer } from "@/lib/systems/customers";
import { insertQuote } from "../agent";
import { addRequestLines, type NewLine } from "../lines/line";
import { referenceOf } from "../lines/take-reading";
import { type Author, QuoteState, record } from "../state";
import { quoteNumber } from "../views/wording";
import { lookUps } from "./look-ups";
import { requireNotPast } from "./require-not-past";

export type NewRequest = {
  source: { text: string } | Upload;
  customerId?: string | null;
  needBy?: string | null;
  reference?: string;
  shipTo?: string;
  /** Default: the workspace's current version. */
  catalog?: string;
  /** That of `catalog`'s prices. Default: the workspace's. */
  currency?: string;
  /** Both default to true. A quote that must end the same way every time uses neither. */
  usesMemory?: boolean;
  usesModel?: boolean;
  /** Default: true. False asks the configured suppliers, whichever the workspace has named. */
  usesOwnSuppliers?: boolean;
};

export type Draft = {
  details: Omit<z.input<typeof QuoteState>, "id" | "number" | "workspaceId" | "createdAt" | "lines">;
  lines: NewLine[];
  file: { name: string | null; bytes: Uint8Array<ArrayBuffer> };
  requestDigest: string;
  origin: string;
  calls: QuoteEvent[];
};

/** Two people's clients may well choose the same key. */
export const storedKey = ({ user }: Caller, key: string) => (user ? `${user.id}:${key}` : key);

async function findRepeat(tx: Tx, workspaceId: string, idempotencyKey: string, requestDigest: string) {
  const where = { workspaceId_idempotencyKey: { workspaceId, idempotencyKey } };
  const earlier = await tx.quote.findUnique({ where, select: { id: true, requestDigest: true } });
  if (!earlier || earlier.requestDigest === requestDigest) return earlier?.id;
  throw new ProblemError("conflict", "This idempotency key was used for a different request. Use a new one.");
}

export async function limitNewQuotes({ workspace }: Caller): Promise<void> {
  await enforceRatePerMinute("MAX_QUOTES_PER_MINUTE", workspace.id, "new quotes");
}

export async function insertDraft(
  tx: Tx,
  workspace: Workspace,
  by: Author,
  { details, lines, file, requestDigest, origin, calls }: Draft,
  idempotencyKey: string | null = null,
): Promise<QuoteState> {
  requireNotPast("need-by", details.needBy, dateIn(workspace.settings.timeZone));
  await requireRoom(workspace.id, file.bytes.length, tx);
  const data = { lastQuoteNumber: { increment: 1 } };
  const { lastQuoteNumber: number, settings } = await tx.workspace.update({
    where: { id: workspace.id },
    data,
  });
  const identity = { id: randomUUID(), number: quoteNumber(number), workspaceId: workspace.id };
  const quote = QuoteState.parse({ ...details, ...identity, createdAt: new Date().toISOString() });
  // As it stands under the workspace's lock, so that a change to it either is seen here or finds this quote.
  quote.policy = Policy.parse(settings);
  quote.amountPlaces = minorUnitPlaces(quote.currency);
  quote.freight &&= toAmount(quote.freight, quote.amountPlaces);
  addRequestLines(quote, lines);
  record(quote, by, origin);
  await insertQuote(tx, quote, { number, idempotencyKey, requestDigest });
  await appendEvents(tx, quote, calls);
  await tx.requestFile.create({ data: { quoteId: quote.id, ...file }, select: { quoteId: true } });
  return quote;
}

export function openQuote(caller: Caller, draft: Draft, key: string | null): Promise<string> {
  const { workspace } = caller;
  const idempotencyKey = key && storedKey(caller, key);
  return transaction(async (tx) => {
    // The lock makes a repeat wait for the request it repeats.
    const found = await tx.$executeRaw`SELECT 1 FROM workspace WHERE id = ${workspace.id} FOR NO KEY UPDATE`;
    if (!found) throw workspaceGone();
    const repeated =
      idempotencyKey && (await findRepeat(tx, workspace.id, idempotencyKey, draft.requestDigest));
    return repeated || (await insertDraft(tx, workspace, caller, draft, idempotencyKey)).id;
  });
}

/**
 * Reads the request before it answers, so that one it cannot read is refused with the reason. A table's lines are
 * final. Words are read again by the agent, with the catalog.
 */
export async function draftQuote({ id, settings, business }: Workspace, request: NewRequest): Promise<Draft> {
  const { locale, timeZone } = settings;
  const { source, customerId = null, needBy = null, catalog = null, currency = settings.currency } = request;
  const { systems, calls } = lookUps(id);
  const [{ lines, hasProse, ...reading }, customer] = await Promise.all([
    readRequest(source, { today: dateIn(timeZone), locale, catalog: NO_CATALOG }),
    customerId ? getCustomer(systems, customerId, catalog) : null,
  ]);

  const file =
    "text" in source
      ? { name: null, bytes: new TextEncoder().encode(source.text) }
      : { name: source.name, bytes: new Uint8Array(source.bytes) };
  const details = {
    catalog,
    currency,
    customer,
    request: { ...reading, fileName: file.name },
    reference: request.reference || referenceOf(reading),
    needBy: needBy ?? reading.needBy,
    shipTo: request.shipTo || reading.shipTo,
    usesMemory: request.usesMemory,
    usesModel: config.model !== null && request.usesModel !== false,
    ownSuppliers: request.usesOwnSuppliers === false ? [] : business.suppliers,
    awaitsCatalog: hasProse,
  };
  const requestDigest = createHash("sha256")
    .update(JSON.stringify([customerId, needBy]))
    .update(file.bytes)
    .digest("hex");
  const origin = file.name ? `Received ${file.name}` : "Received the request";
  return { details, lines: hasProse ? [] : lines, file, requestDigest, origin, calls };
}

export async function createQuote(
  caller: Caller,
  request: NewRequest,
  idempotencyKey: string | null,
): Promise<string> {
  await limitNewQuotes(caller);
  return openQuote(caller, await draftQuote(caller.workspace, request), idempotencyKey);
}
