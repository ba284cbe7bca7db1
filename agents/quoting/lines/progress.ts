import { addQuantities, subtractQuantity } from "@/lib/domain/units";
import type { Line, QuoteState } from "../state";
import { mainLines } from "./line";
import { itemOf, quantityOf } from "./quantity";

/** Every line but the options until the buyer accepts, then the lines and options accepted. */
export function linesInPlay({ lines, acceptance }: QuoteState): Line[] {
  if (!acceptance) return mainLines({ lines });
  const accepted = new Set(acceptance.lineIds);
  return lines.filter(({ id }) => accepted.has(id));
}

/** What a line asks of the ERP. Null for one that is unclear, or not a catalog item. */
export function demandOf(line: Line) {
  const [item, ordered] = [itemOf(line), quantityOf(line)];
  return item && ordered && { id: line.id, sku: item.sku, quantity: ordered.quantity };
}

export function totalQuantity(parts: readonly { quantity: number }[] | null | undefined): number {
  return addQuantities(parts?.map(({ quantity }) => quantity) ?? []);
}

/** Zero until stock has been held. */
export function shortfallOf(line: Line): number {
  const demand = line.held && demandOf(line);
  return demand ? subtractQuantity(demand.quantity, totalQuantity(line.held)) : 0;
}

/** The shortfall, less what has already been ordered from suppliers. */
export function toSource(line: Line): number {
  return subtractQuantity(shortfallOf(line), totalQuantity(line.bought));
}

export function awaitsRecommendation({ match }: Line): boolean {
  return match?.kind === "unclear" && match.awaitsModel;
}

export function needsPrice(line: Line): boolean {
  return line.pricing === null && demandOf(line) !== null;
}

export function needsSourcing(line: Line): boolean {
  return !line.backorder && line.sourcing === null && toSource(line) > 0;
}

/** The request has been read into lines, and each has an item or a question. */
export function isMatched({ awaitsCatalog, lines }: QuoteState): boolean {
  return !awaitsCatalog && lines.every(({ match }) => match !== null);
}
