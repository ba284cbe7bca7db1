import { AnswerBody } from "@/lib/contracts/commands";
import { EACH_AS_OPTION, type Question } from "@/lib/contracts/quote";
import { TypedPrice } from "@/lib/contracts/values";
import { toPrice } from "@/lib/domain/money";
import { MAX_OPTIONS } from "@/lib/domain/options";
import { unitSize } from "@/lib/domain/units";
import type { Tx } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { readQuantity } from "@/lib/reading/read-quantity";
import { parseInput } from "@/lib/server/body";
import { loadQuote } from "../agent";
import { addOption } from "../lines/line";
import { rememberUnit } from "../lines/memory";
import { itemOf, quantityOf, statedPackSize } from "../lines/quantity";
import { NO_BID, openQuestions } from "../rules/questions";
import { type Author, type Line, type QuoteState, revise } from "../state";
import { answerAboutQuote } from "./answer-about-quote";
import { chooseItem, type FindItem, itemFinder, setItem, setMatch } from "./choose-item";
import { defineCommand } from "./command";

/** Only a rep's answers are remembered. */
type Answering = { tx: Tx; quote: QuoteState; by: Author; findItem: FindItem; locale: string };

async function answerQuantity(
  line: Line,
  { optionId, value = "" }: AnswerBody,
  { tx, quote, by, locale }: Answering,
) {
  const item = itemOf(line);
  const isAboutUnit = item && statedPackSize(line) === null && unitSize(item, line.requestedUnit) === null;
  // An option's id is a plain number and one of the item's own units.
  const [, number, unit = null] = /^(\S+) (.+)$/.exec(optionId ?? "") ?? [];
  line.repQuantity = number ? { quantity: Number(number), unit } : readQuantity(value, locale);
  const ordered = line.repQuantity && quantityOf(line);
  if (ordered && isAboutUnit && by !== "buyer")
    await rememberUnit(tx, quote, line, item.sku, ordered.converted);
  if (ordered) return `quantity ${ordered.quantity}`;
  throw new ProblemError(
    "unprocessable",
    `"${optionId ?? value}" is not a quantity that this item is sold in.`,
  );
}

async function quoteEach(line: Line, { tx, quote, findItem }: Answering): Promise<string> {
  const { doubt } = line;
  if (doubt?.about === "quantity") {
    const [first = null, ...otherQuantities] = new Set(doubt.options);
    Object.assign(line, { requestedQuantity: first, otherQuantities, doubt: null });
  }
  for (const [index, sku] of (doubt?.about === "item" ? doubt.options : []).slice(0, MAX_OPTIONS).entries()) {
    const offered = index === 0 ? line : addOption(quote, line, { ...line, partNumbers: [], doubt: null });
    await setItem(tx, quote, offered, findItem(sku), "rep");
    offered.discountPercent = line.discountPercent;
  }
  return `${doubt?.options.join(" or ")}, for the buyer to pick`;
}

async function answerLine(line: Line, question: Question, answer: AnswerBody, answering: Answering) {
  const { tx, quote, by, findItem } = answering;
  const given = answer.optionId ?? answer.value ?? "";
  line.edition++;
  if (answer.optionId === NO_BID) {
    setMatch(line, { kind: "no_bid" });
    return "no bid";
  }
  if (answer.optionId === EACH_AS_OPTION) return quoteEach(line, answering);
  if (question.kind === "quantity") return answerQuantity(line, answer, answering);
  if (question.kind === "price") {
    line.repPrice = toPrice(parseInput(TypedPrice, given));
    return `price ${line.repPrice}`;
  }
  if (by === "buyer") await setItem(tx, quote, line, findItem(given), "buyer");
  else await chooseItem(tx, quote, line, findItem(given));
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

export async function takeAnswer(answer: AnswerBody, answering: Answering): Promise<void> {
  const { quote, by } = answering;
  const given = answer.optionId ?? answer.value ?? "";
  if (Object.hasOwn(quote.answers, answer.questionId)) {
    if (quote.answers[answer.questionId] === given) return;
    throw new ProblemError("conflict", "That question has already been answered otherwise.");
  }
  const question = requireOpen(quote, answer);
  quote.answers[question.id] = given;

  const line = quote.lines.find(({ id }) => id === question.lineId);
  if (line) revise(quote, by, `Line ${line.number}: ${await answerLine(line, question, answer, answering)}`);
  else answerAboutQuote(quote, by, question, given);
}

export const answerQuestion = defineCommand({
  name: "answers",
  finishesWork: true,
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
    const current = await loadQuote(key);
    const asked = openQuestions(current).find(({ id }) => id === answer.questionId);
    const findItem = await itemFinder(current, asked?.kind === "item");
    return change((quote, tx) => takeAnswer(answer, { tx, quote, by: caller, findItem, locale }));
  },
});
