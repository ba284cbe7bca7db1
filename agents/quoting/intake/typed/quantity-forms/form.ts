import { canonicalUnit, MEASURES, UNIT_SPELLINGS } from "@/lib/domain/units";
import { anyOf } from "../../item-words";
import { NUMBER_WORDS } from "../../read-quantity";

/** How plainly the words say "this many", weakest first. */
export const STRENGTH = { doubtful: 0, measure: 1, bare: 2, marked: 3, labelled: 4 };

/** What a form's pattern matched, and the rest of the line on either side. */
export type Found = {
  number: string;
  unit: string;
  matched: string;
  before: string;
  after: string;
  listEndsInCounts: boolean;
};

/** Null where the words are no quantity. `unit` replaces the matched one. */
export type Verdict = { strength: number; isUnclear?: boolean; unit?: string } | null;

export const LABELLED = { strength: STRENGTH.labelled };
export const MARKED = { strength: STRENGTH.marked };
export const BARE = { strength: STRENGTH.bare };
export const MEASURE = { strength: STRENGTH.measure };
/** Gives way to any other quantity on the line. Alone, it makes a question. */
export const UNCLEAR = { strength: STRENGTH.doubtful, isUnclear: true };
/** Makes a question whatever else is on the line. */
export const CONTRADICTORY = { strength: STRENGTH.labelled, isUnclear: true };

/** One way of writing a quantity: a pattern that finds it, and a judge that looks at its surroundings. */
export const form = (source: string, judge: (found: Found) => Verdict) => ({
  pattern: new RegExp(source, "giu"),
  judge,
});

export const DIGITS = String.raw`\d(?:\d|[.,'’\u202f\u00a0](?=\d)){0,20}`;
export const ANY_NUMBER = `(?:${NUMBER_WORDS}|${DIGITS})`;
export const ANY_UNIT = String.raw`(?:${UNIT_SPELLINGS.toSorted((a, b) => b.length - a.length).join("|")})(?![\p{L}\d]|-[\p{L}\d])\.?`;
export const NUMBER = `(?<number>${ANY_NUMBER})`;
export const UNIT = `(?<unit>${ANY_UNIT})`;
export const WORD_START = String.raw`(?<=^|[ (\[:;=~–—]|\D,)`;
export const WORD_END = String.raw`(?=$|[ )\];:]|[,.](?!\d))`;
export const LABEL = anyOf("qty qnty quantity quanity quantities menge anzahl qté quantité cantidad");
export const QUANTITY_START = String.raw`(?:${ANY_NUMBER}|\(\d|[x×] ?\d|(?:half )?an? ${ANY_UNIT}|${LABEL}\b)`;

export const hasLeadingZero = (number: string) => /^0\d/.test(number);
export const hasFraction = (number: string) => /[.,]\d\d?$/.test(number);
export const isMeasure = (unit: string) => MEASURES.has(canonicalUnit(unit));
