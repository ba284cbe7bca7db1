import type { QuoteLine } from "@/lib/contracts/quote-line";
import { addDays } from "@/lib/domain/calendar";
import { Decimal, percentBelow, sum, toAmount, toMargin, toPrice } from "@/lib/domain/money";
import { priceOf } from "../lines/price";
import { awaitsRecommendation, needsPrice, shortfallOf, totalQuantity } from "../lines/progress";
import { itemOf, quantityNote, quantityOf, soldBy } from "../lines/quantity";
import { estimatedCost, supplyOf } from "../lines/supply";
import { silentSuppliers } from "../rules/negotiations";
import { lineQuestion } from "../rules/questions";
import type { Line, QuoteState } from "../state";
import { customerPartNumberOf, makerOf, nameOf } from "./offer-document";

type Figures = Pick<QuoteLine, "unitPrice" | "backordered" | "promisedDate">;

function progressOf(line: Line, isSettled: boolean): QuoteLine["progress"] {
  if (line.match === null || awaitsRecommendation(line)) return "matching";
  if (line.match.kind === "no_bid") return "no_bid";
  if (lineQuestion(line)) return "question";
  if (needsPrice(line)) return "pricing";
  if (isSettled) return "done";
  return line.held === null ? "holding" : "sourcing";
}

/** A line that was added by hand has no words of the customer's. */
function readerOf({ readByModel, description }: Line): QuoteLine["readBy"] {
  if (readByModel) return "model";
  return description === "" ? "person" : "rule";
}

function chooserOf({ match, recommendedSku }: Line): QuoteLine["chosenBy"] {
  if (match?.kind !== "item") return match?.kind === "non_stock" ? "person" : null;
  if (match.method === "buyer") return "person";
  if (match.method !== "rep") return "rule";
  return match.item.sku === recommendedSku ? "model" : "person";
}

function savingOf(line: Line, fills: QuoteLine["fills"], amountPlaces: number): QuoteLine["saving"] {
  const [list, unitCost, ordered] = [line.pricing?.price, line.pricing?.unitCost, quantityOf(line)];
  if (!list || !unitCost || !ordered || fills.length === 0) return null;
  const saved = new Decimal(unitCost)
    .times(totalQuantity(fills))
    .minus(sum(fills.map(({ landedCost }) => landedCost)));
  const places = new Decimal(list.unitPrice).lt(1) ? 4 : Math.max(2, amountPlaces);
  const passedOn = new Decimal(list.amount)
    .minus(saved)
    .div(ordered.quantity)
    .toDecimalPlaces(places, Decimal.ROUND_UP);
  const isWorthShowing = passedOn.gt(0) && passedOn.lt(list.unitPrice);
  return isWorthShowing ? { amount: toAmount(saved, amountPlaces), passedOnPrice: toPrice(passedOn) } : null;
}

const LIST = new Intl.ListFormat("en");

function backorderWarning(line: Line, quote: QuoteState, backordered: number): string {
  const silent = LIST.format(silentSuppliers(quote, line));
  return silent
    ? `${silent} did not answer, so ${backordered} ${backordered === 1 ? "is" : "are"} on backorder.`
    : `No supplier could cover ${backordered}, so they are on backorder.`;
}

function warningsFor(
  line: Line,
  quote: QuoteState,
  { unitPrice, backordered, promisedDate }: Figures,
): string[] {
  const { needBy } = quote;
  const storePrice = line.pricing?.storePrice;
  const successor = itemOf(line)?.successor;
  return [
    unitPrice &&
      storePrice &&
      new Decimal(unitPrice).gt(storePrice) &&
      "The buyer sees a lower price in the store.",
    backordered > 0 && !line.backorder && backorderWarning(line, quote, backordered),
    promisedDate && needBy && promisedDate > needBy && "Ships after the need-by date.",
    successor && `Replaced by ${successor}.`,
  ].flatMap((warning) => warning || []);
}

/** Lead times count from `orderDay`. */
export function lineView(
  line: Line,
  quote: QuoteState,
  orderDay: string,
  accepted: boolean | null,
): QuoteLine {
  const { unitPrice = null, amount = null } = priceOf(line, quote.amountPlaces) ?? {};
  const { settled, fills, backordered, leadDays, ...supply } = supplyOf(line, quote.amountPlaces);
  const isUnpicked = line.optionFor !== null && !accepted;
  const cost = supply.cost ?? (isUnpicked ? estimatedCost(line, quote.amountPlaces) : null);
  const promisedDate = leadDays === null ? null : addDays(orderDay, leadDays);
  return {
    id: line.id,
    number: line.number,
    optionFor: line.optionFor,
    source: line.source,
    context: line.context,
    readBy: readerOf(line),
    readByModel: line.readByModel,
    customerLine: line.customerLine,
    customerPartNumber: customerPartNumberOf(quote, line),
    requestedQuantity: line.requestedQuantity,
    requestedUnit: line.requestedUnit,
    progress: progressOf(line, settled || isUnpicked || accepted === false),
    sku: itemOf(line)?.sku ?? null,
    name: nameOf(line),
    ...makerOf(line),
    matchedBy: line.match?.kind === "item" ? line.match.method : null,
    chosenBy: chooserOf(line),
    nonStock: line.match?.kind === "non_stock",
    substitute: line.substitute,
    quantity: quantityOf(line)?.quantity ?? null,
    unit: soldBy(line)?.unit ?? null,
    quantityNote: quantityNote(line),
    unitPrice,
    amount,
    listPrice: line.pricing?.price ?? null,
    repPrice: line.repPrice,
    discountPercent: line.discountPercent,
    storePrice: line.pricing?.storePrice ?? null,
    nonStockCost: line.match?.kind === "non_stock" ? line.match.unitCost : null,
    cost,
    marginPercent: amount && cost && toMargin(percentBelow(amount, cost)),
    saving: savingOf(line, fills, quote.amountPlaces),
    held: line.held ?? [],
    short: shortfallOf(line),
    fills,
    backordered,
    backorder: line.backorder,
    leadDays,
    promisedDate,
    note: line.note,
    warnings: warningsFor(line, quote, { unitPrice, backordered, promisedDate }),
    simulated: line.pricing?.simulated ?? [],
    accepted,
  };
}
