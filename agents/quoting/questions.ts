import type { Question } from "@/lib/contracts/quote";
import { Decimal, type Numeric } from "@/lib/domain/money";
import { unitSize } from "@/lib/domain/units";
import { awaitsRecommendation } from "./lines/progress";
import { askedFor, piecesInDoubt, quantityOf, soldBy, statedPackSize } from "./lines/quantity";
import { isReliedOn } from "./negotiations";
import { changeRequests, type Line, type QuoteState, standingOffer } from "./state";

// Questions are not stored. They follow from the state, so an edit that settles one also removes it.

export const NO_BID = "no_bid";
const REVISE = "revise";
export const KEEP = "keep";

type Asked = Pick<Question, "kind" | "prompt" | "options">;

function quantityQuestion(line: Line): Asked | null {
  const item = soldBy(line);
  if (!item || quantityOf(line)) return null;
  const asked = askedFor(line);
  // An option's id is a plain number and one of the item's own units.
  const option = (quantity: Numeric, unit: string, detail: string | null) => {
    const id = `${new Decimal(quantity).toFixed()} ${unit}`;
    return { id, label: id, detail };
  };
  if (!asked && line.doubt?.about === "quantity") {
    const unit = line.requestedUnit ?? item.unit;
    const options = unitSize(item, unit) ? line.doubt.options.map((one) => option(one, unit, null)) : [];
    return { kind: "quantity", prompt: line.doubt.prompt, options };
  }
  if (!asked) {
    const written = line.quantityText
      ? `The request says "${line.quantityText}".`
      : "The request gives no quantity.";
    return { kind: "quantity", prompt: `${written} How many?`, options: [] };
  }
  const pieces = piecesInDoubt(line);
  if (pieces) {
    const { quantity } = asked;
    return {
      kind: "quantity",
      prompt: `This item is sold by the ${item.unit} of ${pieces}. Is that ${quantity} pieces, or ${quantity} × ${pieces}?`,
      options: [Math.ceil(quantity / pieces), quantity].map((packs) =>
        option(packs, item.unit, `${packs * pieces} pieces`),
      ),
    };
  }
  const inPacks = item.packs.map(({ unit, size }) =>
    option(asked.quantity, unit, `${size} ${item.unit} per ${unit}`),
  );
  const statedSize = statedPackSize(line);
  const inUnits = statedSize
    ? option(
        new Decimal(asked.quantity).times(statedSize),
        item.unit,
        `${asked.quantity} × ${statedSize}, as written`,
      )
    : option(asked.quantity, item.unit, null);
  if (statedSize && asked.unit === null) {
    const prompt = `Is that ${asked.quantity} ${item.unit}, or ${asked.quantity} × ${statedSize}?`;
    return { kind: "quantity", prompt, options: [inUnits, option(asked.quantity, item.unit, null)] };
  }
  const asWritten = `${asked.quantity} ${asked.unit ?? item.unit}${statedSize ? ` of ${statedSize}` : ""}`;
  return {
    kind: "quantity",
    prompt: `This item is not sold as ${asWritten}. How many?`,
    options: [inUnits, ...inPacks],
  };
}

function questionAbout(line: Line): Asked | null {
  // The options must not move under the rep's hand.
  if (awaitsRecommendation(line)) return null;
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

function handbackQuestions(quote: QuoteState): Question[] {
  const { handback } = quote;
  if (!handback) return [];
  const options = [{ id: REVISE, label: "Revise the quote", detail: null }];
  const question = { id: handback.id, kind: handback.kind, lineId: null, prompt: handback.message, options };
  if (handback.kind !== "buyer_change") return [question];
  if (standingOffer(quote)) options.push({ id: KEEP, label: "Keep it as sent", detail: null });
  return [{ ...question, requests: changeRequests(quote) }];
}

export function openQuestions(quote: QuoteState): Question[] {
  if (quote.ending || quote.acceptance) return [];
  return [...handbackQuestions(quote), ...pricingAgentQuestions(quote), ...lineQuestions(quote)];
}
