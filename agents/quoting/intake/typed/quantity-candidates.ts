import { canonicalUnit, MEASURES, UNIT_SPELLINGS } from "@/lib/domain/units";
import { AFTER_A_SIZE, anyOf, BEFORE_A_SIZE, isPartNumber, looksLikeCount } from "../item-words";
import { NUMBER_WORDS } from "../read-quantity";

/** How plainly the words say "this many", weakest first. */
export const STRENGTH = { doubtful: 0, measure: 1, bare: 2, marked: 3, labelled: 4 };

/** Words that may be the line's quantity. `written` is null where they cannot be taken at face value. */
export type Candidate = { start: number; end: number; written: string | null; strength: number };

/** Stand for the space in "1 500" where it is surely, or only perhaps, a thousands mark. */
const [SURE_GROUP, UNSURE_GROUP] = ["\u202f", "\u00a0"];

const DIGITS = String.raw`\d(?:\d|[.,'’\u202f\u00a0](?=\d)){0,20}`;
const NUMBER = `(?:${NUMBER_WORDS}|${DIGITS})`;
const UNIT = String.raw`(?:${UNIT_SPELLINGS.toSorted((a, b) => b.length - a.length).join("|")}|sets?)(?![\p{L}\d]|-[\p{L}\d])\.?`;
const WORD_START = String.raw`(?<=^|[ (\[:;=~–—]|\D,)`;
const WORD_END = String.raw`(?=$|[ )\];:]|[,.](?!\d))`;
const LABEL = anyOf("qty qnty quantity quanity quantities menge anzahl qté quantité cantidad");
const OTHER_NUMBERS = String.raw`(?: ?(?:[-–/+]|to|or) ?${DIGITS}){1,5}`;

const pattern = (source: string) => new RegExp(source, "giu");

export const QUANTITY_START = String.raw`(?:${NUMBER}|\(\d|[x×] ?\d|(?:half )?an? ${UNIT}|${LABEL}\b)`;

const COUNT_FOLLOWS = new RegExp(`^ ?(?:$|[x×] |of |${UNIT})`, "iu");

/** "need 1 000 bolts" has one number, "M8 x 30 100 pcs" has two, and "2 100 ft hoses" may have either. */
export function joinThousands(text: string): string {
  return text.replace(
    /(?<![\w.,/#-])[1-9]\d{0,2}(?: \d{3}){1,2}(?![\w/"-]|[.,]\d)/g,
    (digits, start: number) => {
      const [before, after] = [text.slice(0, start), text.slice(start + digits.length)];
      if (digits.includes(" 000")) return digits.replaceAll(" ", SURE_GROUP);
      const isSize = BEFORE_A_SIZE.test(before) || /\d"? ?[x×] $/i.test(before) || AFTER_A_SIZE.test(after);
      if (isSize || / (?:304|316|410)$/.test(digits)) return digits;
      const standsAlone = /(?:^|[-:=,(x×]|qty|quantity) ?$/i.test(before) && COUNT_FOLLOWS.test(after);
      return digits.replaceAll(
        " ",
        standsAlone && !/^ ?(?:ft|feet|foot|m)\b(?! of)/.test(after) ? SURE_GROUP : UNSURE_GROUP,
      );
    },
  );
}

type Found = { number: string; unit: string; before: string; after: string; matched: string };
type Verdict = { strength: number; isUnclear?: boolean; unit?: string } | null;

const HAS_FRACTION = /[.,]\d\d?$/;
const isMeasure = (unit: string) => MEASURES.has(canonicalUnit(unit));
const UNCLEAR = { strength: STRENGTH.doubtful, isUnclear: true };
const CONTRADICTORY = { strength: STRENGTH.labelled, isUnclear: true };
const MARKED = { strength: STRENGTH.marked };
const BARE = { strength: STRENGTH.bare };

/** The unit is the start of the item's name in "10 set screws", "20 roll pins" and "6 M 8 nuts". */
function namesTheItem({ number, unit, after }: Found): boolean {
  if (/^[ML]$/.test(unit)) return !/^ of /i.test(after) && after !== "";
  const isNoun =
    /^(?:set|kit|tube|sleeve|sheet|roll|reel|spool|coil|drum|can|bottle|pallet|length|unit|foot)$/i.test(
      unit,
    );
  return isNoun && !/^(?:1|one|an?)$/i.test(number) && /^ (?!of )[a-z]+(?: |$)/i.test(after);
}

function judgeUnit(found: Found): Verdict {
  const { number, unit, before, after, matched } = found;
  const isFirst = before === "";
  const isPackCount =
    /^ ?(?:\/|per\b|an? |in (?:a|each) |each\b|(?:pack|box|bag|set|kit)\b(?! \p{L}))/iu.test(after);
  if (namesTheItem(found) || /^0\d/.test(number) || (!isFirst && isPackCount)) return null;
  if (!isFirst && (/^an?$/i.test(number) || BEFORE_A_SIZE.test(before))) return null;
  if (!isFirst && /^(?:no|nr|off)\.?$/i.test(unit) && /^ ?[\p{L}\d]/u.test(after)) return null;
  if (!isFirst && /^(?:ea|each)\.?$/i.test(unit) && /[.,]\d\d$/.test(number)) return null;
  if (/^ {1,3}\d+$/.test(after) && !isFirst && !isMeasure(unit)) return null;
  if (isMeasure(unit)) {
    const isApart = /(?:[-–—:,=]| ) $/.test(before) && after === "";
    if (isFirst) return /^ of /i.test(after) ? MARKED : { strength: STRENGTH.measure };
    if (/(?:[\d"”]|mm|in) ?[x×] ?$/i.test(before) && !isPartNumber(before.split(" ")[0] ?? ""))
      return UNCLEAR;
    return isApart || after === "" || /^ of /i.test(after) ? { strength: STRENGTH.measure } : null;
  }
  const isPack = /^(?:pack|pk)\.?$/i.test(unit) && Number(number) >= 10;
  const isKit = /^(?:piece|pc)\.?$/i.test(unit) && /\b(?:set|kit|valve)\b/i.test(before + after);
  if (isPack || isKit) return UNCLEAR;
  if (/\d[x×] ?$|\d [x×] $/i.test(before) && /^\d+ (?:ea|each)$/i.test(matched)) return UNCLEAR;
  return !isFirst && before.endsWith("(") ? BARE : MARKED;
}

/** "10 x 6204 bearings" counts. "20 x 47 x 14 bearing", "4 x 8 sheet" and "8 x 30mm bolt" may only give a size. */
function judgeLeadingTimes({ number, unit, after, matched }: Found): Verdict {
  if (/^0\d/.test(number) || (!looksLikeCount(number) && /^\d{1,4}(?: |$)/.test(after))) return null;
  if (/^\d{4,}$/.test(number) && /^\d+$/.test(after)) return null;
  if (unit || !/^[\d.]/.test(after)) return MARKED;
  if (/\d[x×]$/i.test(matched)) return null;
  if (/^[\d.]+ ?(?:mm)? [x×] \d/i.test(after) && / [x×]/i.test(matched)) return UNCLEAR;
  const pack = new RegExp(`^${DIGITS} ?(${UNIT})(?: (${UNIT}))?`, "iu").exec(after);
  if (pack?.[2]) return { ...MARKED, unit: pack[2] };
  if (pack && (!isMeasure(pack[1] ?? "") || /^ of /i.test(after.slice(pack[0].length)))) return CONTRADICTORY;
  const secondSide = /^\d{1,2}(?= \p{L})/u.exec(after);
  if (secondSide && !AFTER_A_SIZE.test(after.slice(secondSide[0].length))) return UNCLEAR;
  const isScrewLength =
    /^\d+ ?mm\b/i.test(after) && /bolt|screw|shcs|dowel/i.test(after) && !/\bM\d|\d ?x ?\d/i.test(after);
  if (isScrewLength && Number(number) <= 24) return UNCLEAR;
  return / [x×]/i.test(matched) ? BARE : MARKED;
}

const THREAD_AND_LENGTH =
  /(?:\bM\d{1,2} ?[x×] ?(?:[4-9]|\d{2,3}) ?(?:mm)?|\d-\d{1,2} ?[x×] ?[\d/-]{1,7}(?:"|in)?) $/i;

/** "6204-ZZ x 20" counts, and "M8 x 30" does not. A thread has one length, so "M8 x 30 x 100" counts too. */
function judgeTrailingTimes({ number, unit, before, after, matched }: Found): Verdict {
  if (AFTER_A_SIZE.test(after)) return null;
  if (before === "") return MARKED;
  const previous = before.trimEnd().split(" ").at(-1) ?? "";
  const isName = isPartNumber(previous) || (/^\d{4}$/.test(previous) && !previous.endsWith("0"));
  const followsSize =
    !isName &&
    /(?:^(?:m|#)?[\d./-]+(?:mm|cm|m|in|ft|["”″'])?|^(?:mm|cm|in|inch|od|id|dia\.?))$/i.test(previous);
  const isSetApart =
    /^[x×]\d/i.test(matched) && /\d(?:mm|ml|m|["”″]) $| [x×] \S+ $/i.test(before) && after === "";
  if (followsSize && !THREAD_AND_LENGTH.test(before) && !isSetApart) return null;
  if (/^ ?[x×] ?\d/i.test(after) || !looksLikeCount(number) || (!unit && HAS_FRACTION.test(number)))
    return null;
  return isMeasure(unit) ? { strength: STRENGTH.measure } : MARKED;
}

function judgeLeadingNumber({ number, after }: Found): Verdict {
  const isGrade = /^(?:30[34]|316|410)$/.test(number) && /^ (?:ss|s\/s|stainless)\b/i.test(after);
  const isBearing =
    /^6\d{2,3}$/.test(number) &&
    /^ (?:(?:ball )?bearing(?!s)|2rs|zz|2z)|^ bearings/i.test(after) &&
    !/^6[05]0$/.test(number);
  if (AFTER_A_SIZE.test(after) || /^ ?[x×] ?\d/i.test(after) || /^ ?a(?: |$)/i.test(after)) return null;
  if (isGrade || isBearing || /^0\d/.test(number) || HAS_FRACTION.test(number)) return null;
  if (!looksLikeCount(number)) return number.length === 4 && isPartNumber(after.trim()) ? BARE : null;
  const mayBeMixedFraction = Number(number) <= 6 && /^ \d{1,2}\/\d{1,2}(?![\d-])/.test(after);
  return mayBeMixedFraction ? UNCLEAR : BARE;
}

function judgeTrailingNumber({ number, before, matched }: Found, listEndsInCounts: boolean): Verdict {
  const name = before.trim();
  if (/[x×] ?$/i.test(before) && /(?:^|[\d ])[x×]$/i.test(name)) return null;
  if (/^0\d/.test(number) || HAS_FRACTION.test(number) || BEFORE_A_SIZE.test(name)) return null;
  const followsPartNumber = isPartNumber(name.split(" ").at(-1) ?? "");
  if (!looksLikeCount(number) && !(followsPartNumber && number.length === 4)) return null;
  if (followsPartNumber) return BARE;
  const isGradeOrBearing =
    /^(?:30[34]|316)$/.test(number) || (/^6\d[1-9]$/.test(number) && /bearing/i.test(name));
  if (isGradeOrBearing || (/^,\d/.test(matched) && /,|\d$/.test(name))) return null;
  return /^ \d/.test(matched) && !listEndsInCounts ? null : BARE;
}

const N = `(?<number>${NUMBER})`;
const U = `(?<unit>${UNIT})`;

const RULES: [RegExp, (found: Found, listEndsInCounts: boolean) => Verdict][] = [
  [
    pattern(
      String.raw`${WORD_START}${LABEL}\b\.?(?: (?:required|needed|req'?d|of|is))?(?: ?[:=] ?| - | {0,3})(?:x ?)?(?<number>-?${NUMBER}(?:${OTHER_NUMBERS}(?=$|[,)]| ${UNIT}))?)(?: ?${U})?${WORD_END}`,
    ),
    (found) =>
      /\b(?:pack|box|bag|case|min|minimum|stock)\.? $/i.test(found.before) &&
      !/\b(?:junction|gear|tool) box $/i.test(found.before)
        ? null
        : { strength: STRENGTH.labelled, unit: namesTheItem(found) ? "" : found.unit },
  ],
  [
    pattern(String.raw`${WORD_START}${LABEL}(?<number>${DIGITS})${WORD_END}`),
    () => ({ strength: STRENGTH.labelled }),
  ],
  [
    pattern(
      String.raw`${WORD_START}${N} ?(?:qty|required|needed|req'?d)\b(?![.:]? ?[:=]? ?\d+(?: ?${UNIT})?$)`,
    ),
    ({ before, number }) =>
      BEFORE_A_SIZE.test(before) || !looksLikeCount(number) ? null : before ? BARE : MARKED,
  ],
  [
    pattern(String.raw`${WORD_START}(?<number>${DIGITS}${OTHER_NUMBERS}) ?(?:${U}|[x×](?= \p{L})|of\b)`),
    ({ number, before }) =>
      /^\d+ - \d+$/.test(number) || /^0/.test(number) || /[x×] ?$/i.test(before) || /\d [-–] \d/.test(number)
        ? null
        : CONTRADICTORY,
  ],
  [
    pattern(String.raw`^(?<number>-?${NUMBER}) ?[x×*](?: +|(?=\p{Lu}[\p{L}\d-]{3}|\d))(?:${U}(?= of))?`),
    judgeLeadingTimes,
  ],
  [
    pattern(
      String.raw`${WORD_START}(?<number>-?(?:${NUMBER}|${DIGITS}k(?= )|(?:half )?an?(?= )|half(?= doz))) {0,3}${U}`,
    ),
    judgeUnit,
  ],
  [pattern(String.raw`^${N} (?:to|or) ${NUMBER}(?= )`), () => CONTRADICTORY],
  [pattern(String.raw`(?<= )(?:we |i )?(?:need|want|require) ${N}(?: ?${U})?$`), () => MARKED],
  [pattern(String.raw`^${N} (?:of|@)(?= )`), ({ number }) => (/^0\d/.test(number) ? null : MARKED)],
  [pattern(String.raw`${WORD_START}[x×*] ?${N}(?: ?${U})?${WORD_END}`), judgeTrailingTimes],
  [pattern(String.raw`(?<=[ (])(?<number>${DIGITS}) ?[x×](?=$|[),])`), () => MARKED],
  [
    pattern(String.raw`(?<=^| )[(\[]${N}[)\]]`),
    ({ before, after, number }) =>
      !looksLikeCount(number) ? null : before === "" ? MARKED : after === "" ? BARE : UNCLEAR,
  ],
  [
    pattern(String.raw`(?<= )${U} {1,3}${N}$`),
    ({ unit, before }) =>
      /^(?:ea|each|pcs?|pr|bx|cs|pk|dz)\.?$/i.test(unit) || before.endsWith("  ")
        ? /^pk/i.test(unit) && !before.endsWith("  ")
          ? null
          : MARKED
        : null,
  ],
  [pattern(String.raw`^(?<number>-?${NUMBER})(?= |:|,(?!\d)|;)`), judgeLeadingNumber],
  [pattern(String.raw`(?: [-–—] |[–—] ?|[,:;=|] |[,;=|]|(?<=\p{L}):| {1,3})${N}$`), judgeTrailingNumber],
];

/** Every reading of `text` as a quantity. Single spaces and double spaces differ: two set a column apart. */
export function quantityCandidates(text: string, listEndsInCounts: boolean): Candidate[] {
  return RULES.flatMap(([rule, judge]) =>
    [...text.matchAll(rule)].flatMap(({ 0: matched, index: start, groups }) => {
      const { number = "", unit = "" } = groups ?? {};
      const end = start + matched.length;
      const found = { number, unit, matched, before: text.slice(0, start), after: text.slice(end) };
      const verdict = judge(found, listEndsInCounts);
      if (!verdict) return [];
      const isUnclear = verdict.isUnclear || number.includes(UNSURE_GROUP);
      const written = isUnclear ? null : `${number} ${verdict.unit ?? unit}`.trim();
      return {
        start,
        end: verdict.unit === "" ? end - unit.length : end,
        written,
        strength: verdict.strength,
      };
    }),
  );
}
