import { AFTER_A_SIZE, BEFORE_A_SIZE } from "../item-words";
import { BARE_FORMS } from "./quantity-forms/bare";
import { ANY_UNIT } from "./quantity-forms/form";
import { TIMES_FORMS } from "./quantity-forms/times";
import { WORDED_FORMS } from "./quantity-forms/worded";

const FORMS = [...WORDED_FORMS, ...TIMES_FORMS, ...BARE_FORMS];

/** Words that may be the line's quantity. `written` is null where they cannot be taken at face value. */
export type Candidate = { start: number; end: number; written: string | null; strength: number };

/** Stand for the space in "1 500" where it is surely, or only perhaps, a thousands mark. */
const [SURE_GROUP, UNSURE_GROUP] = ["\u202f", "\u00a0"];

const COUNT_FOLLOWS = new RegExp(`^ ?(?:$|[x×] |of |${ANY_UNIT})`, "iu");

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

/** Every reading of `text` as a quantity. Single spaces and double spaces differ: two set a column apart. */
export function quantityCandidates(text: string, listEndsInCounts: boolean): Candidate[] {
  return FORMS.flatMap(({ pattern, judge }) =>
    [...text.matchAll(pattern)].flatMap(({ 0: matched, index: start, groups }) => {
      const { number = "", unit = "" } = groups ?? {};
      const end = start + matched.length;
      const found = {
        number,
        unit,
        matched,
        before: text.slice(0, start),
        after: text.slice(end),
        listEndsInCounts,
      };
      const verdict = judge(found);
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
