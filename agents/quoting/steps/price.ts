import { erpTools } from "@/lib/contracts/erp";
import { storeTools } from "@/lib/contracts/store";
import { CallError } from "@/lib/platform/mcp/errors";
import type { Systems } from "@/lib/systems/connect";
import { listAmount } from "../lines/price";
import { demandOf, needsPrice } from "../lines/progress";
import { packOf } from "../lines/quantity";
import type { QuoteState } from "../state";
import { counted } from "../views/wording";
import type { Step } from "./step";

/** Only reads from the outside systems, so a preview runs it too. */
export async function priceLines(quote: QuoteState, systems: Systems): Promise<string> {
  const { amountPlaces } = quote;
  const lines = quote.lines.filter(needsPrice);
  const batch = {
    catalog: quote.catalog ?? undefined,
    customerId: quote.customer?.id ?? null,
    lines: lines.flatMap((line) => {
      const demand = demandOf(line);
      return demand ? { ...demand, pack: packOf(line) } : [];
    }),
  };
  const [erp, store] = await Promise.all([
    systems.erp(erpTools.priceLines, { ...batch, amountPlaces }),
    // The store's price only warns the rep, so the quote goes on without it.
    systems.store?.(storeTools.getBuyerPrices, batch).catch(() => null),
  ]);

  const prices = new Map(erp.lines.map(({ id, ...pricing }) => [id, pricing]));
  const storePrices = new Map(store?.lines.map(({ id, unitPrice }) => [id, unitPrice]));
  for (const line of lines) {
    const [pricing, demand] = [prices.get(line.id), demandOf(line)];
    if (!pricing || !demand) throw new CallError("The ERP left a line out of its prices.");
    const list = pricing.price && {
      ...pricing.price,
      amount: listAmount(pricing.price, demand.quantity, amountPlaces),
    };
    line.pricing = { ...pricing, price: list, storePrice: storePrices.get(line.id) ?? null };
  }
  const storeCheck = store ? " and checked the store" : "; the store did not answer";
  return `Priced ${counted(lines.length, "line")}${systems.store ? storeCheck : ""}`;
}

export const price: Step = {
  name: "price",
  label: "Pricing in NetSuite",
  stage: "Price",
  isDue: (quote) => quote.lines.some(needsPrice),
  run: (quote, { systems }) => priceLines(quote, systems),
};
