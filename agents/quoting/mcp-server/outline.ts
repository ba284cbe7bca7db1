import { config } from "@/lib/config/config";
import { LinePage } from "@/lib/contracts/desk-tools";
import type { Question, Quote } from "@/lib/contracts/quote";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import type { OutlineLine, OutlineQuestion, QuoteOutline } from "@/lib/contracts/quote-outline";
import type { Settings } from "@/lib/contracts/workspace";
import { hasWordsOf } from "@/lib/domain/has-words";
import { negotiationProgress } from "@/lib/domain/negotiation-progress";
import { choicesIn } from "@/lib/domain/options";
import { shorten } from "@/lib/platform/process/text";
import { draftUrl } from "../documents/draft-link";
import type { QuoteState } from "../state";
import { quoteView } from "../views/quote-view";
import { counted } from "../views/wording";
import { nextAction } from "./next-action";

// Every list and every text that a customer or an ERP can make long is cut here.

const QUESTIONS_SHOWN = 5;
const ENTRIES_SHOWN = 10;
const SHORT = 200;
const LONG = 2000;

function firstFew(texts: string[], length = SHORT): string[] {
  const shown = texts.slice(0, ENTRIES_SHOWN).map((text) => shorten(text, length));
  return texts.length > shown.length ? [...shown, `And ${texts.length - shown.length} more`] : shown;
}

function outlineLine(line: QuoteLine): OutlineLine {
  const {
    source,
    name,
    manufacturer,
    mpn,
    quantityNote,
    warnings,
    backorder,
    backordered,
    substitute,
    note,
  } = line;
  const remarks = [
    line.optionFor !== null && line.accepted && "The buyer picked this option.",
    quantityNote,
    substitute && "Offered as a substitute.",
    backorder && backordered > 0 && `${backordered} on backorder.`,
    ...warnings,
    note && `Note to the buyer: ${note}`,
  ].flatMap((remark) => remark || []);
  return {
    ...line,
    source: shorten(source, SHORT),
    name: name && shorten(name, SHORT),
    manufacturer: manufacturer && shorten(manufacturer, SHORT),
    mpn: mpn && shorten(mpn, SHORT),
    remarks: firstFew(remarks),
  };
}

export function outlineQuestion(
  question: Question,
  lines: Pick<QuoteLine, "id" | "number" | "source">[],
): OutlineQuestion {
  const line = lines.find(({ id }) => id === question.lineId);
  return {
    ...question,
    about: line ? `Line ${line.number}: “${shorten(line.source, SHORT)}”` : null,
    prompt: shorten(question.prompt, LONG),
    options: question.options.map((option) => ({
      ...option,
      label: shorten(option.label, SHORT),
      detail: option.detail && shorten(option.detail, SHORT),
    })),
  };
}

function outlineNegotiation({ negotiations }: Quote): QuoteOutline["negotiation"] {
  const negotiation = negotiations.findLast(({ current }) => current);
  if (!negotiation) return null;
  const { status, simulated, rounds, roundBudget, award } = negotiation;
  const latest = rounds.at(-1);
  return {
    status,
    simulated,
    progress: negotiationProgress(negotiation, counted),
    // The first entry is the opening offers.
    roundsDone: Math.max(rounds.length - 1, 0),
    roundBudget,
    suppliers: latest?.suppliers.slice(0, ENTRIES_SHOWN) ?? [],
    landedCost: award?.landedCost ?? latest?.bestLandedCost ?? null,
    bargainingSaving: award?.bargainingSaving ?? null,
  };
}

async function linksOf({ id, revision, offer, actions }: Quote): Promise<QuoteOutline["links"]> {
  const page = `${config.publicUrl}/quotes/${id}`;
  if (offer)
    return { page, pdf: `${config.publicUrl}/api/offers/${offer.offerToken}/pdf`, buyer: offer.buyerUrl };
  return { page, pdf: actions.includes("export") ? await draftUrl(id, revision) : null, buyer: null };
}

/** A search that is a line's number means that line, since digits are in most lines' words. */
function searchLines(lines: QuoteLine[], search: string): QuoteLine[] {
  const numbered = lines.filter(({ number }) => number === search.replace(/^line /i, ""));
  const hasWords = hasWordsOf(search);
  return numbered.length > 0
    ? numbered
    : lines.filter(({ source, sku, name }) => hasWords(source, sku, name));
}

export async function outlineOf(
  state: QuoteState,
  settings: Settings,
  { search, offset, limit } = LinePage.parse({}),
): Promise<QuoteOutline> {
  const quote = quoteView(state, settings);
  const { request, failure } = quote;
  const lines = search ? searchLines(quote.lines, search) : quote.lines;
  const choices = choicesIn({ lines, options: quote.options });
  const withOptions = choices.flat();
  const lineIds = new Set(withOptions.map(({ id }) => id));
  const questions = quote.questions.filter(({ lineId }) => lineId === null || lineIds.has(lineId));
  const lastChange = quote.history.findLast(({ by }) => by !== "agent");
  const conditions = request.conditions.map(({ text }) => `The customer wrote: “${text}”`);
  return {
    ...quote,
    quote: quote.id,
    next: nextAction(quote),
    stepLabel: quote.step && (quote.steps[quote.step]?.label ?? null),
    locale: settings.locale,
    failure: failure && { ...failure, message: shorten(failure.message, LONG) },
    notices: firstFew([...quote.notices, ...request.notices, ...conditions], 2 * SHORT),
    links: await linksOf(quote),
    lastChange: lastChange ? { ...lastChange, changes: firstFew(lastChange.changes) } : null,
    negotiation: outlineNegotiation(quote),
    questionCount: quote.questions.length,
    questions: questions.slice(0, QUESTIONS_SHOWN).map((question) => outlineQuestion(question, withOptions)),
    lineCount: quote.lines.length,
    lines: lines.slice(offset, offset + limit).map(outlineLine),
    options: choices.slice(offset, offset + limit).flatMap(([, ...options]) => options.map(outlineLine)),
    nextOffset: offset + limit < lines.length ? offset + limit : null,
    skipped: firstFew(request.skipped.map(({ line }) => line.source)),
  };
}
