import { db } from "@/lib/db/client";
import { dateIn } from "@/lib/domain/calendar";
import { connectSystems } from "@/lib/systems/connect";
import { getCustomer } from "@/lib/systems/customers";
import { loadQuote } from "../store";
import { keyOf, requireAction, type Target } from "./act-on-quote";
import { limitNewQuotes, openQuote } from "./create-quote";

/** A new quote with the rep's decisions kept, and prices, stock and sourcing done afresh. */
export async function requote(target: Target, idempotencyKey: string | null): Promise<string> {
  const { caller } = target;
  const old = await loadQuote(keyOf(target));
  requireAction(old, "requote");
  await limitNewQuotes(caller);

  const { catalog, currency, request, reference, notes, freight } = old;
  const customer =
    old.customer && (await getCustomer(connectSystems(old.workspaceId), old.customer.id, catalog));
  const needBy = old.needBy && old.needBy >= dateIn(caller.workspace.settings.timeZone) ? old.needBy : null;
  const { name, bytes } = await db.requestFile.findUniqueOrThrow({ where: { quoteId: old.id } });
  const draft = {
    details: { catalog, currency, request, reference, notes, freight, customer, needBy },
    lines: old.lines.map((line) => ({ ...line, pricing: null, held: null, sourcing: null })),
    file: { name, bytes },
    requestDigest: `requote ${old.id}`,
    origin: `Requoted from ${old.number}`,
  };
  return openQuote(caller, draft, idempotencyKey);
}
