import type { Change } from "@/lib/contracts/commands";
import type { Settings } from "@/lib/contracts/workspace";
import { dateIn } from "@/lib/domain/calendar";
import { shorten } from "@/lib/platform/process/text";
import { CHANGES_NOTHING, type QuotedLine, readInstruction } from "@/lib/reading/read-instruction";
import { takeShipTo } from "@/lib/reading/take-ship-to";
import type { Systems } from "@/lib/systems/connect";
import { priceBeforeDiscount } from "../lines/price";
import { itemOf, quantityOf } from "../lines/quantity";
import { catalogOf } from "../lines/take-reading";
import { readInstructionWithModel } from "../model/read-instruction-with-model";
import type { QuoteState } from "../state";

/** "The bolts" are the line, and not its options. Those are named by their numbers. */
function linesOf(quote: QuoteState, text: string): QuotedLine[] {
  const words = new Set(text.toLowerCase().match(/[\p{L}\d]+/gu));
  const named = quote.lines.filter(({ optionFor, number }) => !optionFor || words.has(number.toLowerCase()));
  return named.map((line) => ({
    id: line.id,
    number: line.number,
    item: itemOf(line),
    description: line.match?.kind === "non_stock" ? line.match.description : line.description || line.source,
    quantity: quantityOf(line)?.quantity ?? null,
    unitPrice: priceBeforeDiscount(line),
    discountPercent: line.discountPercent,
  }));
}

async function readAboutLines(quote: QuoteState, text: string, systems: Systems, settings: Settings) {
  const catalog = await catalogOf(quote, systems, settings);
  const { notes, needBy } = quote;
  const { locale, timeZone } = settings;
  const options = { lines: linesOf(quote, text), notes, needBy, catalog, locale, today: dateIn(timeZone) };
  return readInstructionWithModel(quote, text, options, await readInstruction(text, options));
}

type Reading = Awaited<ReturnType<typeof readAboutLines>>;

export async function interpretInstruction(
  quote: QuoteState,
  text: string,
  systems: Systems,
  settings: Settings,
): Promise<Reading> {
  const { shipTo, rest, doubt } = takeShipTo(text, quote.customer?.addresses);
  const nothing: Reading = { changes: [], unclear: [], readBy: "rule", notice: null };
  if (doubt) return { ...nothing, unclear: [{ words: shorten(text, 200), why: doubt }] };
  const reading = rest ? await readAboutLines(quote, rest, systems, settings) : nothing;
  if (shipTo === undefined) return reading;
  const unclear = reading.unclear.filter(({ why }) => why !== CHANGES_NOTHING);
  const changes: Change[] = [...reading.changes, { op: "set_details", shipTo }];
  return { ...reading, unclear, changes: unclear.length > 0 ? [] : changes };
}
