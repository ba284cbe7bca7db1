import { AFTER_A_SIZE, BEFORE_A_SIZE, isPartNumber, looksLikeCount } from "../../item-words";
import {
  ANY_NUMBER,
  BARE,
  form,
  hasFraction,
  hasLeadingZero,
  MARKED,
  NUMBER,
  UNCLEAR,
  type Found,
  type Verdict,
} from "./form";

/** "40 washers" counts. "316 stainless washers", "608 bearings" and "3 phase motor" do not. */
function judgeLeadingNumber({ number, after }: Found): Verdict {
  const isGrade = /^(?:30[34]|316|410)$/.test(number) && /^ (?:ss|s\/s|stainless)\b/i.test(after);
  const isBearing =
    /^6\d{2,3}$/.test(number) &&
    /^ (?:(?:ball )?bearing(?!s)|2rs|zz|2z)|^ bearings/i.test(after) &&
    !/^6[05]0$/.test(number);
  if (AFTER_A_SIZE.test(after) || /^ ?[x×] ?\d/i.test(after) || /^ ?a(?: |$)/i.test(after)) return null;
  if (isGrade || isBearing || hasLeadingZero(number) || hasFraction(number)) return null;
  if (!looksLikeCount(number)) return number.length === 4 && isPartNumber(after.trim()) ? BARE : null;
  const mayBeMixedFraction = Number(number) <= 6 && /^ \d{1,2}\/\d{1,2}(?![\d-])/.test(after);
  return mayBeMixedFraction ? UNCLEAR : BARE;
}

const SPACED_BEARING = /\b6\d{2,4} (?:zz|2z|2?rs)(?: c3)?$/i;

/** "PB-2210 40" and "washers - 40" count. "threadlocker 243" and "gloves size 10" do not. */
function judgeTrailingNumber({ number, before, matched, listEndsInCounts }: Found): Verdict {
  const name = before.trim();
  if (/[x×] ?$/i.test(before) && /(?:^|[\d ])[x×]$/i.test(name)) return null;
  if (hasLeadingZero(number) || hasFraction(number) || BEFORE_A_SIZE.test(name)) return null;
  const followsPartNumber = isPartNumber(name.split(" ").at(-1) ?? "") || SPACED_BEARING.test(name);
  if (!looksLikeCount(number) && !(followsPartNumber && number.length === 4)) return null;
  if (followsPartNumber) return BARE;
  const isGradeOrBearing =
    /^(?:30[34]|316)$/.test(number) || (/^6\d[1-9]$/.test(number) && /bearing/i.test(name));
  if (isGradeOrBearing || (/^,\d/.test(matched) && /,|\d$/.test(name))) return null;
  return /^ \d/.test(matched) && !listEndsInCounts ? null : BARE;
}

function judgeBracketed({ number, before, after }: Found): Verdict {
  if (!looksLikeCount(number)) return null;
  if (before === "") return MARKED;
  return after === "" ? BARE : UNCLEAR;
}

/** Numbers that only their place marks as a quantity. */
export const BARE_FORMS = [
  // (3) nuts
  form(String.raw`(?<=^| )[(\[]${NUMBER}[)\]]`, judgeBracketed),
  // 3 nuts
  form(String.raw`^(?<number>-?${ANY_NUMBER})(?= |:|,(?!\d)|;)`, judgeLeadingNumber),
  // nuts - 3
  form(String.raw`(?: [-–—] |[–—] ?|[,:;=|] |[,;=|]|(?<=\p{L}):| {1,3})${NUMBER}$`, judgeTrailingNumber),
  // a column of its own, between double spaces
  form(String.raw`(?<= {2})(?<number>\d{1,5})(?= {2})`, ({ number }) =>
    looksLikeCount(number) ? BARE : null,
  ),
];
