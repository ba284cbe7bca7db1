import type { Settings } from "@/lib/contracts/workspace";
import { dateIn } from "@/lib/domain/calendar";
import type { Systems } from "@/lib/systems/connect";
import { type QuotedLine, readInstruction } from "../intake/read-instruction";
import { itemOf, quantityOf } from "../lines/quantity";
import { lineNumber } from "../lines/totals";
import { readInstructionWithModel } from "../model/read-instruction";
import { latestOffer } from "../offers";
import { changeRequests, type QuoteState } from "../state";
import { catalogOf } from "../take-reading";

async function linesFor(quote: QuoteState, text: string): Promise<QuotedLine[]> {
  // A buyer counts lines as they were sent, though an earlier request may have dropped one since.
  const sent = changeRequests(quote).includes(text) ? (await latestOffer(quote)).document.lines : null;
  const sentNumbers = sent && new Map(sent.map(({ id, number }) => [id, number]));
  return quote.lines.map((line, index) => ({
    id: line.id,
    number: sentNumbers ? (sentNumbers.get(line.id) ?? "") : lineNumber(line, index),
    item: itemOf(line),
    description: line.match?.kind === "non_stock" ? line.match.description : line.description || line.source,
    quantity: quantityOf(line)?.quantity ?? null,
    unitPrice: line.repPrice ?? line.pricing?.price?.unitPrice ?? null,
    discountPercent: line.discountPercent,
  }));
}

export async function interpretInstruction(
  quote: QuoteState,
  text: string,
  systems: Systems,
  settings: Settings,
) {
  const [lines, catalog] = await Promise.all([linesFor(quote, text), catalogOf(quote, systems, settings)]);
  const { notes, needBy } = quote;
  const { locale, timeZone } = settings;
  const options = { lines, notes, needBy, catalog, locale, today: dateIn(timeZone) };
  return readInstructionWithModel(quote, text, options, await readInstruction(text, options));
}
