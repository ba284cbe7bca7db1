import { ChangeRequestBody } from "@/lib/contracts/offer";
import { EACH_AS_OPTION } from "@/lib/contracts/quote";
import { SalesReply } from "@/lib/contracts/sales";
import { formatMoney } from "@/lib/domain/format";
import type { Content } from "@/lib/platform/a2a/agent";
import type { Tx } from "@/lib/platform/db/client";
import { shorten } from "@/lib/platform/process/text";
import { parseInput } from "@/lib/server/body";
import { acceptOffer } from "../commands/accept-offer";
import { askForChange, declineOffer } from "../commands/answer-offer";
import { takeAnswer } from "../commands/answer-question";
import type { FindItem } from "../commands/choose-item";
import { totalOnSale } from "../rules/approval";
import { endQuote, type QuoteState, record, standingOffer } from "../state";
import { readData, refusal } from "./read-data";
import { replyInWords, requireAgreement, type WordsContext } from "./read-words";
import { ASK_SELLER, buyerQuestions, standingOf } from "./standing";
import type { SalesWork } from "./tell-buyer";
import { writeFigure } from "./write-figure";

const MAX_WORDS_LENGTH = 10_000;

type Reply<Action> = Extract<SalesReply, { action: Action }>;
type Context = { tx: Tx; work: SalesWork; findItem: FindItem; locale: string };

/** Only lines that the buyer has been offered can be named. */
const offeredLines = (quote: QuoteState) => quote.lines.filter(({ id }) => standingOffer(quote)?.lines[id]);

function wordsContext(quote: QuoteState, locale: string): WordsContext {
  const { currency, customer } = quote;
  const total = totalOnSale(quote);
  const written = formatMoney(total, { currency, locale });
  const { name = "", contact = "" } = customer ?? {};
  return {
    ...standingOf(quote),
    locale,
    // Of two that overlap, the longer comes first.
    totals: [`${written} ${currency}`, written, `${total} ${currency}`, `${currency} ${total}`, total],
    names: [name, contact, contact.split(" ")[0] ?? ""],
    lineIdOf(number) {
      const wanted = number.toLowerCase();
      return offeredLines(quote).find((line) => line.number.toLowerCase() === wanted)?.id ?? `#${number}`;
    },
  };
}

function readReply(quote: QuoteState, content: Content, locale: string): SalesReply {
  if (content.files.length > 0) throw refusal("Only a request can have a file. Start a new task with it.");
  if (content.text.length > MAX_WORDS_LENGTH)
    throw refusal(`A reply has at most ${MAX_WORDS_LENGTH} characters.`);
  const { data, words } = readData(SalesReply, content);
  if (!data) return parseInput(SalesReply, replyInWords(words, wordsContext(quote, locale)));
  if (!words) return data;

  if (data.action === "accept") requireAgreement(words, data, wordsContext(quote, locale));
  else if (data.action !== "counter") record(quote, "buyer", `Wrote: ${shorten(words, 2000)}`);
  else if (!data.message?.includes(words))
    return { ...data, message: [data.message, words].filter(Boolean).join("\n") };
  return data;
}

async function answer(quote: QuoteState, { answers }: Reply<"answer">, context: Context): Promise<void> {
  const open = buyerQuestions(quote);
  for (const given of answers) {
    const question = open.find(({ id }) => id === given.questionId);
    if (!question) throw refusal(`"${given.questionId}" is not an open question of yours.`);
    if (given.optionId === EACH_AS_OPTION)
      throw refusal(`"${given.optionId}" is not one of that question's options.`);
    if (given.optionId !== ASK_SELLER) await takeAnswer(given, { ...context, quote, by: "buyer" });
    else {
      quote.buyerAgent?.passedOn.push(question.id);
      record(quote, "buyer", `Line ${question.line}: left to the rep`);
    }
  }
}

/** In the words of an instruction, from which the rep's screen works out the proposal and its margin. */
function counterText(
  quote: QuoteState,
  { message, discountPercent, lines = [] }: Reply<"counter">,
  locale: string,
) {
  const written = (figure: string | number) => writeFigure(figure, locale);
  const rows = lines.flatMap(({ lineId, quantity, unitPrice }) => {
    const line = offeredLines(quote).find(({ id }) => id === lineId);
    if (!line) throw refusal(`"${lineId}" is not the id of a line on the offer.`);
    return [
      quantity && `Make line ${line.number} quantity ${written(quantity)}`,
      unitPrice && `Price line ${line.number} at ${written(unitPrice)}`,
    ];
  });
  const text = [...rows, discountPercent && `${written(discountPercent)}% off everything`, message].filter(
    Boolean,
  );
  return parseInput(ChangeRequestBody, { message: text.join("\n") }).message;
}

/**
 * A reply may cross with a new offer. So an acceptance that names none counts only if it can mean no other: the
 * first offer, or the one answer to the agent's counter, once that has gone out to it.
 */
function accept(quote: QuoteState, order: Reply<"accept">, isNamed: boolean, work: SalesWork): void {
  const { offerId } = standingOf(quote);
  if (offerId === null || offerId !== work.offerId) throw refusal("There is no offer to accept just now.");
  const isOnlyOne = work.unanswered.every((id) => id === offerId) && work.shownOfferId === offerId;
  if (!isNamed && !isOnlyOne && quote.offer?.sentRevision !== 1)
    throw refusal(`The offer has been replaced. To order the new one, name it: ${offerId}.`);
  acceptOffer(quote, "buyer", order);
}

/** An offer is declined, and a request that has none yet is cancelled. */
export function endRequest(quote: QuoteState, reason?: string): void {
  if (standingOffer(quote)) declineOffer(quote, reason);
  else
    endQuote(
      quote,
      "cancelled",
      "buyer",
      reason ? `Withdrew the request: ${reason}` : "Withdrew the request",
    );
}

/** Changes the quote as the message asks, and says what that was. It throws what the customer's agent should be told. */
export async function takeReply(quote: QuoteState, content: Content, context: Context) {
  const { work, locale } = context;
  const { stage, offerId } = standingOf(quote);
  if (quote.ending || stage === "withdrawn" || stage === "expired") throw refusal("This request has ended.");
  const reply = readReply(quote, content, locale);

  const named = "offer" in reply ? reply.offer?.toLowerCase().replace(/^offer-/, "") : undefined;
  const isNamed = named !== undefined && named !== quote.number.toLowerCase();
  // While the rep revises, the last offer can still be countered or declined.
  if (isNamed && named !== (offerId ?? work.offerId)?.toLowerCase())
    throw refusal("The offer that it names is not this task's latest.");
  if (quote.acceptance && reply.action !== "accept") throw refusal("The offer has already been accepted.");

  if (reply.action === "answer") await answer(quote, reply, context);
  if (reply.action === "accept") accept(quote, reply, isNamed, work);
  if (reply.action === "decline") endRequest(quote, reply.reason);
  if (reply.action === "counter") {
    askForChange(quote, counterText(quote, reply, locale));
    work.unanswered = [];
  }
  return reply.action;
}
