import type { AnswerBody } from "@/lib/contracts/commands";
import type { SalesQuestion } from "@/lib/contracts/sales";
import { shorten } from "@/lib/platform/process/text";
import { readQuantity } from "@/lib/reading/read-quantity";
import { refusal } from "./read-data";

const BETWEEN_ANSWERS = /[;\n]|(?:[,.]|,? and)(?= (?:for )?line )/i;
const ABOUT_LINE = /^(?:(?:for )?line ([^\s:,]+)(?: ?[:=,-]| is)? )?(.*)$/is;
const LEAD_IN =
  /^(?:(?:(?:we|i)(?:['’](?:d|ll)| would| will)? (?:need|want|meant?|like|take)|it(?:['’]s| is| should be)|please|use|go with|make (?:it|that)|quote|the|sku):? )+/i;
const SIGN_OFF = /(?:^|[,.]? )(?:please|thanks|thank you)[.!]?$|[.!]$/i;
const PLACES = ["first", "second", "third"];

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+(?:[./]\d+)*/gu) ?? [];

const having = (words: string[], options: SalesQuestion["options"]) =>
  options.filter(({ id, label }) => words.every((word) => wordsOf(`${id} ${label}`).includes(word)));

/** The option that the words name, or the only one whose id and label have them all. */
function optionIn(words: string, { kind, source, options }: SalesQuestion) {
  const asked = wordsOf(words.replace(/ (?:ones?|option|version)$/i, ""));
  const named = options.filter(({ id, label }) =>
    [id, label].some((name) => wordsOf(name).join() === asked.join()),
  );
  // The last two are no items, and a number that is found in a quantity's label may count something else.
  const items = kind === "item" && asked.length > 0 ? options.slice(0, -2) : [];
  const fitting = named.length > 0 ? named : having(asked, items);
  if (fitting.length === 0) return items[PLACES.indexOf(asked.join())];
  // Near misses are options too, and the request's own "M12" rules out an M16. A bare number may be its quantity.
  const codes = wordsOf(source).filter((word) => /^\p{L}+\d/u.test(word));
  const left = fitting.length === 1 ? fitting : having(codes, fitting);
  return left.length === 1 ? left[0] : undefined;
}

function answerIn(row: string, questions: SalesQuestion[], locale: string): AnswerBody {
  const [, line, rest = ""] = ABOUT_LINE.exec(row) ?? [];
  const words = rest.trim().replace(LEAD_IN, "");
  const asked = questions.filter((question) => line === undefined || question.line === line);
  if (asked.length === 0) throw refusal(`There is no question for you about line ${line}.`);
  const answers = asked.flatMap((question): AnswerBody | [] => {
    const optionId = optionIn(words, question)?.id;
    if (optionId) return { questionId: question.id, optionId };
    const isValue =
      question.kind === "item"
        ? asked.length === 1 && /^\S+$/.test(words)
        : readQuantity(words, locale) && !/\d ones?$/i.test(words);
    return isValue ? { questionId: question.id, value: words } : [];
  });
  if (answers[0] && answers.length === 1) return answers[0];
  throw refusal(`"${shorten(row, 100)}" does not settle one question. Give the line and an option's id.`);
}

export function answersIn(words: string, questions: SalesQuestion[], locale: string): AnswerBody[] {
  const rows = words.split(BETWEEN_ANSWERS).flatMap((row) => row.trim().replace(SIGN_OFF, "") || []);
  if (rows.length === 0) throw refusal("It answers no question.");
  return rows.map((row) => answerIn(row, questions, locale));
}
