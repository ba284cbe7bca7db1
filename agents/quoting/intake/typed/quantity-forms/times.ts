import { AFTER_A_SIZE, BEFORE_A_SIZE, isPartNumber, looksLikeCount } from "../../item-words";
import {
  ANY_NUMBER,
  ANY_UNIT,
  BARE,
  CONTRADICTORY,
  DIGITS,
  form,
  hasFraction,
  hasLeadingZero,
  isMeasure,
  MARKED,
  MEASURE,
  NUMBER,
  UNCLEAR,
  UNIT,
  WORD_END,
  WORD_START,
  type Found,
  type Verdict,
} from "./form";

const PACK_SIZE = new RegExp(`^${DIGITS} ?(${ANY_UNIT})(?: (${ANY_UNIT}))?`, "iu");

/** "10 x 6204 bearings" counts. "20 x 47 x 14 bearing", "4 x 8 sheet" and "8 x 30mm bolt" may only give a size. */
function judgeLeadingTimes({ number, unit, after, matched }: Found): Verdict {
  if (hasLeadingZero(number) || (!looksLikeCount(number) && /^\d{1,4}(?: |$)/.test(after))) return null;
  if (/^\d{4,}$/.test(number) && /^\d+$/.test(after)) return null;
  if (unit || !/^[\d.]/.test(after) || /^0\d{3}/.test(after)) return MARKED;
  if (/\d[x×]$/i.test(matched)) return null;
  if (/^[\d.]+ ?(?:mm)? [x×] \d/i.test(after) && / [x×]/i.test(matched)) return UNCLEAR;
  const pack = PACK_SIZE.exec(after);
  if (pack?.[2]) return { ...MARKED, unit: pack[2] };
  if (pack && (!isMeasure(pack[1] ?? "") || /^ of /i.test(after.slice(pack[0].length)))) return CONTRADICTORY;
  const secondSide = /^\d{1,2}(?= \p{L})/u.exec(after);
  if (secondSide && !AFTER_A_SIZE.test(after.slice(secondSide[0].length))) return UNCLEAR;
  const isScrewLength =
    /^\d+ ?mm\b/i.test(after) && /bolt|screw|shcs|dowel/i.test(after) && !/\bM\d|\d ?x ?\d/i.test(after);
  if (isScrewLength && Number(number) <= 24) return UNCLEAR;
  return / [x×]/i.test(matched) ? BARE : MARKED;
}

/** "Pump 3: 10 x PB-2210" counts, and "bolt 8 x 30" does not. */
function judgeInnerTimes({ number, before, after }: Found): Verdict {
  const [next = ""] = after.trimStart().split(" ");
  if (!looksLikeCount(number) || BEFORE_A_SIZE.test(before) || /[x×] $/i.test(before)) return null;
  if (isPartNumber(next)) return MARKED;
  return /^\p{L}/u.test(next) && /[-:,] $/.test(before) ? BARE : null;
}

const THREAD_AND_LENGTH =
  /(?:\bM\d{1,2} ?[x×] ?(?:[4-9]|\d{2,3}) ?(?:mm)?|\d-\d{1,2} ?[x×] ?[\d/-]{1,7}(?:"|in)?) $/i;

/** "6204-ZZ x 20" counts, and "M8 x 30" does not. A thread has one length, so "M8 x 30 x 100" counts too. */
function judgeTrailingTimes({ number, unit, before, after, matched }: Found): Verdict {
  if (AFTER_A_SIZE.test(after) || hasLeadingZero(number)) return null;
  if (before === "") return MARKED;
  const previous = before.trimEnd().split(" ").at(-1) ?? "";
  const isName = isPartNumber(previous) || (/^\d{4}$/.test(previous) && !previous.endsWith("0"));
  const followsSize =
    !isName &&
    !/\b(?:grade|gr|class|(?:box|pack|bag) of) [\d.]+ $/i.test(before) &&
    /(?:^(?:m|#)?[\d./-]+(?:mm|cm|m|in|ft|["”″'])?|^(?:mm|cm|in|inch|od|id|dia\.?))$/i.test(previous);
  const isSetApart =
    /^[x×]\d/i.test(matched) && /\d(?:mm|ml|m|["”″]) $| [x×] \S+ $/i.test(before) && after === "";
  if (followsSize && !THREAD_AND_LENGTH.test(before) && !isSetApart) return null;
  if (/^ ?[x×] ?\d/i.test(after) || (!isName && !looksLikeCount(number)) || (!unit && hasFraction(number)))
    return null;
  return isMeasure(unit) ? MEASURE : MARKED;
}

/** Quantities that an "x" marks, as it also marks the sides of a size. */
export const TIMES_FORMS = [
  // 20 x nuts
  form(
    String.raw`^(?<number>-?${ANY_NUMBER}) ?[x×*](?: +|(?<=\d.)(?=\p{L}[\p{L}\d-]{3})|(?=\d))(?:${UNIT}(?= of))?`,
    judgeLeadingTimes,
  ),
  // Pump 3: 20 x nuts
  form(`(?<= )(?<number>${DIGITS}) ?[x×](?= )`, judgeInnerTimes),
  // nuts x20
  form(`${WORD_START}[x×*] ?${NUMBER}(?: ?${UNIT})?${WORD_END}`, judgeTrailingTimes),
  // nuts 20x
  form(`(?<=[ (])(?<number>${DIGITS}) ?[x×](?=$|[),])`, () => MARKED),
];
