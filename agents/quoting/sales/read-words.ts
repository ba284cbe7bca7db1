import type { AnswerBody } from "@/lib/contracts/commands";
import type { SalesQuestion, SalesReply } from "@/lib/contracts/sales";
import { shorten } from "@/lib/platform/process/text";
import { readQuantity } from "@/lib/reading/read-quantity";
import { refusal } from "./read-data";

// Words order or decline only if every one of them is known to be harmless. Anything else goes to a person.

const HARMLESS = new Set(
  `a all and an are as at be confirm confirmed fine for full glad good great happy hello here hi i is it its latest like
  lines looks many much my new now offer ok okay on our perfect please pleased quotation quote quoted request revised
  sounds stands thank thanks that the this to under updated use using very we with yes you your`.split(/\s+/),
);
const ACCEPTS =
  /\b(?:accept(?:s|ed|ing)?|approved?|go ahead|proceed|place (?:the|our|an|this) order|order (?:it|this)|please order)\b/gi;
const DECLINES = /\b(?:declin(?:e|es|ed|ing)|reject(?:s|ed)?|cancel|withdraw|no,? thank(?:s| you))\b/gi;
const COUNTERS = /^(?:counter(?:[- ]?offer)?|change)(?: (?:to )?Q-[\w-]+)?\s*:\s*/i;
/** Beside data that accepts, or after words that decline, any of these leaves it in doubt. */
export const HEDGES =
  /[?%]|n['’]t\b|\b(?:if|unless|but|not|never|provided|providing|subject to|as long as|condition\w*|except|instead|however|pending|until|maybe|could|counter\w*)\b/i;

const CODE = String.raw`[a-z\d](?:[\w/.-]*[a-z\d])?`;
const LABEL = String.raw`(?:p\.?o\.?|purchase order)(?: (?:number|no\b\.?|ref(?:erence)?))?(?: is)?`;
/** "PO number A-17" is A-17, and "PO-17" is PO-17. */
const PO_NUMBER = new RegExp(
  String.raw`\b${LABEL}(?: ?[:#]+ ?| )["']?(${CODE})|\b(po[-_/]${CODE}|po\d(?:${CODE})?)`,
  "gi",
);
const OFFER = /\b(?:offer-)?(Q-\d+)(?:[- ]r(?:ev(?:ision)?)? ?(\d+))?\b/gi;
const SOME_LINES = /\b(?:only )?lines? (\d[\w.]*\b(?:(?:, and|,| and) \d[\w.]*\b)*)(?: only)?/gi;

/** The matches of each pattern in turn, and whether all that is left is harmless. */
function takeApart(words: string, ...patterns: RegExp[]) {
  let rest = words.replaceAll(/\s+/g, " ").replace(/(?: would|['’]d) (?=like to)/i, " ");
  const found = patterns.map((pattern) => {
    const matches = [...rest.matchAll(pattern)];
    rest = rest.replaceAll(pattern, " ");
    return matches;
  });
  const others = rest
    .toLowerCase()
    .split(/[\s.,:;!"'()–—-]+/)
    .filter(Boolean);
  // "Is it accepted" is a question, even without its mark.
  return { found, isPlain: others.every((word) => HARMLESS.has(word)) && !/^is\b/i.test(words) };
}

const offerIn = ([, number, revision]: RegExpExecArray) => (revision ? `${number}-r${revision}` : number);

function acceptanceIn(words: string, lineIdOf: (number: string) => string): SalesReply | null {
  const { found, isPlain } = takeApart(words, PO_NUMBER, OFFER, SOME_LINES, ACCEPTS);
  if (!isPlain) return null;
  const [poNumbers = [], offers = [], lists = [], verbs = []] = found;
  if (verbs.length === 0) throw refusal("It does not say whether you accept, counter or decline.");
  const poNumber = poNumbers[0]?.[1] ?? poNumbers[0]?.[2] ?? "";
  // In "PO follows", the second word is no number.
  if (poNumbers.length !== 1 || !/\d|^[A-Z]+-[A-Z-]+$/.test(poNumber))
    throw refusal("An order needs one PO number.");
  if (new Set(offers.map(offerIn)).size > 1) throw refusal("It names more than one offer.");
  const lineIds = lists.flatMap(([, list = ""]) => list.split(/, and |, | and /)).map(lineIdOf);
  return {
    action: "accept",
    offer: offers.map(offerIn)[0],
    poNumber,
    ...(lineIds.length > 0 && { lineIds }),
  };
}

function declineIn(words: string): SalesReply | null {
  const [, first = "", reason = ""] = /^(.*?)(?:(?:[.:\n]| because )(.*))?$/s.exec(words) ?? [];
  const {
    found: [offers = [], verbs = []],
    isPlain,
  } = takeApart(first, OFFER, DECLINES);
  // "Cancel: line 2" is about one line.
  if (!isPlain || verbs.length === 0 || HEDGES.test(reason) || /\b(?:lines?|accept\w*)\b/i.test(reason))
    return null;
  return { action: "decline", offer: offers.map(offerIn)[0], reason: reason.trim() };
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+(?:[./]\d+)*/gu) ?? [];

/** The option that the words name, or the only one whose label has them all. */
function optionIn(words: string, { kind, options }: SalesQuestion) {
  const asked = wordsOf(words);
  const named = options.filter(({ id, label }) =>
    [id, label].some((name) => wordsOf(name).join() === asked.join()),
  );
  // The last two are no items, and a number that is found in a quantity's label may count something else.
  const items = kind === "item" && asked.length > 0 ? options.slice(0, -2) : [];
  const fitting =
    named.length > 0
      ? named
      : items.filter(({ label }) => asked.every((word) => wordsOf(label).includes(word)));
  return fitting.length === 1 ? fitting[0] : undefined;
}

function answerIn(row: string, questions: SalesQuestion[], locale: string): AnswerBody {
  const [, line, rest = ""] = /^(?:line ([^\s:]+)(?: ?[:=-]| is)? )?(.*?)\.?$/is.exec(row) ?? [];
  const words = rest.trim();
  const asked = questions.filter((question) => line === undefined || question.line === line);
  if (asked.length === 0) throw refusal(`There is no question for you about line ${line}.`);
  const answers = asked.flatMap((question): AnswerBody | [] => {
    const optionId = optionIn(words, question)?.id;
    if (optionId) return { questionId: question.id, optionId };
    const isValue =
      question.kind === "item" ? asked.length === 1 && /^\S+$/.test(words) : readQuantity(words, locale);
    return isValue ? { questionId: question.id, value: words } : [];
  });
  if (answers[0] && answers.length === 1) return answers[0];
  throw refusal(`"${shorten(row, 100)}" does not settle one question. Give the line and an option's id.`);
}

type Context = { questions: SalesQuestion[]; locale: string; lineIdOf: (number: string) => string };

export function replyInWords(words: string, { questions, locale, lineIdOf }: Context): SalesReply {
  if (COUNTERS.test(words)) return { action: "counter", message: words.replace(COUNTERS, "") };
  const decline = declineIn(words);
  if (decline) return decline;
  if (questions.length === 0) return acceptanceIn(words, lineIdOf) ?? { action: "counter", message: words };
  const rows = words.split(/[;\n]|,(?= line )/i).flatMap((row) => row.trim() || []);
  return { action: "answer", answers: rows.map((row) => answerIn(row, questions, locale)) };
}
