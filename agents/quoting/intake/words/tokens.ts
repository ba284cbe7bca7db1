import { NUMBER_WORDS, numberWordsIn, sumOfNumberWords } from "@/lib/domain/number-words";
import { canonicalUnit, isKnownUnit } from "@/lib/domain/units";
import { parseNumber } from "@/lib/files/numbers";
import type { CatalogIndex } from "../../matching/catalog-index";
import { unitOf } from "../../matching/measure-units";
import { SPELT_FRACTION } from "../../matching/spelt-sizes";
import { readDigits } from "../read-quantity";
import { type Cue, ENGLISH, type Language, NUMBERED, OTHER_LANGUAGES } from "./cues";

/** What a text is read with. */
export type Reader = { catalog: CatalogIndex; locale: string; language: Language | null };

export type Token = {
  /** A `name` is any word, size or code that may be part of an item's name. `noise` is a date, a phone number or an address. */
  kind: "name" | "number" | "money" | "percent" | "cue" | "mark" | "noise";
  text: string;
  /** In lower case, without accents or apostrophes. */
  word: string;
  start: number;
  end: number;
  /** How many spaces come before it. */
  gap: number;
  /** NaN for a number that reads two ways. */
  value: number;
  cues: readonly Cue[];
};

export const has = (token: Token | undefined, ...cues: Cue[]) =>
  cues.some((cue) => token?.cues.includes(cue));
export const anyHas = (tokens: readonly Token[], ...cues: Cue[]) =>
  tokens.some((token) => has(token, ...cues));
export const isMark = (token: Token | undefined, marks: string) =>
  token?.kind === "mark" && marks.includes(token.text.charAt(0));
export const isContent = (token: Token | undefined) => token?.kind === "name" || token?.kind === "number";

/** As they were written, with single spaces. */
export const textOf = (tokens: readonly Token[]) =>
  tokens.map(({ text, start }, at) => (at > 0 && tokens[at - 1]?.end !== start ? ` ${text}` : text)).join("");

/** The unit that goods are counted in, such as `box` or `ft`. */
export function countUnit(token: Token | undefined): string | null {
  if (token?.gap === 0 && /^['’]$/.test(token.text)) return "ft";
  return token && isKnownUnit(token.text) ? canonicalUnit(token.text) : null;
}

/** A unit of an item's own size, such as "inch", "amp" or "grit". */
export function isSizeUnit(token: Token | undefined): boolean {
  if (!token || (token.kind === "cue" && token.word !== "in")) return false;
  if (token.word.length === 1) return "avw".includes(token.word);
  return (
    unitOf(token.text) !== undefined ||
    /^(?:npt|bsp[pt]?|un[cf]|od|id|ply|speed|stage|ton|piece|point)$/.test(token.word)
  );
}

const plain = (text: string) =>
  text.toLowerCase().replace(/['’]/g, "").replaceAll("ß", "ss").normalize("NFD").replace(/\p{M}/gu, "");

function phrasesOf(...lists: Partial<Record<Cue, string>>[]) {
  const phrases = new Map<string, Cue[]>();
  for (const cue of Object.keys(ENGLISH).filter((key): key is Cue => key in ENGLISH)) {
    for (const phrase of lists.flatMap((list) => list[cue]?.trim().split(/\s+/) ?? []))
      phrases.set(phrase, [...(phrases.get(phrase) ?? []), cue]);
  }
  return phrases;
}

const ENGLISH_PHRASES = phrasesOf(ENGLISH);
const LANGUAGES = (["german", "french", "spanish"] as const).map((language) => ({
  language,
  phrases: phrasesOf(ENGLISH, OTHER_LANGUAGES[language]),
}));

/** The language other than English whose common words the text has most of, if it has a few. */
export function languageOf(text: string): Language | null {
  const words = [...new Set(plain(text.slice(0, 2000)).match(/\p{L}{2,}/gu))];
  const foreign = words.filter((word) => !ENGLISH_PHRASES.has(word));
  const [best] = LANGUAGES.map(({ language, phrases }) => ({
    language,
    count: foreign.filter((word) => phrases.has(word)).length,
  })).toSorted((a, b) => b.count - a.count);
  return best && best.count >= 2 && best.count > (words.length - foreign.length) / 2 ? best.language : null;
}

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch|s)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|januar|februar|märz|mai|juni|juli|oktober|dezember|janvier|février|avril|juin|juillet|août|(?:septem|octo|novem|décem|septiem|octu|noviem|diciem)bre|enero|febrero|marzo|abril|mayo|junio|julio|agosto)\\b";
const AMOUNT = String.raw`\d[\d,.]{0,15}(?<![,.])`;
const NAME_PART = String.raw`(?:[\p{L}\p{M}\d'’°#%¼-¾⅐-⅞]|(?<!\p{L})["”″])`;
const TOKEN = new RegExp(
  [
    String.raw`(?<noise>[\w.+-]{1,64}@[\w-]+\.[\w.]+|(?:https?://|www\.)\S+|(?<![\w-])(?:(?:\(\d{3}\) ?|\d{3}[-. ])?555[-. ]\d{4}|(?:\(\d{3}\) ?|\d{3}[-.])\d{3}[-.]\d{4})(?: ?(?:x|ext\.?) ?\d{1,5})?(?![\w-])` +
      String.raw`|\d{1,2}([/.])\d{1,2}\2(?:20)?\d\d(?![\w/"-])|20\d\d-\d\d-\d\d\b|\d{1,2}(?::\d\d(?: ?[ap]m\b)?| ?[ap]m\b)|\d{1,2}(?:st|nd|rd|th)\b|${MONTH}\.? \d{1,2}(?:st|nd|rd|th)?(?:,? 20\d\d)?(?![\w/"-])|\d{1,2}\.? (?:de )?${MONTH}(?: (?:de )?20\d\d)?|\d{1,5} (?:[a-z.]+ ){1,3}(?:rd|road|st|street|ave|avenue|blvd|ln|lane|hwy|pkwy|parkway|ct|court)\b(?=[.,]|$| (?:suite|ste|apt|bldg|unit|please|\d+$)))`,
    String.raw`(?<money>(?:[$€£]|\b(?:usd|eur|gbp|cad) ) ?(?:${AMOUNT}|\.\d+)k?|${AMOUNT} ?(?:[$€£¢]|(?:usd|eur|gbp|cad|dollars?|bucks|euros?|cents?)\b)(?! ?\d))`,
    String.raw`(?<percent>${AMOUNT} ?(?:%|(?:percent|per cent|pct|points|pts)\b))`,
    String.raw`(?<size>${SPELT_FRACTION}|(?<=\p{L}{3},? )(?<!(?:part|item|line|rfq|job|order|cat|find|stock|quote|model) )no\. ?\d\d?(?![\w/-]))`,
    String.raw`(?<number>(?:\d{1,3}(?:[,.'’]\d{3})+(?:[.,]\d+)?|\d{1,3}(?: 000)+|\d+(?:[.,]\d+)?)(?!${NAME_PART}|[-/.*×]${NAME_PART}|[,.]\d))`,
    String.raw`(?<name>(?:[wc]/(?= )|(?:[.#](?=\d)|[\p{L}\d#¼-¾⅐-⅞])(?:${NAME_PART}|(?:[-/._&+*×]|\.-|(?<=\d),(?=\d{3}\b|\d ?\p{L}))(?=${NAME_PART}|\.\d))*\+?))`,
    String.raw`\.{2,}|->|\S`,
  ].join("|"),
  "giu",
);

/** "20x", "x20", "200ft", "qty4" and "20xPB-2210" are each more than one token. */
function unglue(text: string): string[] {
  const [, count, unit] = /^(\d[\d,.]*)(\p{L}+|['’])$/u.exec(text) ?? [];
  if (
    count &&
    unit &&
    (/^(?:x|['’])$/i.test(unit) ||
      (/^k$/i.test(unit) && count.length < 3) ||
      (isKnownUnit(unit) && unit.length > 1) ||
      unit === "m")
  )
    return [count, unit];
  const parts =
    /^(x|qty)(\d[\d,]*)$/i.exec(text) ??
    /^(\d+)([x×])(\p{L}{2}.{2,}|0\d{3,})$/iu.exec(text) ??
    /^(d)['’](.+)$/i.exec(text);
  return parts?.slice(1) ?? [text];
}

function scan(sentence: string, { locale, language }: Reader): Token[] {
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
      const digits = /[\d.][\d,.]*/.exec(text)?.[0] ?? "";
      const amount = Number(
        parseNumber(digits, /,\d{3}$/.test(digits) || /\.\d+$/.test(digits) ? "." : ",") ?? Number.NaN,
      );
      const scale = /k$/i.test(text) ? 1000 : /¢|cents?$/i.test(text) && kind === "money" ? 0.01 : 1;
      const value = isCount
        ? readDigits(text, locale, language && text.includes(".") ? "," : null)
        : Number((amount * scale).toPrecision(12));
      const gap = sentence.slice(last, start).replaceAll("\t", "  ").length;
      from = last = start + text.length;
      return {
        kind: isCount && !/^0\d/.test(text) ? "number" : kind === "number" ? "name" : kind,
        text,
        word: plain(text) || text,
        start,
        end: last,
        gap,
        value,
        cues: [],
      };
    });
  });
}

function joined(tokens: Token[], first: Token, changes: Partial<Token>): Token {
  const word = tokens.map((token) => token.word).join("_");
  return { ...first, text: textOf(tokens), word, end: tokens.at(-1)?.end ?? first.end, ...changes };
}

/** The number that is spelt out from this token on, and how many tokens it takes. */
function speltNumber(tokens: Token[], from: number, language: Language | null) {
  const valuesAt = (at: number) => {
    const { kind, word = "" } = tokens[at] ?? {};
    const isEnglish = word
      .split("-")
      .every((part) => NUMBER_WORDS.english.has(part) || /^(?:hundred|thousand)$/.test(part));
    return kind === "name" && (isEnglish || language) ? numberWordsIn(word) : null;
  };
  const first = tokens[from];
  const isThousands =
    first?.kind === "number" &&
    tokens[from + 1]?.word === "k" &&
    tokens[from + 2]?.kind !== "percent" &&
    !/^(?:ohm|res|btu|pot)/.test(tokens[from + 2]?.word ?? "");
  if (isThousands) return { value: Math.round(first.value * 1000), length: 2 };
  if (first?.word === "couple" || (first?.word === "a" && tokens[from + 1]?.word === "couple")) {
    const length = first.word === "a" ? 2 : 1;
    return /^(?:hundred|thousand|dozen)$/.test(tokens[from + length]?.word ?? "")
      ? null
      : {
          value: 2,
          length:
            length +
            Number(tokens[from + length]?.word === "of" && countUnit(tokens[from + length + 1]) !== null),
        };
  }
  const isMultiplied = (valuesAt(from + 1)?.[0] ?? 0) >= 100;
  const opening =
    isMultiplied && (first?.kind === "number" || first?.word === "a") ? [first.value || 1] : valuesAt(from);
  if (!opening) return null;
  const values = [...opening];
  let at = from + 1;
  for (; ; at++) {
    const [last = 0, isLinked] = [values.at(-1), /^(?:and|y|et)$/.test(tokens[at]?.word ?? "")];
    const next = valuesAt(at + Number(isLinked));
    const [value = Infinity] = next ?? [];
    const adds = last >= 100 ? value < last : last >= 20 && value < 10 && tokens[at]?.word !== "and";
    const unit = tokens[at + 1 + Number(isLinked)];
    // In "twenty two pole breakers" the two belongs to the poles.
    if (
      !next ||
      !((adds && (!isSizeUnit(unit) || countUnit(unit))) || (value >= 100 && value > last && !isLinked))
    )
      break;
    values.push(...next);
    at += Number(isLinked);
  }
  const value = sumOfNumberWords(values);
  // A contract says it twice: "ten (10)".
  const isRepeated =
    isMark(tokens[at], "(") && tokens[at + 1]?.value === value && isMark(tokens[at + 2], ")");
  return { value, length: at - from + (isRepeated ? 3 : 0) };
}

const FIGURE_KINDS: Record<string, Token["kind"]> = {
  percent: "percent",
  points: "percent",
  dollars: "money",
  bucks: "money",
};
const LONGEST_CUE = 5;

function cueAt(tokens: Token[], from: number, phrases: Map<string, Cue[]>) {
  const words = tokens.slice(from, from + LONGEST_CUE).map(({ word }) => word);
  for (; words.length > 0; words.pop()) {
    const cues = phrases.get(words.join("_"));
    if (cues) return { cues, length: words.length };
  }
  return null;
}

/** Inside a mention these are kept anyway, so the catalog need not be asked about them. */
const LINKING: Cue[] = ["the", "a", "of", "in", "for", "with", "and", "or", "it", "qty", "ask", "to"];

/** "Drop ear elbows", "a 3-way switch" and "half by ten" change nothing. */
function isPartOfName(
  before: Token | undefined,
  token: Token,
  after: Token | undefined,
  { catalog }: Reader,
): boolean {
  const isFigure = (one?: Token) =>
    one?.kind === "number" || /\d|half|quarter|eighth|inch|^un[cf]$/.test(one?.word ?? "");
  if (token.word === "a") return before?.kind === "number" && !countUnit(after);
  if (token.word === "by") return isFigure(before) && isFigure(after);
  if (token.word === "number") return Number(after?.value) < 100 && !has(before, "label");
  if (has(token, "halve"))
    return (
      token.word === "half" &&
      (isSizeUnit(after) || after?.word === "by" || (isContent(after) && !countUnit(after)))
    );
  if (token.word === "to")
    return (
      before?.kind === "name" &&
      after?.kind === "name" &&
      catalog.hasPhrase(`${before.text} to ${after.text}`)
    );
  if (!/^\p{L}/u.test(token.word) || has(token, ...LINKING)) return false;

  const isPhrase = (one?: Token, next?: Token) => {
    const other = one === token ? next : one;
    return (
      other &&
      other.kind !== "mark" &&
      !has(other, ...LINKING) &&
      catalog.hasPhrase(`${one?.text} ${next?.text}`)
    );
  };
  if (isPhrase(token, after) || isPhrase(before, token)) return true;
  // "Fine" as a heading, and the rows "full 6" and "10 in round x 5".
  const isWholeName =
    (!before || before.kind === "name") && (!after || after.kind === "number" || after.word === "x");
  if (isWholeName && (before ? has(token, "other") : has(token, "keep") || token.word === "full"))
    return catalog.fit(token.text).held > 0;
  if (
    has(
      token,
      "about",
      "more",
      "fewer",
      "same",
      "each",
      "required",
      "discount",
      "per",
      "line",
      "not",
      "old",
      "vague",
      "label",
      "is",
    )
  )
    return false;
  const opensName = before
    ? before.kind === "number" ||
      before.word === "x" ||
      (has(before, "of") && has(token, "drop", "set", "down"))
    : /^(?:can|u|i)$/.test(token.word);
  if (
    opensName &&
    after?.kind === "name" &&
    !isSizeUnit(after) &&
    (!has(token, "talk") || catalog.fit(after.text).hasNoun || !before)
  )
    return true;
  if ((isContent(before) || has(before, "a", "the", "per")) && catalog.hasNoun(token.word)) return true;
  if (has(token, "double", "triple")) return after?.kind === "name" && !catalog.fit(after.text).sharesNoun;
  // "Contractor bags", where an item has both words.
  const both =
    has(token, "talk", "keep") && after?.kind === "name" && catalog.fit(`${token.text} ${after.text}`);
  return (
    both &&
    token.word.length > 3 &&
    both.lacking === 0 &&
    both.held > 1 &&
    (isContent(before) || !has(before, "talk"))
  );
}

/** A verb or an adverb that no item has is talk: "I'm approving one", "6 belts shortly", "the pump leaking". */
function isRemark(before: Token | undefined, token: Token, { catalog }: Reader): boolean {
  const isVerb =
    /^(?:im|were|am|are|only|just|we|i|hes|shes|theyre|be|been|keeps)$/.test(before?.word ?? "") &&
    /^\p{Ll}{3,}(?:ing|ed)$/u.test(token.text);
  if (isVerb) return catalog.fit(token.text).held === 0;
  if (token.kind !== "name" || before?.kind !== "name" || !/^\p{Ll}{3,}(?:ly|ing)$/u.test(token.text))
    return false;
  const { hasNoun, held } = catalog.fit(token.text);
  return catalog.fit(before.text).hasNoun && !hasNoun && held === 0;
}

/** Cuts a sentence into numbers, cues and the words of names. The catalog decides where a word could be either. */
export function tokenise(sentence: string, reader: Reader): Token[] {
  // Dictation spells out its punctuation and its initials.
  const scanned = scan(
    sentence
      .replace(/ (?:comma|period)\b/g, ",")
      .replace(/(?<=^\d+ )do\./, "ditto")
      .replace(/\b[A-Z]( [A-Z]){2,}\b/g, (letters) => letters.replaceAll(" ", "")),
    reader,
  );
  const phrases = LANGUAGES.find(({ language }) => language === reader.language)?.phrases ?? ENGLISH_PHRASES;
  const tokens: Token[] = [];
  for (let at = 0, first; (first = scanned[at]);) {
    const cue = first.kind === "name" || first.kind === "mark" ? cueAt(scanned, at, phrases) : null;
    const number = (cue?.length ?? 0) > 1 ? null : speltNumber(scanned, at, reader.language);
    const length = number?.length ?? cue?.length ?? 1;
    const parts = scanned.slice(at, (at += length));
    const kind = FIGURE_KINDS[scanned[at]?.word ?? ""];
    if (number && kind)
      tokens.push(joined([...parts, ...scanned.slice(at, ++at)], first, { kind, value: number.value }));
    else if (number) tokens.push(joined(parts, first, { kind: "number", value: number.value }));
    else tokens.push(cue ? joined(parts, first, { kind: "cue", cues: cue.cues }) : first);
  }
  const named: Token[] = [];
  for (const [at, token] of tokens.entries()) {
    const isName = token.kind === "cue" && isPartOfName(named.at(-1), token, tokens[at + 1], reader);
    if (isName) named.push({ ...token, kind: "name", cues: [] });
    // "Building 4" counts nothing.
    else if (
      token.kind === "number" &&
      has(named.at(-1), "talk") &&
      NUMBERED.has(named.at(-1)?.word ?? "") &&
      named.at(-1)?.word !== "no"
    )
      named.push({ ...token, kind: "noise" });
    // "Another five" is five.
    else if (has(token, "more") && tokens[at + 1]?.kind === "number" && !isSizeUnit(tokens[at + 2]))
      named.push({ ...token, cues: ["more", "about"] });
    else
      named.push(isRemark(named.at(-1), token, reader) ? { ...token, kind: "cue", cues: ["talk"] } : token);
  }
  return named;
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
