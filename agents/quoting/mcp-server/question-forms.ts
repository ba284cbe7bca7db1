import { AnswerBody } from "@/lib/contracts/commands";
import { formatMoney } from "@/lib/domain/format";
import { type OutlineQuestion, type QuoteOutline, typedAnswerOf } from "@/lib/contracts/quote-outline";
import { ProblemError } from "@/lib/platform/http/errors";
import { type Form, InputRequired } from "@/lib/platform/mcp/dialogue";
import { parseInput } from "@/lib/server/body";
import type { ToolContext } from "@/lib/server/endpoints";
import { answerQuestion } from "../commands/answer-question";
import { runCommand } from "../commands/command";
import { NO_BID } from "../rules/questions";
import { follow } from "./quote-tool";

/** The official client gives up after ten, and a person sooner. What is left comes back in the result. */
const MAX_ROUNDS = 4;

export function formOf(question: OutlineQuestion, quote: QuoteOutline): Form {
  const { about, prompt, options } = question;
  const oneOf = options.map(({ id, label, detail, landedCost }) => ({
    const: id,
    title: [label, detail, landedCost && `${formatMoney(landedCost, quote)} landed`]
      .filter(Boolean)
      .join(" · "),
  }));
  const optionId = { type: "string", title: "Answer", oneOf } as const;
  const typed = typedAnswerOf(question);
  const message = [`Quote ${quote.number}`, about, prompt].filter(Boolean).join("\n");
  const form = (properties: Form["requestedSchema"]["properties"], ...required: string[]): Form => ({
    message,
    requestedSchema: { type: "object", properties, required },
  });
  if (!typed) return form({ optionId }, "optionId");
  if (options.every(({ id }) => id === NO_BID))
    return form({ value: { type: "string", title: typed } }, "value");
  return form({ optionId, value: { type: "string", title: `${typed}, if none of those` } });
}

/** What the person typed outranks an option, which their client may have chosen for them. */
export function answerIn(questionId: string, { optionId, value }: Record<string, unknown>): AnswerBody {
  return parseInput(
    AnswerBody,
    value ? { questionId, value } : { questionId, optionId: optionId || undefined },
  );
}

/** Follows the quote and puts its questions to the person, until they dismiss one or give an answer that is refused. */
export async function followAndAsk(id: string, seconds: number, context: ToolContext): Promise<QuoteOutline> {
  const { dialogue } = context;
  const unanswered: string[] = [];
  for (const [questionId, reply] of dialogue?.replies ?? []) {
    try {
      if (reply) await runCommand(answerQuestion, { caller: context, id }, answerIn(questionId, reply));
      else unanswered.push(`The user was asked question ${questionId}, and did not answer.`);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      unanswered.push(`The user's answer to question ${questionId} was refused. ${error.message}`);
    }
  }

  const quote = await follow(id, seconds, context);
  const mayAsk = dialogue && dialogue.round < MAX_ROUNDS && unanswered.length === 0;
  if (mayAsk && quote.questions.length > 0)
    throw new InputRequired(Object.fromEntries(quote.questions.map((one) => [one.id, formOf(one, quote)])));
  return { ...quote, notices: [...unanswered, ...quote.notices] };
}
