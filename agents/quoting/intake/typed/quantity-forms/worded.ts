import { BEFORE_A_SIZE, isPartNumber, looksLikeCount } from "../../item-words";
import {
  ANY_NUMBER,
  ANY_UNIT,
  BARE,
  CONTRADICTORY,
  DIGITS,
  form,
  hasLeadingZero,
  isMeasure,
  LABEL,
  LABELLED,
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

const MORE_NUMBERS = String.raw`(?: ?(?:[-–/+]|to|or) ?${DIGITS}){1,5}`;

/** The unit is the start of the item's name in "10 set screws", "20 roll pins" and "6 M 8 nuts". */
function namesTheItem({ number, unit, after }: Found): boolean {
  if (/^[ML]$/.test(unit)) return !/^ of /i.test(after) && after !== "";
  const isNoun =
    /^(?:set|kit|tube|sleeve|sheet|roll|reel|spool|coil|drum|can|bottle|pallet|length|unit|foot)$/i.test(
      unit,
    );
  return isNoun && !/^(?:1|one|an?)$/i.test(number) && /^ (?!of )[a-z]+(?: |$)/i.test(after);
}

/** "3 boxes" counts. "100 pack", "100 pcs per bag" and "4.50 each" do not, and "50 ft" may be only a length. */
function judgeUnit(found: Found): Verdict {
  const { number, unit, before, after, matched } = found;
  const isFirst = before === "";
  const isPackCount =
    /^ ?(?:\/|per\b|an? |in (?:a|each) |each\b|(?:pack|box|bag|set|kit)\b(?! \p{L}))/iu.test(after);
  if (namesTheItem(found) || hasLeadingZero(number) || (!isFirst && isPackCount)) return null;
  if (!isFirst && (/^an?$/i.test(number) || BEFORE_A_SIZE.test(before))) return null;
  if (!isFirst && /^(?:no|nr|off)\.?$/i.test(unit) && /^ ?[\p{L}\d]/u.test(after)) return null;
  if (!isFirst && /^(?:ea|each)\.?$/i.test(unit) && /[.,]\d\d$/.test(number)) return null;
  if (/^ {1,3}\d+$/.test(after) && !isFirst && !isMeasure(unit)) return null;
  if (isMeasure(unit)) {
    if (isFirst) return /^ of /i.test(after) ? MARKED : MEASURE;
    if (/(?:[\d"”]|mm|in) ?[x×] ?$/i.test(before) && !isPartNumber(before.split(" ")[0] ?? ""))
      return UNCLEAR;
    return after === "" || /^ of /i.test(after) ? MEASURE : null;
  }
  const isPack = /^(?:pack|pk)\.?$/i.test(unit) && Number(number) >= 10;
  const isKit = /^(?:piece|pc)\.?$/i.test(unit) && /\b(?:set|kit|valve)\b/i.test(before + after);
  if (isPack || isKit) return UNCLEAR;
  if (/\d[x×] ?$|\d [x×] $/i.test(before) && /^\d+ (?:ea|each)$/i.test(matched)) return UNCLEAR;
  return !isFirst && before.endsWith("(") ? BARE : MARKED;
}

function judgeLabel(found: Found): Verdict {
  const isOtherQuantity = /(?<!junction |gear |tool )\b(?:pack|box|bag|case|min|minimum|stock)\.? $/i.test(
    found.before,
  );
  return isOtherQuantity ? null : { ...LABELLED, unit: namesTheItem(found) ? "" : found.unit };
}

function judgeLabelAfter({ number, before }: Found): Verdict {
  if (BEFORE_A_SIZE.test(before) || !looksLikeCount(number)) return null;
  return before === "" ? MARKED : BARE;
}

/** "10-20 pcs" is a range, but the dash in "6204 - 4 ea" only sets the quantity apart. */
function judgeRange({ number, before }: Found): Verdict {
  return /^0|\d [-–] \d/.test(number) || /[x×] ?$/i.test(before) ? null : CONTRADICTORY;
}

function judgeUnitFirst({ unit, before }: Found): Verdict {
  return before.endsWith("  ") || /^(?:ea|each|pcs?|pr|bx|cs|dz)\.?$/i.test(unit) ? MARKED : null;
}

const LABEL_ENDING = String.raw`\b\.?(?: (?:required|needed|req'?d|of|is))?(?: ?[:=] ?| - | {0,3})(?:x ?)?`;
const COUNT_OF_UNITS = String.raw`-?(?:${ANY_NUMBER}|${DIGITS}k(?= )|(?:half )?an?(?= )|half(?= doz))`;

/** Quantities that a word marks: a label or a unit. */
export const WORDED_FORMS = [
  // qty: 4 boxes
  form(
    String.raw`${WORD_START}${LABEL}${LABEL_ENDING}(?<number>-?${ANY_NUMBER}(?:${MORE_NUMBERS}(?=$|[,)]| ${ANY_UNIT}))?)(?: ?${UNIT})?${WORD_END}`,
    judgeLabel,
  ),
  // qty4
  form(`${WORD_START}${LABEL}${NUMBER}${WORD_END}`, () => LABELLED),
  // 4 required
  form(
    String.raw`${WORD_START}${NUMBER} ?(?:qty|required|needed|req'?d)\b(?![.:]? ?[:=]? ?\d+(?: ?${ANY_UNIT})?$)`,
    judgeLabelAfter,
  ),
  // 10-20 pcs
  form(
    String.raw`${WORD_START}(?<number>${DIGITS}${MORE_NUMBERS}) ?(?:${UNIT}|[x×](?= \p{L})|of\b)`,
    judgeRange,
  ),
  // 10 or 20 nuts
  form(`^${NUMBER} (?:to|or|[+]) ${ANY_NUMBER}(?= )`, () => CONTRADICTORY),
  // 3 boxes
  form(`${WORD_START}(?<number>${COUNT_OF_UNITS}) {0,3}${UNIT}`, judgeUnit),
  // nuts, need 12
  form(`(?<= )(?:we |i )?(?:need|want|require) ${NUMBER}(?: ?${UNIT})?$`, () => MARKED),
  // 10 of PB-2210
  form(`^${NUMBER} (?:of|@)(?= )`, ({ number }) => (hasLeadingZero(number) ? null : MARKED)),
  // NUT,HEX,M8  EA  150
  form(`(?<= )${UNIT} {1,3}${NUMBER}$`, judgeUnitFirst),
];
