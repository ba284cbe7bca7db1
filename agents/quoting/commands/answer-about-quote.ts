import type { Question } from "@/lib/contracts/quote";
import { answerTask } from "@/lib/platform/a2a/delegation";
import { approvalOf } from "../rules/approval";
import { sourceAgain, unanswered } from "../rules/negotiations";
import { confirmAgain, leaveTheRest, sourceTheRest } from "../rules/ordering";
import { type Author, changeRequests, type QuoteState, record, revise, standingOffer } from "../state";

type Answer = (quote: QuoteState, optionId: string, question: Question) => void;

const wordsOf = ({ options }: Question, given: string) =>
  options.find(({ id }) => id === given)?.label ?? given;

const answerAgent: Answer = ({ negotiations, delegations }, given, asked) => {
  const task = [...negotiations, ...Object.values(delegations)].find(
    ({ question }) => question?.id === asked.id,
  );
  // An agent that asked in words knows no option's id.
  if (task) answerTask(task, asked.takesText ? wordsOf(asked, given) : given);
};

const answerReading: Answer = ({ request }) => {
  request.doubts = [];
};

const answerSilence: Answer = (quote, optionId) => {
  const negotiation = unanswered(quote);
  if (negotiation && optionId === "ask_again") sourceAgain(quote, negotiation);
  else if (negotiation) negotiation.silenceAccepted = true;
};

const answerOrder: Answer = (quote, optionId) => {
  if (optionId === "missing") return confirmAgain(quote);
  if (quote.acceptance) quote.acceptance.doubt = optionId === "exists" ? "exists" : "look_up";
};

const answerUnbought: Answer = (quote, optionId) => {
  const restIsBackordered = optionId === "backorder";
  quote.acceptance &&= { ...quote.acceptance, refusedBy: [], restIsBackordered };
  if (!restIsBackordered) sourceTheRest(quote);
  else if (quote.failure) leaveTheRest(quote);
};

const answerReturn: Answer = (quote, optionId) => {
  const { handback, offer } = quote;
  if (optionId === "keep" && offer) {
    offer.declinedRequests = changeRequests(quote);
    quote.feedback = null;
  }
  // Unchanged, the quote would go straight to the manager.
  const staysWithRep = handback && optionId === "revise" && approvalOf(quote).reasons.length > 0;
  quote.handback = staysWithRep ? { ...handback, id: `${handback.id}.revising`, isBeingRevised: true } : null;
};

const ANSWERS: Partial<Record<Question["kind"], Answer>> = {
  reading: answerReading,
  date: answerAgent,
  agent: answerAgent,
  suppliers: answerSilence,
  order: answerOrder,
  unbought: answerUnbought,
  sent_back: answerReturn,
  buyer_change: answerReturn,
  order_returned: answerReturn,
};

/** Takes the answer to a question that is about no one line. Only "revise" voids the buyer's link. */
export function answerAboutQuote(quote: QuoteState, by: Author, question: Question, optionId: string): void {
  ANSWERS[question.kind]?.(quote, optionId, question);
  const words = wordsOf(question, optionId);
  const note = standingOffer(quote) && (question.takesText || optionId !== "revise") ? record : revise;
  note(quote, by, question.takesText ? `Told the agent: ${words}` : words);
}
