import type { QuoteState } from "../state";

// NetSuite allows an externalId once across all transaction types. Release 0.2.0 used the quote's id for everything,
// and a record that may have been written keeps its id, or the next write would make a second one.

export const estimateIdOf = ({ id, externalIds }: QuoteState) => externalIds.estimate ?? id;

/** The hold's and the Sales Order's. That they are the same is what turns held stock into committed stock. */
export const orderIdOf = ({ id, externalIds }: QuoteState) => externalIds.order ?? id;

/** Call it before an offer is stored. Until the first, no release can have written an Estimate. */
export function chooseEstimateId(quote: QuoteState): void {
  if (!quote.offer) quote.externalIds.estimate = `${quote.id}-estimate`;
}
