import { type Conventions, formatDate, formatMoney, formatQuantity, formatRate } from "@/lib/domain/format";
import { priceOf } from "../lines/price";
import { itemOf, quantityNote, quantityOf, soldBy } from "../lines/quantity";
import { type Line, type QuoteState, shipAddressOf } from "../state";
import { nameOf } from "./offer-document";
import { onOneLine } from "./wording";

/** By label, as shown. Null or empty is "none". */
type Facts = Record<string, string | null | undefined>;

const labelOf = (line: Line) => nameOf(line) ?? `“${line.source}”`;

function lineFacts(line: Line, conventions: Conventions & { places: number }) {
  const [ordered, unit, price] = [quantityOf(line), soldBy(line)?.unit, priceOf(line, conventions.places)];
  return {
    quantity:
      ordered && `${formatQuantity(ordered.quantity, conventions)}${unit === "each" ? "" : ` ${unit}`}`,
    discount: line.discountPercent ? formatRate(line.discountPercent, conventions) : null,
    "unit price": price && formatMoney(price.unitPrice, conventions),
    substitute: line.substitute ? "labelled" : null,
    backorder: line.backorder ? "any shortfall" : null,
    note: line.note,
  } satisfies Facts;
}

function quoteFacts(quote: QuoteState, conventions: Conventions): Facts {
  const { customer, reference, freight, needBy, validUntil } = quote;
  return {
    Customer: customer?.name,
    Reference: reference,
    "Ship to": onOneLine(shipAddressOf(quote)),
    Freight: freight && formatMoney(freight, conventions),
    "Need by": needBy && formatDate(needBy, conventions),
    "Valid until": validUntil && formatDate(validUntil, conventions),
  };
}

function differences(was: Facts, now: Facts, separator: string): string[] {
  return Object.keys(now)
    .filter((label) => was[label] !== now[label])
    .map((label) => `${label}${separator}${was[label] || "none"} → ${now[label] || "none"}`);
}

/**
 * Compares two states rather than reading the changes out, so that it also says what follows from them: a quantity
 * rounded up, a price break reached, a discount that goes with its item.
 */
export function describeChanges(
  before: QuoteState,
  after: QuoteState,
  { locale }: { locale: string },
): string[] {
  const conventions = { locale, currency: before.currency, places: before.amountPlaces };
  const unpaired = new Map(after.lines.map((line) => [line.id, line]));
  const rounding = (line: Line) => (quantityNote(line) ? `. ${quantityNote(line)}` : "");

  const changed = before.lines.flatMap((line) => {
    const edited = unpaired.get(line.id);
    const label = `${labelOf(line)} (line ${line.number})`;
    unpaired.delete(line.id);
    if (!edited) return `Drop ${label}`;
    const [was, now] = [lineFacts(line, conventions), lineFacts(edited, conventions)];
    if (edited.match?.kind === "no_bid" && line.match?.kind !== "no_bid") return `No bid on ${label}`;
    const swap = itemOf(edited)?.sku === itemOf(line)?.sku ? "" : ` → ${labelOf(edited)}`;
    const said = differences(was, now, " ").join(", ");
    if (!swap && !said) return [];
    return `${label}${swap}${said && `: ${said}`}${was.quantity === now.quantity ? "" : rounding(edited)}`;
  });
  const added = [...unpaired.values()].map((line) => {
    const { quantity, discount, "unit price": price } = lineFacts(line, conventions);
    const terms = [quantity, price && `at ${price}`, discount && `after ${discount} off`].filter(Boolean);
    return `Add ${labelOf(line)}${line.optionFor ? ` as option ${line.number}` : ""}: ${terms.join(" ")}${rounding(line)}`;
  });
  const details = differences(quoteFacts(before, conventions), quoteFacts(after, conventions), ": ");
  const notes = before.notes === after.notes ? [] : [`Notes to the buyer: ${after.notes || "none"}`];
  return [...changed, ...added, ...details, ...notes];
}
