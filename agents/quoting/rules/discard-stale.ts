import { addQuantities } from "@/lib/domain/units";
import { linesInPlay, needsSourcing, toSource } from "../lines/progress";
import { itemOf, packOf, quantityOf } from "../lines/quantity";
import { settleOptions } from "../lines/settle-options";
import type { Line, Negotiation, QuoteState } from "../state";
import { linesOf } from "./negotiations";

/** Per line, all that each result depends on. */
function dependencies(quote: QuoteState) {
  const inPlay = new Set(linesInPlay(quote));
  const askedBySku = new Map<string, number>();

  const of = (line: Line) => {
    const [sku, quantity] = [itemOf(line)?.sku, quantityOf(line)?.quantity];
    const price = JSON.stringify([sku, quantity, packOf(line), quote.customer?.id]);
    if (!sku || !quantity || !inPlay.has(line)) return { price, stock: null, sourcing: null };
    // Lines of one item share its stock, in order.
    const askedAbove = askedBySku.get(sku) ?? 0;
    askedBySku.set(sku, addQuantities([askedAbove, quantity]));
    return {
      price,
      stock: JSON.stringify([sku, quantity, askedAbove]),
      sourcing: JSON.stringify([sku, line.backorder, quote.needBy]),
    };
  };
  return new Map(quote.lines.map((line) => [line.id, of(line)]));
}

/** Freight, volume prices and a supplier's stock are shared by all lines, so an award stands only for the whole basket. */
function isSourcedAsOne(quote: QuoteState): boolean {
  const sourced = quote.lines.filter(({ sourcing }) => sourcing).length;
  const coversAll = (negotiation: Negotiation) =>
    negotiation.lineIds.length === sourced && linesOf(quote, negotiation).length === sourced;
  return !linesInPlay(quote).some(needsSourcing) && quote.negotiations.some(coversAll);
}

/** Clears the results that a change has made stale, and only those, so that the agent redoes no more. */
export function discardStale(before: QuoteState, quote: QuoteState): void {
  settleOptions(before, quote);
  const [was, now] = [dependencies(before), dependencies(quote)];
  const changed = (id: string, result: "price" | "stock" | "sourcing") =>
    (was.get(id)?.[result] ?? null) !== (now.get(id)?.[result] ?? null);

  for (const line of quote.lines) {
    if (changed(line.id, "price")) line.pricing = null;
    if (changed(line.id, "stock")) line.held = null;
    const isOtherShortfall = line.held !== null && toSource(line) !== line.sourcing?.quantity;
    if (changed(line.id, "sourcing") || isOtherShortfall) line.sourcing = null;
  }

  if ([...was.keys(), ...now.keys()].some((id) => changed(id, "stock"))) {
    quote.hold = { ...quote.hold, outdated: true, released: false };
  }

  // What has been confirmed may have been ordered. The steps that order decide what becomes of it.
  if (quote.ending || quote.acceptance?.confirmed || isSourcedAsOne(quote)) return;
  for (const line of quote.lines) line.sourcing = null;
}
