import type { Estimate, TransactionLine } from "@/lib/contracts/erp";
import { type OfferDocument, shipToOf } from "@/lib/contracts/offer";
import type { Conventions } from "@/lib/domain/format";
import { choicesIn } from "@/lib/domain/options";
import { orderTotals } from "@/lib/domain/tax";
import { discountOf, makeOf, type OfferLine, remarksOf } from "@/lib/domain/wording";
import { shorten } from "@/lib/platform/process/text";
import type { Offer, QuoteState } from "../state";

/** The make and the discount go into the description, which every ERP adapter already takes. */
export function describeLine(line: OfferLine, conventions: Conventions): string {
  const rows = [line.description, makeOf(line), discountOf(line, conventions), ...remarksOf(line)];
  return shorten(rows.filter(Boolean).join("\n"), 2000);
}

function freightLines({ freight }: OfferDocument): TransactionLine[] {
  if (freight === null) return [];
  const charge = { rate: freight, amount: freight, costEstimate: null };
  return [{ item: null, description: "Freight", quantity: 1, units: "each", price: "Custom", ...charge }];
}

function transactionLine(
  line: OfferLine,
  offer: Offer,
  { seller }: OfferDocument,
  costEstimate: string | null,
): TransactionLine {
  return {
    item: line.sku,
    description: describeLine(line, seller),
    quantity: line.quantity,
    units: line.unit,
    price: offer.lines[line.id]?.priceLevel ?? "Custom",
    rate: line.unitPrice,
    amount: line.amount,
    costEstimate,
  };
}

/** They have a field of their own, so that an adapter that does not know them leaves them out of its total. */
export function estimateOptions(offer: Offer, document: OfferDocument): Estimate["options"] {
  if (document.options.length === 0) return undefined;
  return choicesIn(document).flatMap(([, ...options], index) =>
    options.map((option) => ({ ...transactionLine(option, offer, document, null), replaces: index + 1 })),
  );
}

/** What an Estimate and a Sales Order share. Prices come from the buyer's document, never from the live quote. */
export function transactionOf(
  quote: QuoteState,
  offer: Offer,
  document: OfferDocument,
  costOf: (lineId: string) => string | null,
) {
  const lines = document.lines.map((line) => transactionLine(line, offer, document, costOf(line.id)));
  const { taxPercent, tax, totalWithTax } = orderTotals(document.lines, document);
  return {
    catalog: quote.catalog ?? undefined,
    entity: offer.customerId,
    terms: document.terms,
    currency: document.seller.currency,
    shipAddress: shipToOf(document),
    message: document.notes,
    lines: [...lines, ...freightLines(document)],
    taxPercent: taxPercent ?? undefined,
    tax: tax ?? undefined,
    totalWithTax: totalWithTax ?? undefined,
  };
}
