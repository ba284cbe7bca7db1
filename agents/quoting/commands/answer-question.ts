import { AnswerBody } from "@/lib/contracts/commands";
import type { Question } from "@/lib/contracts/quote";
import { TypedPrice } from "@/lib/contracts/values";
import { toPrice } from "@/lib/domain/money";
import { unitSize } from "@/lib/domain/units";
import type { Tx } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { readQuantity } from "@/lib/reading/read-quantity";
import { parseInput } from "@/lib/server/body";
import { loadQuote } from "../agent";
import { rememberUnit } from "../lines/memory";
import { itemOf, quantityOf, statedPackSize } from "../lines/quantity";
import { NO_BID, openQuestions } from "../rules/questions";
import { type Line, type QuoteState, revise } from "../state";
import { answerAboutQuote } from "./answer-about-quote";
import { chooseItem, type FindItem, itemFinder, setMatch } from "./choose-item";
import { defineCommand } from "./command";

type Answering = { tx: Tx; quote: QuoteState; question: Question; findItem: FindItem; locale: string };

async function answerQuantity(
  line: Line,
  { optionId, value = "" }: AnswerBody,
  { tx, quote, locale }: Answering,
) {
  const item = itemOf(line);
  const isAboutUnit = item && statedPackSize(line) === null && unitSize(item, line.requestedUnit) === null;
  // An option's id is a plain number and one of the item's own units.
  const [, number, unit = null] = /^(\S+) (.+)$/.exec(optionId ?? "") ?? [];
  line.repQuantity = number ? { quantity: Number(number), unit } : readQuantity(value, locale);
  const ordered = line.repQuantity && quantityOf(line);
  if (ordered && isAboutUnit) await rememberUnit(tx, quote, line, item.sku, ordered.converted);
  if (ordered) return `quantity ${ordered.quantity}`;
  throw new ProblemError(
    "unprocessable",
    `"${optionId ?? value}" is not a quantity that this item is sold in.`,
  );
}

async function answerLine(line: Line, answer: AnswerBody, answering: Answering) {
  const { tx, quote, question, findItem } = answering;
  const given = answer.optionId ?? answer.value ?? "";
  line.edition++;
  if (answer.optionId === NO_BID) {
    setMatch(line, { kind: "no_bid" });
    return "no bid";
  }
  if (question.kind === "quantity") return answerQuantity(line, answer, answering);
  if (question.kind === "price") {
    line.repPrice = toPrice(parseInput(TypedPrice, given));
    return `price ${line.repPrice}`;
  }
  await chooseItem(tx, quote, line, findItem(given));
  return given;
}

function requireOpen(quote: QuoteState, { questionId, optionId, value }: AnswerBody): Question {
  const question = openQuestions(quote).find(({ id }) => id === questionId);
  if (!question)
    throw new ProblemError(quote.ending ? "wrong_status" : "not_found", "That question is not open.");
  const takesValue = question.lineId !== null || question.takesText;
  const isValid = optionId ? question.options.some(({ id }) => id === optionId) : value && takesValue;
  if (isValid) return question;
  const choices = question.options.map(({ id }) => id).join(", ");
  const ways = [takesValue && "a value", choices && `an optionId: ${choices}`].filter(Boolean);
  throw new ProblemError("invalid_request", `Answer with ${ways.join(" or ")}.`);
}

export const answerQuestion = defineCommand({
  name: "answers",
  summary: "Answer a question",
  body: AnswerBody,
  tool: {
    name: "answer_question",
    title: "Answer a question",
    description:
      "Answers one of a quote's open questions, and returns the quote. Give optionId or value. The choice is " +
      "the user's: unless they have already said which, ask them first. With neither, the desk asks them " +
      "in a form, if this client shows forms.",
    additive: true,
    effect: "idempotent-write",
  },
  async run(answer, { caller, key, change }) {
    const { locale } = caller.workspace.settings;
    const given = answer.optionId ?? answer.value ?? "";
    const current = await loadQuote(key);
    const asked = openQuestions(current).find(({ id }) => id === answer.questionId);
    const findItem = await itemFinder(current, asked?.kind === "item");

    return change(async (quote, tx) => {
      if (Object.hasOwn(quote.answers, answer.questionId)) {
        if (quote.answers[answer.questionId] === given) return;
        throw new ProblemError("conflict", "That question has already been answered otherwise.");
      }
      const question = requireOpen(quote, answer);
      quote.answers[question.id] = given;

      const line = quote.lines.find(({ id }) => id === question.lineId);
      if (line) {
        const outcome = await answerLine(line, answer, { tx, quote, question, findItem, locale });
        return revise(quote, caller, `Line ${line.number}: ${outcome}`);
      }

      answerAboutQuote(quote, caller, question, given);
    });
  },
});
