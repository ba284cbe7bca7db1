import type { AnswerBody } from "@/lib/contracts/commands";
import type { Question, Quote } from "@/lib/contracts/quote";
import type { Rehearsed } from "./contract";
import { linesAndOptions } from "./facts";

// A run remembers nothing at the desk, so that it asks the same questions every time. The walkthrough keeps the answers.

/** What a question is about, in words that the next run shares. A line that has been reworded is a new one. */
function subjectOf(questionId: string, quote: Quote): string | null {
  const line = linesAndOptions(quote).find(({ id }) => questionId.startsWith(`${id}.`));
  if (line) return `${questionId} ${line.source}`;
  return questionId.startsWith(quote.id) ? "date" : null;
}

export function answersOf(quote: Quote): Rehearsed {
  const answers = Object.entries(quote.answers).flatMap(([questionId, given]) => {
    const subject = subjectOf(questionId, quote);
    return subject ? [[subject, given] as const] : [];
  });
  return Object.fromEntries(answers);
}

export type Answer = { body: AnswerBody; label: string; isRehearsed: boolean };

/** What the rep answers unless the presenter does: the rehearsal's answer, else the recommended one. Best first. */
export function answersTo(question: Question, quote: Quote, rehearsed: Rehearsed): Answer[] {
  const { id: questionId, lineId, options } = question;
  const given = rehearsed[subjectOf(questionId, quote) ?? ""];
  const choosing = ({ id, label }: Question["options"][number]) => ({
    body: { questionId, optionId: id },
    label,
    isRehearsed: id === given,
  });
  const chosen = options.filter(({ id }) => id === given).map(choosing);
  const typed =
    given && lineId && chosen.length === 0
      ? [{ body: { questionId, value: given }, label: given, isRehearsed: true }]
      : [];
  // For a line the last option is "No bid", which the desk never refuses.
  return [...chosen, ...typed, ...[...options.slice(0, 1), ...options.slice(-1)].map(choosing)];
}
