import type { Customer } from "@/lib/contracts/customer";
import { type OfferDocument, shownRevision } from "@/lib/contracts/offer";
import type { Settings } from "@/lib/contracts/workspace";
import { addDays, dateIn } from "@/lib/domain/calendar";
import type { OfferLine } from "@/lib/domain/wording";
import { latestOffer } from "../documents/offers";
import { priceBeforeDiscount } from "../lines/price";
import { itemOf, quantityNote, quantityOf, soldBy } from "../lines/quantity";
import { quotedLines, quotedOptions, totalsOf } from "../lines/totals";
import { type Line, type QuoteState, shipAddressOf, standingOffer } from "../state";

/** For a walk-in, and for a customer who has no terms. */
const NO_CREDIT_TERMS = "Payment with order";

export function nameOf({ match }: Line): string | null {
  if (match?.kind === "non_stock") return match.description;
  return match?.kind === "item" ? match.item.name : null;
}

const partNumbersOnFile = new WeakMap<Customer, Map<string, string>>();

function partNumberOnFile(customer: Customer, sku: string): string | undefined {
  const bySku =
    partNumbersOnFile.get(customer) ??
    new Map(customer.partNumbers.toReversed().map((part) => [part.sku, part.partNumber]));
  partNumbersOnFile.set(customer, bySku);
  return bySku.get(sku);
}

/** The number that the customer wrote, else the one that the ERP has on file for them. */
export function customerPartNumberOf(quote: QuoteState, line: Line): string | null {
  if (line.match?.kind !== "item") return line.partNumbers[0] ?? null;
  const { item, customerPartNumber } = line.match;
  const onFile = quote.customer && partNumberOnFile(quote.customer, item.sku);
  return customerPartNumber ?? onFile ?? line.partNumbers.find((written) => written !== item.sku) ?? null;
}

export function makerOf(line: Line) {
  const { manufacturer = null, mpn = null } = itemOf(line) ?? {};
  return { manufacturer, mpn };
}

export function validUntilOf(quote: QuoteState, settings: Settings, today: string): string {
  return standingOffer(quote)?.validUntil ?? quote.validUntil ?? addDays(today, settings.validDays);
}

function nextSentRevision(latest: Pick<OfferDocument, "revision" | "sentRevision"> | null): number {
  return (latest ? shownRevision(latest) : 0) + 1;
}

type Quoted = ReturnType<typeof quotedLines>[number];

function offerLine(quote: QuoteState, quoted: Quoted, today: string): OfferLine {
  const { line, number, unitPrice, amount, leadDays, backordered } = quoted;
  const from = priceBeforeDiscount(line);
  return {
    id: line.id,
    number,
    customerPartNumber: customerPartNumberOf(quote, line),
    sku: itemOf(line)?.sku ?? null,
    description: nameOf(line) ?? line.source,
    ...makerOf(line),
    substituteFor: line.substitute ? line.description || line.partNumbers[0] || line.source : null,
    remarks: [
      quantityNote(line),
      line.pricing?.price?.brackets.length && line.pricing.price.amount === amount
        ? "Average price over quantity brackets"
        : null,
      backordered > 0 ? `${backordered} on backorder` : null,
      line.note,
    ].flatMap((remark) => remark || []),
    quantity: quantityOf(line)?.quantity ?? 0,
    unit: soldBy(line)?.unit ?? "",
    unitPrice,
    discount: line.discountPercent > 0 && from ? { percent: line.discountPercent, from } : null,
    amount,
    leadDays,
    promisedDate: leadDays === null ? null : addDays(today, leadDays),
  };
}

/** The quote as a buyer would see it if it were sent now. */
export function draftDocument(quote: QuoteState, settings: Settings): OfferDocument {
  const { companyName, companyAddress, locale, paperSize } = settings;
  const { customer } = quote;
  const shipTo = shipAddressOf(quote);
  const today = dateIn(settings.timeZone);
  return {
    number: quote.number,
    revision: quote.revision,
    sentRevision: nextSentRevision(quote.offer),
    draft: true,
    issuedOn: today,
    validUntil: validUntilOf(quote, settings, today),
    seller: { companyName, companyAddress, locale, paperSize, currency: quote.currency },
    buyer: customer && {
      name: customer.name,
      contact: customer.contact,
      email: customer.email,
      shipTo,
    },
    shipTo,
    reference: quote.reference,
    needBy: quote.needBy,
    terms: customer?.terms || NO_CREDIT_TERMS,
    notes: quote.notes,
    lines: quotedLines(quote).map((quoted) => offerLine(quote, quoted, today)),
    options: quotedOptions(quote).map((quoted) => ({
      ...offerLine(quote, quoted, today),
      optionFor: quoted.line.optionFor ?? "",
    })),
    notQuoted: quote.lines.flatMap((line) =>
      line.match?.kind === "no_bid" ? { number: line.number, source: line.source } : [],
    ),
    freight: quote.freight,
    ...totalsOf(quote),
  };
}

/** Once a revision is sent, its document never changes. */
export async function documentOf(quote: QuoteState, settings: Settings): Promise<OfferDocument> {
  return standingOffer(quote) ? (await latestOffer(quote)).document : draftDocument(quote, settings);
}
