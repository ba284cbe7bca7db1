import { EACH_AS_OPTION, type Question } from "@/lib/contracts/quote";
import { Money } from "@/lib/contracts/values";
import { Decimal, type Numeric } from "@/lib/domain/money";
import { unitSize } from "@/lib/domain/units";
import { purchaseOrder } from "@/lib/domain/wording";
import type { Delegation } from "@/lib/platform/a2a/delegation";
import { awaitsRecommendation, linesInPlay } from "../lines/progress";
import { askedFor, itemOf, piecesInDoubt, quantityOf, soldBy, statedPackSize } from "../lines/quantity";
import { changeRequests, type Line, type QuoteState, standingOffer } from "../state";
import { orderIdOf } from "./external-ids";
import { isReliedOn, silentIn, silentSuppliers, unanswered } from "./negotiations";
import { unboughtLines } from "./ordering";

// Questions are not stored. They follow from the state, so an edit that settles one also removes it.

export const NO_BID = "no_bid";

const choice = (id: string, label: string, detail: string | null = null) => ({ id, label, detail });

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

/** Whether the question is which to quote of several quantities, or several items, that the customer named. */
const isAboutChoice = ({ doubt }: Line, { prompt, options }: Asked) =>
  doubt?.isChoice === true && doubt.prompt === prompt && Math.min(doubt.options.length, options.length) > 1;

export function lineQuestion(line: Line): Question | null {
  const asked = questionAbout(line);
  if (!asked) return null;
  const each = choice(
    EACH_AS_OPTION,
    "Quote each of them",
    "The first is in the total, and the buyer can pick another",
  );
  const options = [
    ...asked.options,
    ...(isAboutChoice(line, asked) ? [each] : []),
    choice(NO_BID, "No bid", "Leave this line out of the quote"),
  ];
  return { ...asked, id: `${line.id}.${line.edition}.${asked.kind}`, lineId: line.id, options };
}

function readingQuestions({ request: { doubts }, awaitsCatalog, rereadings }: QuoteState): Question[] {
  if (doubts.length === 0 || awaitsCatalog) return [];
  const options = [choice("checked", "I have checked the lines", "Go on with them as they now stand")];
  return [{ id: `reading.${rereadings}`, kind: "reading", lineId: null, prompt: doubts.join("\n"), options }];
}

/** A doubt about the whole reading comes first, since reading again discards the other answers. */
export function lineQuestions(quote: QuoteState): Question[] {
  const lines = quote.acceptance ? linesInPlay(quote) : quote.lines;
  return [...readingQuestions(quote), ...lines.flatMap((line) => lineQuestion(line) ?? [])];
}

const AUTHORIZED = choice("authorized", "I have authorized it", "The agent is asked to go on");

/** What the pricing agent, and any other that has a task of this quote's, is asking. */
function agentQuestions(quote: QuoteState): Question[] {
  const asking = (kind: "date" | "agent", { question }: Delegation): Question[] => {
    if (!question) return [];
    const options = question.options.map(({ id, label, landedCost }) => ({
      ...choice(id, label),
      landedCost: Money.safeParse(landedCost).data,
    }));
    const { id, prompt, wantsAuthorization } = question;
    const asked = { id, kind: "agent", lineId: null, prompt } as const;
    if (options.length > 0) return [{ ...asked, kind: wantsAuthorization ? "agent" : kind, options }];
    return [{ ...asked, options: wantsAuthorization ? [AUTHORIZED] : [], takesText: true }];
  };
  return [
    ...quote.negotiations.flatMap((one) => (isReliedOn(quote, one) ? asking("date", one) : [])),
    ...Object.values(quote.delegations).flatMap((task) => asking("agent", task)),
  ];
}

function returnQuestions(quote: QuoteState): Question[] {
  const { handback } = quote;
  if (!handback) return [];
  const { id, kind, message: prompt, isBeingRevised } = handback;
  const options = [
    !isBeingRevised && choice("revise", "Revise the quote"),
    isBeingRevised && choice("resubmit", "Ask the manager as it is", "Or edit it, which sends it on"),
    kind === "buyer_change" && standingOffer(quote) && choice("keep", "Keep it as sent"),
  ].flatMap((option) => option || []);
  const question = { id, kind, lineId: null, prompt, options };
  return [kind === "buyer_change" ? { ...question, requests: changeRequests(quote) } : question];
}

const inWords = (parts: string[]) => new Intl.ListFormat("en").format(parts);
const firstFew = (parts: string[]) =>
  inWords(parts.length > 5 ? [...parts.slice(0, 5), `${parts.length - 5} more`] : parts);
const nameLine = (line: Line) => `${itemOf(line)?.sku} (line ${line.number})`;
const ASK_AGAIN = choice("ask_again", "Ask the suppliers again");

/** Not asked while the buyer has the offer, or after the Sales Order, when what can be bought is bought first. */
function silenceQuestions(quote: QuoteState): Question[] {
  const negotiation = unanswered(quote);
  const isWithBuyer = standingOffer(quote) && !quote.acceptance;
  if (!negotiation || negotiation.mayRetry || isWithBuyer || quote.records.salesOrder) return [];
  const lines = linesInPlay(quote).filter((line) => silentSuppliers(quote, line).length > 0);
  const silent = inWords(silentIn(negotiation).map(({ name }) => name));
  const prompt = `${silent} did not answer, so there is no full offer for ${firstFew(lines.map(nameLine))}.`;
  const options = [
    ASK_AGAIN,
    choice("backorder", "Go on without them", "What is not covered goes on backorder"),
  ];
  // Once the rep has asked again in vain, going on is the better advice.
  if (Object.values(quote.answers).includes(ASK_AGAIN.id)) options.reverse();
  return [{ id: `suppliers.${quote.negotiations.length}`, kind: "suppliers", lineId: null, prompt, options }];
}

function orderQuestions(quote: QuoteState): Question[] {
  if (quote.acceptance?.doubt !== "ask_rep") return [];
  const prompt = `The ERP cannot say whether it made the Sales Order. Look there for one made from ${quote.records.estimate}${quote.poNumber ? ` with ${purchaseOrder(quote.poNumber)}` : ""}. Its external ID would be ${orderIdOf(quote)}.`;
  const options = [
    choice("missing", "It is not there", "Stock is held and the order is checked again"),
    choice("exists", "It is there", "The agent goes on to the supplier orders"),
    choice("look_again", "Ask the ERP again"),
  ];
  return [{ id: `order.${Object.keys(quote.answers).length}`, kind: "order", lineId: null, prompt, options }];
}

function unboughtQuestions(quote: QuoteState): Question[] {
  const unbought = unboughtLines(quote);
  if (unbought.length === 0 || quote.acceptance?.restIsBackordered) return [];
  const goods = firstFew(unbought.map(({ line, quantity }) => `${quantity} × ${nameLine(line)}`));
  const silent = inWords([...new Set(unbought.flatMap(({ line }) => silentSuppliers(quote, line)))]);
  const cause = quote.failure
    ? " An order that got no answer may have arrived, so check with the supplier first."
    : silent && ` ${silent} did not answer.`;
  const prompt = `Neither in stock nor ordered from a supplier: ${goods}.${cause}`;
  const byHand = choice("backorder", "Leave them on backorder", "You will buy them yourself");
  const options = quote.failure ? [byHand] : [byHand, ASK_AGAIN];
  return [{ id: `unbought.${quote.negotiations.length}`, kind: "unbought", lineId: null, prompt, options }];
}

export function openQuestions(quote: QuoteState): Question[] {
  if (quote.ending) return quote.ending === "ordered" ? unboughtQuestions(quote) : [];
  if (quote.failure?.step === "buy") return unboughtQuestions(quote);
  if (quote.acceptance?.confirmed) return orderQuestions(quote);
  return [returnQuestions, agentQuestions, silenceQuestions, lineQuestions].flatMap((ask) => ask(quote));
}
