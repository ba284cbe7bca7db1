import { MAX_QUANTITY } from "@/lib/contracts/values";
import { decimalMarkOf, type DecimalMark } from "@/lib/domain/format";
import { NUMBER_WORDS, numberWordsIn, sumOfNumberWords } from "@/lib/domain/number-words";
import { canonicalUnit, isKnownUnit } from "@/lib/domain/units";
import { EXPONENTIAL, isAmbiguousNumber, parseNumber, withoutExponent } from "./files/numbers";

export type WrittenQuantity = { quantity: number; unit: string | null };

const WORD = `(?:${[...NUMBER_WORDS.english.keys(), "hundred", "thousand"].join("|")})\\b`;

/** The source of a pattern for "twenty-five", "a hundred and fifty" or "5 thousand". */
const SPELT = `(?:(?:a|\\d{1,3}) (?=hundred|thousand))?${WORD}(?:(?:(?<=hundred|thousand) and |(?<=ty|hundred|thousand)[ -]| (?=hundred|thousand))${WORD}){0,6}`;

const DIGITS = String.raw`[.,]?\d(?:[\d.,'’]|\s(?=\d{3}(?!\d)))*`;
const QUANTITY = new RegExp(
  String.raw`^(?:(?:qty|quantity|approx|about|ca)[.:]? ?|[~x×] ?)?(${SPELT}|half(?: a)?(?= doz)|an?(?= )|${DIGITS})(k(?= \p{L}))? ?(?:[x×](?!\p{L}) ?)?(?:(\p{L}+)\.?( of \d+)?)?$`,
  "iu",
);
/** A spreadsheet saves a cell in scientific format as it shows it. "2E5" alone is more likely a code. */
const EXPONENT_FORM = /^\d+(?:[.,]\d+)?e[+-]\d{1,2}$/i;
const NO_UNITS = /^(k|or|to|ish|max|min|more|plus|maybe|million)$/i;

function fromWords(words: string): number {
  const parts = words
    .toLowerCase()
    .split(/[ -]/)
    .filter((word) => word !== "and");
  return parts[0] === "half"
    ? 0.5
    : sumOfNumberWords(parts.flatMap((word) => numberWordsIn(word) ?? (Number(word) || 1)));
}

/**
 * `mark` is the decimal mark that the file has shown. Without one, the locale's own thousands mark is
 * believed, and the other is not: in English "1,200" is 1200, but "1.200" may be a German's 1200.
 */
export function readDigits(digits: string, locale: string, mark: DecimalMark | null): number {
  const localMark = decimalMarkOf(locale);
  if (!mark && isAmbiguousNumber(digits) && digits.includes(localMark)) return Number.NaN;
  return Number(parseNumber(digits, mark ?? localMark));
}

const inRange = (quantity: number, unit: string | null) =>
  quantity > 0 && quantity <= MAX_QUANTITY ? { quantity, unit } : null;

/** Reads "3 boxes", "1,200", "x20" or "two dozen". Null unless the text is one positive quantity and nothing else. */
export function readQuantity(
  text: string,
  locale: string,
  mark: DecimalMark | null = null,
): WrittenQuantity | null {
  if (text.length > 60) return null;
  const bare = text
    .trim()
    .replace(/\s+/g, " ")
    .replace(/^\((.*)\)$/, "$1")
    .replace(/\(s\)$/i, "")
    .replace(EXPONENTIAL, (written) => withoutExponent(written, mark ?? decimalMarkOf(locale)));
  if (EXPONENT_FORM.test(bare)) return inRange(Number(bare.replace(",", ".")), null);
  const [, number, kilo, unit, packCount] = QUANTITY.exec(bare) ?? [];
  if (!number || (unit && NO_UNITS.test(unit))) return null;
  const needsKnownUnit = kilo || packCount || /^an?$/i.test(number);
  if (needsKnownUnit && !isKnownUnit(unit ?? "")) return null;
  const value = /[a-z]/i.test(number) ? fromWords(number) : readDigits(number, locale, mark);
  return inRange(kilo ? Math.round(value * 1000) : value, unit ? canonicalUnit(unit) : null);
}
