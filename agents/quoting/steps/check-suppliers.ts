import { Basket } from "@/lib/contracts/pricing";
import { supplierTools } from "@/lib/contracts/supplier";
import { MAX_QUANTITY } from "@/lib/contracts/values";
import { addQuantities } from "@/lib/domain/units";
import { isUnderway } from "@/lib/platform/a2a/delegation";
import { suppliersFor } from "@/lib/systems/suppliers";
import { linesInPlay, needsSourcing, toSource } from "../lines/progress";
import { itemOf } from "../lines/quantity";
import { orderDeadline } from "../rules/deadline";
import { silentIn, unanswered } from "../rules/negotiations";
import { lineQuestions } from "../rules/questions";
import type { Line, Negotiation } from "../state";
import { counted } from "../views/wording";
import { reservationMinutes, type Step } from "./step";

/** A supplier that refuses an order this often is left out, or sourcing again would never end. */
const MAX_REFUSALS = 2;

function basketOf(lines: Line[]): Negotiation["basket"] {
  const bySku = new Map<string, Negotiation["basket"][number]>();
  for (const line of lines) {
    const item = itemOf(line);
    if (!item) continue;
    const quantity = addQuantities([bySku.get(item.sku)?.quantity ?? 0, toSource(line)]);
    bySku.set(item.sku, { sku: item.sku, name: item.name, quantity: Math.min(quantity, MAX_QUANTITY) });
  }
  return [...bySku.values()];
}

/** Asks who carries the whole quote's shortfall, and stores the message that hands it to the pricing agent. */
export const checkSuppliers: Step = {
  name: "check_suppliers",
  label: "Asking suppliers what they have",
  stage: "Source",
  isDue: (quote) =>
    (linesInPlay(quote).some(needsSourcing) || unanswered(quote)?.mayRetry === true) &&
    !quote.negotiations.some(isUnderway) &&
    lineQuestions(quote).length === 0,
  async run(quote, { systems, settings, today }) {
    const lines = linesInPlay(quote).filter((line) => !line.backorder && toSource(line) > 0);
    const basket = basketOf(lines);
    const wanted = {
      catalog: quote.catalog ?? undefined,
      lines: basket.map(({ sku, quantity }) => ({ sku, quantity })),
    };

    const refusals = (slug: string) => quote.acceptance?.refusedBy.filter((one) => one === slug).length ?? 0;
    const suppliers = await Promise.all(
      suppliersFor(quote.ownSuppliers)
        .filter(({ slug }) => refusals(slug) < MAX_REFUSALS)
        .map(async ({ slug, name }) => {
          const reply = await systems
            .supplier(slug)(supplierTools.checkAvailability, wanted)
            .catch(() => null);
          return { supplier: slug, name, carries: reply && reply.items.length };
        }),
    );

    const silent = suppliers.filter(({ carries }) => carries === null);
    const silence = silent.map(({ name }) => `; ${name} did not answer`).join("");

    const earlier = unanswered(quote);
    if (
      earlier &&
      silentIn(earlier).every(({ supplier }) => silent.some((one) => one.supplier === supplier))
    ) {
      earlier.mayRetry = false;
      return `Asked the suppliers again${silence}`;
    }

    // One that did not answer is not invited, so that it does not hold up every round.
    const invited = suppliers.filter(({ carries }) => carries).map(({ supplier }) => supplier);
    const message = {
      ...wanted,
      suppliers: invited,
      needBy: (quote.acceptance ? orderDeadline(quote, today) : quote.needBy) ?? undefined,
      // An agent that does not know this field may refuse it, so it is sent only where it matters.
      currency: quote.amountPlaces === 2 ? undefined : quote.currency,
      firmForMinutes: reservationMinutes(quote, settings),
    };
    const nobodyCarries = invited.length === 0;
    const id = `${quote.id}.${quote.revision}.${quote.negotiations.length + 1}`;
    quote.negotiations.push({
      id,
      taskId: null,
      status: nobodyCarries ? "completed" : "working",
      lineIds: lines.map((line) => line.id),
      startedAt: new Date().toISOString(),
      basket,
      suppliers,
      message: nobodyCarries ? null : Basket.parse(message),
      rounds: [],
      award: null,
      question: null,
      answer: null,
      seen: [],
      awardedCost: "0.00",
      closed: nobodyCarries,
      mayRetry: !earlier,
      silenceAccepted: false,
    });
    for (const line of lines) {
      line.sourcing = { negotiationId: id, quantity: toSource(line), fills: nobodyCarries ? [] : null };
    }

    return `${invited.length} of ${counted(suppliers.length, "supplier")} can quote for the shortfall${silence}`;
  },
};
