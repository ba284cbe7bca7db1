import { z } from "zod";
import { STARTS_QUOTE } from "@/lib/contracts/commands";
import { erpTools } from "@/lib/contracts/erp";
import { dateIn } from "@/lib/domain/calendar";
import { choicesIn } from "@/lib/domain/options";
import { db } from "@/lib/platform/db/client";
import { loadCatalogIndex } from "@/lib/systems/catalog-cache";
import type { Systems } from "@/lib/systems/connect";
import { getCustomer } from "@/lib/systems/customers";
import { loadQuote } from "../agent";
import { mainLines, optionLines } from "../lines/line";
import { requireAllowed, type When } from "../rules/allowed";
import type { Line, QuoteState } from "../state";
import { defineCommand } from "./command";
import { limitNewQuotes, openQuote } from "./create-quote";
import { lookUps } from "./look-ups";

/** The lines in the current catalog, whose prices and stock are today's, if it still sells every item that they name. */
async function inCurrentCatalog({ lines }: QuoteState, systems: Systems) {
  const { catalog } = await systems.erp(erpTools.getCatalog, {});
  const index = await loadCatalogIndex(systems, catalog);
  const moved = lines.flatMap((line): Line | [] => {
    const { match } = line;
    if (match?.kind !== "item") return match?.kind === "unclear" ? { ...line, match: null } : line;
    const item = index.find(match.item.sku);
    return item?.unit === match.item.unit ? { ...line, match: { ...match, item } } : [];
  });
  return moved.length === lines.length ? { catalog, lines: moved } : null;
}

const hasEndedUnordered: When = (_quote, status) => ["expired", "cancelled", "declined"].includes(status);

/** A new quote with the rep's decisions kept, and prices, stock and sourcing done afresh. */
export const requote = defineCommand({
  name: "requote",
  summary: "Quote the same lines afresh",
  body: z.object({}),
  ...STARTS_QUOTE,
  when: hasEndedUnordered,
  async run(_body, { caller, key, idempotencyKey }) {
    const old = await loadQuote(key);
    requireAllowed(old, "requote", hasEndedUnordered);
    await limitNewQuotes(caller);

    const { currency, request, reference, notes, freight, usesModel, awaitsCatalog, awaitsReading } = old;
    const { systems, calls } = lookUps(old.workspaceId);
    const isSameCurrency = currency === caller.workspace.settings.currency;
    const current = isSameCurrency ? await inCurrentCatalog(old, systems) : null;
    const { catalog, lines } = current ?? old;
    const customer = old.customer && (await getCustomer(systems, old.customer.id, catalog));
    const needBy = old.needBy && old.needBy >= dateIn(caller.workspace.settings.timeZone) ? old.needBy : null;
    const { name, bytes } = await db.requestFile.findUniqueOrThrow({ where: { quoteId: old.id } });
    const draft = {
      details: {
        catalog,
        currency,
        request,
        reference,
        notes,
        freight,
        customer,
        needBy,
        shipTo: old.shipTo,
        usesMemory: old.usesMemory,
        usesModel,
        ownSuppliers: current ? caller.workspace.business.suppliers : old.ownSuppliers,
        awaitsCatalog,
        awaitsReading,
      },
      lines: choicesIn({ lines: mainLines({ lines }), options: optionLines({ lines }) }).map(
        ([line, ...options]) => ({ ...line, options, pricing: null, held: null, sourcing: null }),
      ),
      file: { name, bytes },
      requestDigest: `requote ${old.id}`,
      origin: `Requoted from ${old.number}`,
      calls,
    };
    return { reply: { id: await openQuote(caller, draft, idempotencyKey) } };
  },
});
