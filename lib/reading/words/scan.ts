import { decimalMarkOf } from "@/lib/domain/format";
import { isKnownUnit } from "@/lib/domain/units";
import { SPELT_FRACTION } from "@/lib/matching/spelt-sizes";
import { parseNumber } from "../files/numbers";
import { anyOf } from "../item-words";
import { readDigits } from "../read-quantity";
import type { Reader, Token } from "./tokens";

export const plainWord = (text: string) =>
  text.toLowerCase().replace(/['’]/g, "").replaceAll("ß", "ss").normalize("NFD").replace(/\p{M}/gu, "");

const MONTH = String.raw`${anyOf(`
  jan(?:uary)? feb(?:ruary)? mar(?:ch|s)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?
  januar februar märz mai juni juli oktober dezember janvier février avril juin juillet août
  (?:septem|octo|novem|décem|septiem|octu|noviem|diciem)bre enero febrero marzo abril mayo junio julio agosto
`)}\b`;
const STREET = anyOf("rd road st street ave avenue blvd ln lane hwy pkwy parkway ct court");

/** Figures that are neither a quantity nor a size. */
const NOISE = {
  email: String.raw`[\w.+-]{1,64}@[\w-]+\.[\w.]+`,
  link: String.raw`(?:https?://|www\.)\S+`,
  phone: String.raw`(?<![\w-])(?:(?:\(\d{3}\) ?|\d{3}[-. ])?555[-. ]\d{4}|(?:\(\d{3}\) ?|\d{3}[-.])\d{3}[-.]\d{4})(?: ?(?:x|ext\.?) ?\d{1,5})?(?![\w-])`,
  date: String.raw`\d{1,2}(?<separator>[/.])\d{1,2}\k<separator>(?:20)?\d\d(?![\w/"-])|20\d\d-\d\d-\d\d\b`,
  time: String.raw`\d{1,2}(?::\d\d(?: ?[ap]m\b)?| ?[ap]m\b)`,
  duration: String.raw`(?<![\w/.-])\d{1,3} (?:business |working )?(?:days|weeks|months|years|hours)\b`,
  ordinal: String.raw`\d{1,2}(?:st|nd|rd|th)\b`,
  monthAndDay: String.raw`${MONTH}\.? \d{1,2}(?:st|nd|rd|th)?(?:,? 20\d\d)?(?![\w/"-])`,
  dayAndMonth: String.raw`\d{1,2}\.? (?:de )?${MONTH}(?: (?:de )?20\d\d)?`,
  shipTo: String.raw`(?<=(?:ship|deliver)(?: it| them)? to:? )\d{2,6}(?:,? \p{L}+){2,6}(?: \d{5}|(?=[.;]|$))`,
  delivered: String.raw`(?<!(?:you|was|were) )\b(?:delivered|shipped)(?= to )`,
  address: String.raw`\d{1,5} (?:[a-z.]+ ){1,3}${STREET}\b(?=[.,]|$| (?:suite|ste|apt|bldg|unit|please|\d+$))`,
};

const AMOUNT = String.raw`\d[\d,.]{0,15}(?<![,.])`;
const NAME_PART = String.raw`(?:[\p{L}\p{M}\d'’°#%¼-¾⅐-⅞]|(?<!\p{L})["”″])`;
const TOKEN = new RegExp(
  [
    `(?<noise>${Object.values(NOISE).join("|")})`,
    String.raw`(?<money>(?:[$€£]|\b(?:usd|eur|gbp|cad) ) ?(?:${AMOUNT}|\.\d+)k?|${AMOUNT} ?(?:[$€£¢]|(?:usd|eur|gbp|cad|dollars?|bucks|euros?|cents?)\b)(?! ?\d))`,
    String.raw`(?<percent>${AMOUNT} ?(?:%|(?:percent|per cent|pct|points|pts)\b(?![-/]\w)))`,
    String.raw`(?<size>${SPELT_FRACTION}|(?<=\p{L}{3},? )(?<!(?:part|item|line|rfq|job|order|cat|find|stock|quote|model) )no\. ?\d\d?(?![\w/-]))`,
    String.raw`(?<number>(?:\d{1,3}(?:[,.'’]\d{3})+(?:[.,]\d+)?|\d{1,3}(?: 000)+|\d+(?:[.,]\d+)?)(?!${NAME_PART}|[-/.*×]${NAME_PART}|[,.]\d))`,
    String.raw`(?<name>(?:[wc]/(?= )|(?:[.#](?=\d)|[\p{L}\d#¼-¾⅐-⅞])(?:${NAME_PART}|(?:[-/._&+*×]|\.-|(?<=\d),(?=\d{3}\b|\d ?\p{L}))(?=${NAME_PART}|\.\d))*\+?))`,
    String.raw`\.{2,}|->|\S`,
  ].join("|"),
  "giu",
);

/** "20x", "x20", "200ft", "qty4" and "20xPB-2210" are each more than one token. */
function unglue(text: string): string[] {
  const [, count = "", unit = ""] = /^(\d[\d,.]*)(\p{L}+|['’])$/u.exec(text) ?? [];
  const isThousands = /^k$/i.test(unit) && count.length < 3;
  if (/^[xXm'’]$/.test(unit) || isThousands || (unit.length > 1 && isKnownUnit(unit))) return [count, unit];
  const parts =
    /^(x|qty)(\d[\d,]*)$/i.exec(text) ??
    /^(\d+)([x×])(\p{L}{2}.{2,}|0\d{3,})$/iu.exec(text) ??
    /^(d)['’](.+)$/i.exec(text);
  return parts?.slice(1) ?? [text];
}

/** The figure of a price or a percentage. It may have either decimal mark, and the locale settles "1,250". */
function amountIn(text: string, locale: string): number {
  const digits = /[\d.][\d,.]*/.exec(text)?.[0] ?? "";
  const amount = Number(parseNumber(digits, decimalMarkOf(locale)) ?? Number.NaN);
  const scale = /k$/i.test(text) ? 1000 : /¢|\d ?cents?$/i.test(text) ? 0.01 : 1;
  return Number((amount * scale).toPrecision(12));
}

/** Cuts a sentence into words, figures and marks, by their shape alone. */
export function scan(sentence: string, { locale, language }: Reader): Token[] {
  let last = 0;
  return [...sentence.matchAll(TOKEN)].flatMap(({ 0: found, index, groups = {} }) => {
    const kind =
      (["noise", "money", "percent", "number"] as const).find((name) => groups[name]) ??
      (groups.name || groups.size ? "name" : "mark");
    const parts = kind === "name" ? unglue(found) : [found];
    let from = index;
    return parts.map((text): Token => {
      const start = sentence.indexOf(text, from);
      const isCount = kind === "number" || (parts.length > 1 && /^\d[\d,.]*$/.test(text));
      const value = isCount
        ? readDigits(text, locale, language && text.includes(".") ? "," : null)
        : amountIn(text, locale);
      const gap = sentence.slice(last, start).replaceAll("\t", "  ").length;
      from = last = start + text.length;
      return {
        kind: isCount && !/^0\d/.test(text) ? "number" : kind === "number" ? "name" : kind,
        text,
        word: plainWord(text) || text,
        start,
        end: last,
        gap,
        value,
        cues: [],
      };
    });
  });
}

const ABBREVIATION =
  "pcs?|ea|nos?|nr|qty|approx|dia|gr|pt|r[ée]f|p\\.o|mrs?|ms|dr|st|stk|art|pos|inc|co|ltd|incl|min|max|std|galv|hex|ca|pzas?|cant|\\p{L}";
const ENDS_SENTENCE = new RegExp(
  String.raw`(?:[?!]|(?<!(?<![\p{L}\d'’/-]|wait,? |type )(?:${ABBREVIATION})|\dno|\.)\.)["”)]?$`,
  "iu",
);

export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const { index, 0: space } of text.matchAll(/(?<=[.?!]["”)]?) +/g)) {
    const [before, after] = [
      text.slice(Math.max(start, index - 12), index),
      text.slice(index + space.length, index + space.length + 2),
    ];
    const endsInUnit = /\d ?(?:in|ft|oz|lbs?|gal|ga)\.$/i.test(before) && !/^\p{Lu}[\p{Ll} '’]/u.test(after);
    if (!ENDS_SENTENCE.test(before) || endsInUnit) continue;
    sentences.push(text.slice(start, index));
    start = index + space.length;
  }
  return [...sentences, text.slice(start)];
}
