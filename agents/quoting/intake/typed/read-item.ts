import type { RequestLine } from "@/lib/contracts/reading";
import { anyOf, VAGUE_QUANTITY } from "../item-words";
import { requestLine } from "../list";
import { readQuantity } from "../read-quantity";
import { joinThousands, quantityCandidates, type Candidate } from "./quantity-candidates";
import { STRENGTH } from "./quantity-forms/form";

/** What the other lines of a list have shown about how it is written. */
export type ListStyle = { locale: string; endsInCounts: boolean };

const AMOUNT = String.raw`\d[\d.,]{0,15}`;
const CURRENCY = "(?:[$€£]|\\b(?:usd|eur|gbp|cad)\\b)";
const PRICE = new RegExp(
  String.raw`(?:(?:@|\bat|\b(?:target |unit |last )?price:?|\btarget:?|\btotal:?|=) ?)?(?:${CURRENCY} ?${AMOUNT}|(?<![\w.,-])${AMOUNT} ?${CURRENCY}(?! ?\d))` +
    String.raw`|(?:@|\bat|\b(?:target |unit )?price:?|\btarget:?) ?\d{1,7}[.,]\d{2,4}(?![\d"]| ?(?:mm|in|v|bar|psi)\b)|@ ?\d{1,7}(?=$| ?(?:ea|each|/))`,
  "gi",
);
const PRICE_BASIS = /\0(?: ?(?:ea\b\.?|each\b|(?:\/|per )(?:\d{1,4}|[a-z]{1,8})))?/gi;
const HEDGE = new RegExp(
  String.raw`(?:\b${anyOf("approx approximately about around roughly another just only")}\.? |~ ?)(?=\d)`,
  "gi",
);
const COURTESY = new RegExp(
  String.raw`[ ,(-]{1,4}${anyOf("please pls thanks thank_you thx asap urgent(?:ly)? as_well too in_total instead today if_(?:you_can|possible) in_stock")}\)?$`,
  "i",
);
/** The mark in "100' of hose" and "hose 100'", but not in "4' x 8'" or "5' 6". */
const FEET =
  /(?<=\d)['’](?= of )|(?<=(?<!['’"] ?[x×]) \d{1,5})['’]$|(?<=^\d{1,5})['’](?= (?![x×] ?\d)\p{L})/iu;
const VAGUE = new RegExp(
  String.raw`^${VAGUE_QUANTITY}(?: of)?\b|(?:\bqty:? ?)?\b${VAGUE_QUANTITY}$|\bqty:? ?\?*$`,
  "i",
);

function trimEdges(text: string): string {
  return text.replace(/[([] ?[)\]]/g, "").replace(/^(?:[ ,;:|=]|[-–—](?= )){1,9}|[ ,;:|=@–—-]{1,9}$/g, "");
}

/** Takes out prices, hedges and courtesies, and leaves at most two spaces together, which mark a column. */
function withoutNoise(text: string): string {
  const priced = text
    .replace(/\t/g, "  ")
    .replace(/[^\S ]/g, " ")
    .replace(PRICE, "\0")
    .replace(PRICE_BASIS, "");
  const spaced = priced
    .replace(/[,;](\d+)[,;](?=[a-z]+$)/i, "  $1 ")
    .replace(/\.{3,}|…/g, " - ")
    .replace(/ {2,}- +/g, " - ")
    .replace(/ {3,}/g, "  ");
  const plain = trimEdges(
    spaced
      .replace(FEET, " ft")
      .replace(/^(?:(?:also|we|i) ){0,2}(?:need|want) /i, "")
      .replace(HEDGE, "")
      .replace(/[.?!]{1,3}$/, ""),
  );
  return trimEdges(plain.replace(COURTESY, "").replace(COURTESY, ""));
}

const overlaps = (a: Candidate, b: Candidate) => a.start < b.end && b.start < a.end;

/** Each stretch of words keeps its strongest reading. One that takes in a unit, or has doubts, beats a bare number. */
function distinct(candidates: Candidate[]): Candidate[] {
  const rank = ({ strength, written }: Candidate) =>
    written?.match(/\d \p{L}/u) || written === null ? Math.max(strength, STRENGTH.bare + 0.5) : strength;
  const kept: Candidate[] = [];
  for (const candidate of candidates.toSorted((a, b) => rank(b) - rank(a))) {
    if (!kept.some((other) => overlaps(other, candidate))) kept.push(candidate);
  }
  return kept.toSorted((a, b) => b.strength - a.strength || a.start - b.start);
}

/** Whether a second number is as good a quantity as the best, as opposed to a pack count or a length. */
function isRival(best: Candidate, other: Candidate, text: string): boolean {
  const words = (candidate: Candidate) => text.slice(candidate.start, candidate.end);
  const numberOf = ({ written }: Candidate) => written?.split(" ")[0];
  if (other.written === null || numberOf(best) === numberOf(other)) return false;
  if (best.start === 0 && best.strength === STRENGTH.marked) {
    const countsPacks = /\b(?:box|case|carton|pack|bag|roll|reel)/i.test(words(best));
    return other.strength === STRENGTH.marked && !(countsPacks && /\d ?(?:pc|piece|ea)/i.test(words(other)));
  }
  if (other.start === 0 && other.strength === STRENGTH.bare) {
    const isPlainCount = /^\d\d?$|[05]$|^[a-z]/i.test(other.written) && !/[x×]/i.test(words(other));
    return isPlainCount && best.strength < STRENGTH.labelled && /^ +\p{L}/u.test(text.slice(other.end));
  }
  return other.strength >= Math.min(best.strength, STRENGTH.marked);
}

/** Reads the words for one item. Where two numbers could each be the quantity, neither is taken. */
export function readItem(words: string, style: ListStyle): RequestLine {
  const text = joinThousands(withoutNoise(words));
  const [best, ...others] = distinct(quantityCandidates(text, style.endsInCounts));
  if (!best) {
    const vague = VAGUE.exec(text)?.[0];
    return requestLine(words, { description: trimEdges(text.replace(VAGUE, "")), quantityText: vague });
  }
  const wordsOf = ({ start, end }: Candidate) => trimEdges(text.slice(start, end));
  const rivals = others.filter((other) => isRival(best, other, text));
  if (rivals.length > 0 || best.written === null) {
    return requestLine(words, {
      description: text,
      quantityText: [best, ...rivals].map(wordsOf).join(" or "),
    });
  }
  const rest = text.slice(best.end);
  // The pack in "2 boxes of 100" stays in the description, where it shows what the 100 is.
  const pack = /^ of [1-9]\d{0,3}(?: |$)/.test(rest)
    ? /\b(?:box|pack|bag|case|carton)\w*$/i.exec(wordsOf(best))?.[0]
    : null;
  const after = pack ? pack + rest : rest.replace(/^(?: (?:more|of|the|your|those|these|[x×]))+ /i, " ");
  const name = [text.slice(0, best.start).replace(/ [x×] $/i, ""), after].map(trimEdges).join(" ");
  const line = requestLine(words, {
    written: readQuantity(best.written, style.locale),
    quantityText: wordsOf(best),
  });
  // "3 x 50 ft hose" is three pieces. With no unit, an item that is sold by the foot would be quoted as 3 ft.
  const countsLengths =
    line.requestedQuantity !== null && /\d ?(?:ft|feet|foot|yds?|m|met(?:er|re)s?)\b/.test(name);
  return {
    ...line,
    requestedUnit: line.requestedUnit ?? (countsLengths ? "each" : null),
    description: name
      .replace(/\( ?\)/, "")
      .replace(/\s+/g, " ")
      .trim(),
  };
}
