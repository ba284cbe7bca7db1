import type { Question } from "@/lib/contracts/quote";
import { askedFor, quantityOf, soldBy } from "./lines/quantity";
import { isReliedOn } from "./negotiations";
import type { Line, QuoteState } from "./state";

// Questions are not stored. They follow from the state, so an edit that settles one also removes it.

export const NO_BID = "no_bid";
export const REVISE = "revise";
export const KEEP = "keep";

type Asked = Pick<Question, "kind" | "prompt" | "options">;

function quantityQuestion(line: Line): Asked | null {
  const item = soldBy(line);
  if (!item || quantityOf(line)) return null;
  const asked = askedFor(line);
  if (!asked) {
    const written = line.quantityText
      ? `The request says "${line.quantityText}".`
      : "The request gives no quantity.";
    return { kind: "quantity", prompt: `${written} How many?`, options: [] };
  }
  const units = [{ unit: item.unit, size: 1 }, ...item.packs];
  return {
    kind: "quantity",
    prompt: `This item cannot be ordered as ${asked.quantity} ${asked.unit ?? item.unit}. How many?`,
    // An option's id is the quantity as the rep would type it.
    options: units.map(({ unit, size }) => ({
      id: `${asked.quantity} ${unit}`,
      label: `${asked.quantity} ${unit}`,
      detail: size === 1 ? null : `${size} ${item.unit} per ${unit}`,
    })),
  };
}

function questionAbout(line: Line): Asked | null {
  if (line.match?.kind === "unclear")
    return { kind: "item", prompt: line.match.prompt, options: line.match.options };
  if (line.pricing?.price === null && line.repPrice === null) {
    return { kind: "price", prompt: "This item has no price. What is the unit price?", options: [] };
  }
  return quantityQuestion(line);
}

export function lineQuestion(line: Line): Question | null {
  const asked = questionAbout(line);
  if (!asked) return null;
  const options = [
    ...asked.options,
    { id: NO_BID, label: "No bid", detail: "Leave this line out of the quote" },
  ];
  return { ...asked, id: `${line.id}.${line.edition}.${asked.kind}`, lineId: line.id, options };
}

export function lineQuestions(quote: QuoteState): Question[] {
  return quote.lines.flatMap((line) => lineQuestion(line) ?? []);
}

function pricingAgentQuestions(quote: QuoteState): Question[] {
  return quote.negotiations.flatMap((negotiation) => {
    const { question } = negotiation;
    if (!question || !isReliedOn(quote, negotiation)) return [];
    const options = question.options.map(({ id, label, landedCost }) => ({
      id,
      label,
      detail: null,
      landedCost,
    }));
    return { id: question.id, kind: "date", lineId: null, prompt: question.prompt, options };
  });
}

function handbackQuestions({ handback }: QuoteState): Question[] {
  if (!handback) return [];
  const options = [{ id: REVISE, label: "Revise the quote", detail: null }];
  if (handback.kind === "buyer_change") options.push({ id: KEEP, label: "Keep it as sent", detail: null });
  return [{ id: handback.id, kind: handback.kind, lineId: null, prompt: handback.message, options }];
}

export function openQuestions(quote: QuoteState): Question[] {
  if (quote.ending || quote.acceptance) return [];
  return [...handbackQuestions(quote), ...pricingAgentQuestions(quote), ...lineQuestions(quote)];
}
