import { shownRevision } from "@/lib/contracts/offer";
import { EACH_AS_OPTION } from "@/lib/contracts/quote";
import type { SalesQuestion, SalesStatus } from "@/lib/contracts/sales";
import { shorten } from "@/lib/platform/process/text";
import { statusOf } from "../process";
import { lineQuestions, NO_BID } from "../rules/questions";
import { type QuoteState, standingOffer } from "../state";
import { statusFor } from "../views/buyer-view";

export const ASK_SELLER = "ask_seller";

/** The rest are asked once these are answered. */
const MOST_QUESTIONS = 50;

/** With the offer's document, all that a customer's agent is told of a quote. */
export type Standing = { stage: SalesStatus["stage"]; questions: SalesQuestion[]; offerId: string | null };

export const atStage = (stage: Standing["stage"]): Standing => ({ stage, questions: [], offerId: null });

/** Each field is picked, because a rep's question may carry a language model's words or the catalog's own notes. */
export function buyerQuestions(quote: QuoteState): SalesQuestion[] {
  const open = lineQuestions(quote);
  // The rep may have the request read again, which discards every answer.
  if (open.some(({ kind }) => kind === "reading")) return [];
  const lines = new Map(quote.lines.map((line) => [line.id, line]));
  const questions = open.flatMap(({ id, kind, lineId, prompt, options }): SalesQuestion | [] => {
    const line = lines.get(lineId ?? "");
    if (!line || (kind !== "item" && kind !== "quantity") || quote.buyerAgent?.passedOn.includes(id))
      return [];
    const choices = options.flatMap((option) => {
      const pieces = kind === "quantity" && option.detail ? ` (${option.detail})` : "";
      return [NO_BID, EACH_AS_OPTION].includes(option.id)
        ? []
        : { id: option.id, label: option.label + pieces };
    });
    const which =
      choices.length > 0 ? "Which item is this?" : "Nothing like this was found. What is its SKU?";
    return {
      id,
      kind,
      line: line.number,
      source: shorten(line.source, 300),
      prompt: kind === "item" ? which : line.doubt ? "How many?" : prompt,
      options: [
        ...choices,
        { id: ASK_SELLER, label: "Let the seller decide" },
        { id: NO_BID, label: "Leave this line out" },
      ],
    };
  });
  return questions.slice(0, MOST_QUESTIONS);
}

/** Whatever the desk is doing or waiting for before it sends an offer, a failure included, is "preparing". */
export function standingOf(quote: QuoteState): Standing {
  if (!quote.buyerAgent || quote.buyerAgent.isCutOff) return atStage("withdrawn");
  const offer = standingOffer(quote);
  if (offer) return { ...atStage(statusFor(quote)), offerId: `${quote.number}-r${shownRevision(offer)}` };
  if (quote.ending === "cancelled" && quote.history.at(-1)?.by === "buyer") return atStage("declined");
  if (quote.ending || quote.acceptance) return atStage(statusFor(quote));
  const questions = statusOf(quote) === "needs_input" ? buyerQuestions(quote) : [];
  if (questions.length > 0) return { ...atStage("questions"), questions };
  return atStage(quote.offer?.returned ? "under_review" : "preparing");
}
