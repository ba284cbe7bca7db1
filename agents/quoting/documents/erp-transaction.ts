import type { TransactionLine } from "@/lib/contracts/erp";
import type { OfferDocument } from "@/lib/contracts/offer";
import { type OfferLine, remarksOf } from "@/lib/domain/wording";
import { shorten } from "@/lib/platform/process/text";
import type { Offer, QuoteState } from "../state";

export function describeLine(line: OfferLine): string {
  return shorten([line.description, ...remarksOf(line)].join("\n"), 2000);
}

function freightLines({ freight }: OfferDocument): TransactionLine[] {
  if (freight === null) return [];
  const charge = { rate: freight, amount: freight, costEstimate: null };
  return [{ item: null, description: "Freight", quantity: 1, units: "each", price: "Custom", ...charge }];
}

/** What an Estimate and a Sales Order share. Prices come from the buyer's document, never from the live quote. */
export function transactionOf(
  quote: QuoteState,
  offer: Offer,
  document: OfferDocument,
  costOf: (lineId: string) => string | null,
) {
  const lines = document.lines.map((line) => ({
    item: line.sku,
    description: describeLine(line),
    quantity: line.quantity,
    units: line.unit,
    price: offer.lines[line.id]?.priceLevel ?? "Custom",
    rate: line.unitPrice,
    amount: line.amount,
    costEstimate: costOf(line.id),
  }));
  return {
    catalog: quote.catalog ?? undefined,
    entity: offer.customerId,
    terms: document.terms,
    currency: document.seller.currency,
    shipAddress: document.buyer?.shipTo ?? "",
    message: document.notes,
    lines: [...lines, ...freightLines(document)],
  };
}
