import { QUEUED } from "@/components/quote/labels";
import { useQuote, useQuoteFormat } from "@/components/quote/quote-context";
import { useQuoteEvents } from "@/components/quote/use-quote-events";
import { STATUS_LABELS } from "@/components/ui/status-badge";
import type { Format } from "@/components/ui/use-format";
import type { StreamedQuoteEvent } from "@/lib/contracts/events";
import type { Question, Quote } from "@/lib/contracts/quote";
import { negotiationProgress } from "@/lib/domain/negotiation-progress";

type Standing = { title: string; detail?: string };

/** A question waits until the agent has done all that it can without the answer. */
export const questionOf = ({ step, failure, questions }: Quote) =>
  step || failure ? undefined : questions[0];

export const negotiationOf = ({ negotiations }: Quote) => negotiations.findLast(({ current }) => current);

function asking({ kind, lineId, prompt }: Question, { lines, questions }: Quote): Standing {
  const line = lines.find(({ id }) => id === lineId);
  if (!line) return { title: kind === "date" ? "The pricing agent asks" : "The agent asks", detail: prompt };
  const more = questions.length > 1 ? ` There are ${questions.length} questions to go.` : "";
  return {
    title: `A question about line ${line.number}`,
    detail: `Where it is not sure, the agent asks you.${more}`,
  };
}

function standingOf(quote: Quote, events: readonly StreamedQuoteEvent[], { money, count }: Format): Standing {
  const { step, steps, status, actions, approval, failure } = quote;
  const [question, negotiation] = [questionOf(quote), negotiationOf(quote)];
  if (failure) return { title: "The run has stopped", detail: failure.message };
  if (question) return asking(question, quote);
  if (quote.queued) return QUEUED;
  if (step) {
    const round = negotiation?.status === "working" && negotiation.rounds.at(-1);
    const title = steps[step]?.label ?? STATUS_LABELS.working;
    if (!round) return { title, detail: events.findLast((event) => event.type === "step")?.summary };
    const when = round.round === 0 ? "At opening prices" : `After ${count(round.round, "round")}`;
    return { title, detail: `${when}, the shortfall would cost ${money(round.bestLandedCost)}.` };
  }
  if (status === "ready" && !actions.includes("send"))
    return { title: "There is nothing to quote", detail: "Every line was left out." };

  const outcome = negotiation ? `${negotiationProgress(negotiation, count)}.` : "No supplier was needed.";
  if (status === "needs_approval")
    return {
      title: "Quoted, for a manager to approve",
      detail: `${outcome} ${approval.reasons[0]?.message ?? ""}`,
    };
  return { title: STATUS_LABELS[status], detail: outcome };
}

/** Follows the quote, and says what is happening to it. Use it once on a page. */
export function useStanding() {
  const quote = useQuote();
  const { events, connected } = useQuoteEvents(quote.id);
  const { title, detail } = standingOf(quote, events, useQuoteFormat());
  return {
    events,
    detail,
    title: connected ? title : "Reconnecting",
    isBusy: !connected || quote.step !== null,
  };
}
