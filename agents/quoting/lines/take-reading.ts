import type { RequestReading, TableChoice } from "@/lib/contracts/reading";
import type { Settings } from "@/lib/contracts/workspace";
import { dateIn } from "@/lib/domain/calendar";
import type { CatalogIndex } from "@/lib/matching/catalog-index";
import { db } from "@/lib/platform/db/client";
import { cleanText } from "@/lib/platform/process/text";
import { readRequest } from "@/lib/reading/read-request";
import { loadCatalogIndex } from "@/lib/systems/catalog-cache";
import type { Systems } from "@/lib/systems/connect";
import type { QuoteState } from "../state";
import { addRequestLines } from "./line";

/** The quote's catalog, with the workspace's own vocabulary and the customer's own part numbers. */
export async function catalogOf(
  { catalog, customer }: QuoteState,
  systems: Systems,
  { vocabulary }: Settings,
) {
  return (await loadCatalogIndex(systems, catalog)).knowing(vocabulary, customer?.partNumbers);
}

export async function readStoredRequest(
  quote: QuoteState,
  catalog: CatalogIndex,
  { locale, timeZone }: Settings,
  choice?: TableChoice,
  corrections?: QuoteState["corrections"],
) {
  const { name, bytes } = await db.requestFile.findUniqueOrThrow({ where: { quoteId: quote.id } });
  const source = name === null ? { text: new TextDecoder().decode(bytes) } : { name, bytes };
  const today = dateIn(timeZone, new Date(quote.createdAt));
  const knownAddresses = quote.customer?.addresses;
  return readRequest(source, { today, locale, catalog, choice, corrections, knownAddresses });
}

export const referenceOf = ({ reference }: Pick<RequestReading, "reference">) =>
  reference && cleanText(reference.slice(0, 200));

/** Puts the reading's lines ahead of any that the rep has added meanwhile. */
export function takeReading(
  quote: QuoteState,
  { lines, hasProse, ...reading }: Awaited<ReturnType<typeof readRequest>>,
): void {
  if (quote.shipTo === quote.request.shipTo) quote.shipTo = reading.shipTo;
  quote.request = { ...reading, fileName: quote.request.fileName };
  quote.awaitsCatalog = false;
  quote.awaitsReading = quote.usesModel && hasProse;
  addRequestLines(quote, lines);
}
