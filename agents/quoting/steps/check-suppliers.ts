import { Basket } from "@/lib/contracts/pricing";
import { supplierTools } from "@/lib/contracts/supplier";
import { MAX_QUANTITY } from "@/lib/contracts/values";
import { addQuantities } from "@/lib/domain/units";
import { config } from "@/lib/server/config";
import { orderDeadline } from "../deadline";
import { linesInPlay, needsSourcing, shortfallOf } from "../lines/progress";
import { itemOf } from "../lines/quantity";
import type { Line, Negotiation } from "../state";
import { counted } from "../wording";
import { reservationMinutes, type Step } from "./step";

function basketOf(lines: Line[]): Negotiation["basket"] {
  const bySku = new Map<string, Negotiation["basket"][number]>();
  for (const line of lines) {
    const item = itemOf(line);
    if (!item) continue;
    const quantity = addQuantities([bySku.get(item.sku)?.quantity ?? 0, shortfallOf(line)]);
    bySku.set(item.sku, { sku: item.sku, name: item.name, quantity: Math.min(quantity, MAX_QUANTITY) });
  }
  return [...bySku.values()];
}

/** Asks who carries the shortfall, and stores the message that hands it to the pricing agent. */
export const checkSuppliers: Step = async (quote, { systems, settings, today }) => {
  const lines = linesInPlay(quote).filter(needsSourcing);
  const basket = basketOf(lines);
  const wanted = {
    catalog: quote.catalog ?? undefined,
    lines: basket.map(({ sku, quantity }) => ({ sku, quantity })),
  };

  const suppliers = await Promise.all(
    config.suppliers.map(async ({ slug, name }) => {
      const reply = await systems
        .supplier(slug)(supplierTools.checkAvailability, wanted)
        .catch(() => null);
      return { supplier: slug, name, carries: reply && reply.items.length };
    }),
  );

  // One that did not answer is not invited, so it costs this one timeout and no more.
  const invited = suppliers.filter(({ carries }) => carries).map(({ supplier }) => supplier);
  const message = {
    ...wanted,
    suppliers: invited,
    needBy: (quote.acceptance ? orderDeadline(quote, today) : quote.needBy) ?? undefined,
    firmForMinutes: reservationMinutes(quote, settings),
  };
  const isHopeless = invited.length === 0;
  const id = `${quote.id}.${quote.revision}.${quote.negotiations.length + 1}`;
  quote.negotiations.push({
    id,
    taskId: null,
    status: isHopeless ? "completed" : "working",
    lineIds: lines.map((line) => line.id),
    startedAt: new Date().toISOString(),
    basket,
    suppliers,
    message: isHopeless ? null : Basket.parse(message),
    rounds: [],
    award: null,
    question: null,
    answer: null,
    seen: [],
    awardedCost: "0.00",
    closed: isHopeless,
  });
  for (const line of lines) {
    line.sourcing = { negotiationId: id, quantity: shortfallOf(line), fills: isHopeless ? [] : null };
  }

  const missing = suppliers
    .filter(({ carries }) => carries === null)
    .map(({ name }) => `; ${name} did not answer`);
  return `${invited.length} of ${counted(suppliers.length, "supplier")} can quote for the shortfall${missing.join("")}`;
};
