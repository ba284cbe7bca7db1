import { NUMBER_WORDS, numberWordsIn, sumOfNumberWords } from "@/lib/domain/number-words";
import { inItsPlace } from "./cue-or-name";
import { type Cue, ENGLISH, type Language, OTHER_LANGUAGES } from "./cues";
import { plainWord, scan } from "./scan";
import { countUnit, isMark, isOneOf, isOnlySizeUnit, type Reader, textOf, type Token } from "./tokens";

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
  const words = [...new Set(plainWord(text.slice(0, 2000)).match(/\p{L}{2,}/gu))];
  const foreign = words.filter((word) => !ENGLISH_PHRASES.has(word));
  const [best] = LANGUAGES.map(({ language, phrases }) => ({
    language,
    count: foreign.filter((word) => phrases.has(word)).length,
  })).toSorted((a, b) => b.count - a.count);
  return best && best.count >= 2 && best.count > (words.length - foreign.length) / 2 ? best.language : null;
}

/** What some tokens come to, and how many they are. */
type Stretch = Partial<Token> & { length: number };

/** "2k", "a couple" and "a couple of boxes". */
function roundNumberAt(tokens: Token[], from: number): Stretch | null {
  const [first, second, third] = tokens.slice(from, from + 3);
  const isResistance = third?.kind === "percent" || /^(?:ohm|res|btu|pot)/.test(third?.word ?? "");
  if (first?.kind === "number" && second?.word === "k" && !isResistance)
    return { kind: "number", value: Math.round(first.value * 1000), length: 2 };
  const length = first?.word === "couple" ? 1 : first?.word === "a" && second?.word === "couple" ? 2 : 0;
  const [next, unit] = tokens.slice(from + length, from + length + 2);
  if (length === 0 || isOneOf(next, "hundred thousand dozen")) return null;
  const isOfPacks = next?.word === "of" && countUnit(unit) !== null;
  return { kind: "number", value: 2, length: length + Number(isOfPacks) };
}

function speltNumberAt(tokens: Token[], from: number, language: Language | null): Stretch | null {
  const valuesAt = (at: number) => {
    const { kind, word = "" } = tokens[at] ?? {};
    const isEnglish = word
      .split("-")
      .every((part) => NUMBER_WORDS.english.has(part) || /^(?:hundred|thousand)$/.test(part));
    return kind === "name" && (isEnglish || language) ? numberWordsIn(word) : null;
  };
  const first = tokens[from];
  const isMultiplied =
    (valuesAt(from + 1)?.[0] ?? 0) >= 100 && (first?.kind === "number" || first?.word === "a");
  const values = isMultiplied ? [first.value || 1] : valuesAt(from)?.slice();
  if (!values) return null;
  let at = from + 1;
  for (; ; at++) {
    const [last = 0, link] = [values.at(-1), Number(isOneOf(tokens[at], "and y et"))];
    const [next, unit] = [valuesAt(at + link), tokens[at + link + 1]];
    const [value = Infinity] = next ?? [];
    const adds = last >= 100 ? value < last : last >= 20 && value < 10 && tokens[at]?.word !== "and";
    // In "twenty two pole breakers" the two belongs to the poles.
    const isAdded = adds && !isOnlySizeUnit(unit);
    const multiplies = value >= 100 && value > last && !link;
    if (!next || !(isAdded || multiplies)) break;
    values.push(...next);
    at += link;
  }
  const value = sumOfNumberWords(values);
  if (isOneOf(tokens[at], "percent points")) return { kind: "percent", value, length: at - from + 1 };
  if (isOneOf(tokens[at], "dollars bucks")) return { kind: "money", value, length: at - from + 1 };
  // A contract says it twice: "ten (10)".
  const isRepeated =
    isMark(tokens[at], "(") && tokens[at + 1]?.value === value && isMark(tokens[at + 2], ")");
  return { kind: "number", value, length: at - from + (isRepeated ? 3 : 0) };
}

const LONGEST_CUE = 5;

function cueAt(tokens: Token[], from: number, phrases: Map<string, Cue[]>): Stretch | null {
  const words = tokens.slice(from, from + LONGEST_CUE).map(({ word }) => word);
  for (; words.length > 0; words.pop()) {
    const cues = phrases.get(words.join("_"));
    if (cues) return { kind: "cue", cues, length: words.length };
  }
  return null;
}

/** Dictation spells out its punctuation and its initials, and a clerk writes "do." for ditto. */
const asTyped = (sentence: string) =>
  sentence
    .replace(/ (?:comma|period)\b/g, ",")
    .replace(/(?<=^\d+ )do\./, "ditto")
    .replace(/\b[A-Z]( [A-Z]){2,}\b/g, (letters) => letters.replaceAll(" ", ""));

/** In "price it at 100, 250 and 500" the "at" leads to quantities, and not to a price. */
const OPENS_LADDER =
  /^(?:at|for|@) [1-9]\d+(?:,\d{3})?(?:(?:,? (?:and|or) |, | ?\/ ?)[1-9]\d*(?:,\d{3})?){2,9}(?= ?(?:[.,?!;](?!\d)|$|(?:pcs|pieces|units|each|ea|please)\b))/i;

/** Cuts a sentence into numbers, cues and the words of names. The catalog decides where a word could be either. */
export function tokenise(sentence: string, reader: Reader): Token[] {
  const typed = asTyped(sentence);
  const scanned = scan(typed, reader);
  const { language, catalog } = reader;
  const phrases = LANGUAGES.find((one) => one.language === language)?.phrases ?? ENGLISH_PHRASES;
  const tokens: Token[] = [];
  for (let at = 0, first; (first = scanned[at]);) {
    const opensLadder = OPENS_LADDER.test(typed.slice(first.start, first.start + 120));
    const cue: Stretch | null = opensLadder
      ? { kind: "cue", cues: ["qty"], length: 1 }
      : cueAt(scanned, at, phrases);
    const isPhrase = Number(cue?.length) > 1;
    const number = isPhrase ? null : (roundNumberAt(scanned, at) ?? speltNumberAt(scanned, at, language));
    const { length, ...meaning } = number ?? cue ?? { length: 1 };
    const parts = scanned.slice(at, (at += length));
    const word = parts.map((part) => part.word).join("_");
    tokens.push({ ...first, ...meaning, text: textOf(parts), word, end: parts.at(-1)?.end ?? first.end });
  }
  for (const [at, token] of tokens.entries()) tokens[at] = inItsPlace(token, tokens, at, catalog);
  return tokens;
}
