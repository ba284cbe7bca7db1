import type { SalesQuestion, SalesReply } from "@/lib/contracts/sales";
import { answersIn } from "./read-answers";
import { refusal } from "./read-data";
import { declineIn, type Known, orderIn } from "./read-decision";

const COUNTERS = /^(?:counter(?:[- ]?offer)?|change)(?: (?:to )?Q-[\w-]+)?\s*:\s*/i;
/** "ACME-SPRING" is one. In "PO follows" and "PO TO-FOLLOW" there is none. */
const IS_PO_NUMBER = /\d|^(?!TO-|NOT?-|TB[ACD]-)[A-Z]+-[A-Z-]+$/;

export type WordsContext = Known & {
  questions: SalesQuestion[];
  locale: string;
  lineIdOf: (number: string) => string;
};
type Acceptance = Extract<SalesReply, { action: "accept" }>;

function acceptanceIn(words: string, context: WordsContext): Acceptance | null {
  const order = orderIn(words, context);
  if (!order) return null;
  const { accepts, offer, poNumbers, lines } = order;
  if (!accepts) throw refusal("It does not say whether you accept, counter or decline.");
  const [poNumber = ""] = poNumbers;
  if (poNumbers.length !== 1 || !IS_PO_NUMBER.test(poNumber)) throw refusal("An order needs one PO number.");
  return {
    action: "accept",
    offer,
    poNumber,
    ...(lines.length > 0 && { lineIds: lines.map(context.lineIdOf) }),
  };
}

export function replyInWords(words: string, context: WordsContext): SalesReply {
  const { questions, locale } = context;
  if (COUNTERS.test(words)) return { action: "counter", message: words.replace(COUNTERS, "") };
  const decline = declineIn(words);
  if (decline) return { action: "decline", ...decline };
  if (questions.length > 0) return { action: "answer", answers: answersIn(words, questions, locale) };
  return acceptanceIn(words, context) ?? { action: "counter", message: words };
}

/** Words beside data that accepts may only say the same. An order would pass over a condition or another address. */
export function requireAgreement(words: string, data: Acceptance, context: WordsContext): void {
  const order = orderIn(words, context);
  const offer = (data.offer ?? context.offerId ?? "").toLowerCase();
  const agrees =
    order &&
    order.poNumbers.every((poNumber) => data.poNumber.endsWith(poNumber)) &&
    offer.includes(order.offer?.toLowerCase() ?? "") &&
    (order.lines.length === 0 ||
      order.lines.map(context.lineIdOf).toSorted().join() === data.lineIds?.toSorted().join());
  if (!agrees)
    throw refusal("Its data accepts, but its words say more, or differ. Send the data alone, or a counter.");
}

const LONGEST_REPLY = 500;
const NOTHING_KNOWN: Known = { offerId: null, totals: [], names: [] };

/** Whether words that came in place of a request were meant for a task that has an offer. */
export function isReply(words: string): boolean {
  if (words.length > LONGEST_REPLY) return false;
  if (/^(?:(?:we|i) )?(?:accept|decline|reject|counter)\b.*\bQ-\d+-r\d/is.test(words)) return true;
  return COUNTERS.test(words) || declineIn(words) !== null || orderIn(words, NOTHING_KNOWN)?.accepts === true;
}
