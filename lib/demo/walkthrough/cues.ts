import type { Question, Quote } from "@/lib/contracts/quote";
import { type Step, STEPS } from "./contract";
import { changeRequestOf, hasCountered } from "./facts";

// The agents do their own work. The walkthrough plays the people, and the quote alone says what they do next.
// So a reload, a second window or a change made at the desk cannot put it out of step.

export type Cue =
  | { act: "answer"; question: Question }
  | { act: "resume" | "approve" | "send" | "counter" | "revise" | "accept" };

export const isAtOrPast = (step: Step, other: Step) => STEPS.indexOf(step) >= STEPS.indexOf(other);

const FROM_SOURCING: Question["kind"][] = ["date", "suppliers"];
/** A quote or an order that came back stays back, so those questions are not among these. */
const ANSWERED: Question["kind"][] = ["reading", "item", "quantity", "price", ...FROM_SOURCING];

/** Such a question belongs to the scene of the bargaining, however early it was asked. */
export const isAboutSourcing = (cue: Cue) =>
  cue.act === "answer" && FROM_SOURCING.includes(cue.question.kind);

export const questionsToAnswer = ({ questions }: Quote) =>
  questions.filter(({ kind }) => ANSWERED.includes(kind));

/** What someone still has to do for the story to have come as far as `step`. */
export function cueFor(step: Step, quote: Quote): Cue | null {
  const { status, actions } = quote;
  if (actions.includes("resume")) return { act: "resume" };

  // Answering starts the bargaining, so it waits until the audience is looking.
  const [question] = questionsToAnswer(quote);
  if (question && isAtOrPast(step, "bargain")) return { act: "answer", question };

  // What follows from the counter belongs to the next step.
  if (step === "counter" && hasCountered(quote)) return null;
  if (isAtOrPast(step, "estimate") && actions.includes("approve")) return { act: "approve" };
  if (isAtOrPast(step, "estimate") && actions.includes("send")) return { act: "send" };
  if (step === "counter" && status === "sent") return { act: "counter" };
  if (isAtOrPast(step, "revision") && changeRequestOf(quote)) return { act: "revise" };
  return isAtOrPast(step, "order") && status === "sent" ? { act: "accept" } : null;
}

const SOURCING: (string | null)[] = ["check_suppliers", "negotiate"];

/** Whether the agents are still at the work that `step` shows. */
export function isUnfolding(step: Step, quote: Quote): boolean {
  return quote.status === "working" && (isAtOrPast(step, "bargain") || !SOURCING.includes(quote.step));
}
