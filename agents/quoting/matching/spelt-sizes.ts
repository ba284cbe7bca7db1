import { NUMBER_WORDS } from "@/lib/domain/number-words";
import { unitOf } from "./measure-units";

const PARTS: Record<string, number> = { half: 2, quarter: 4, eighth: 8, sixteenth: 16 };
const WHOLE = `(?:${[...NUMBER_WORDS.english.keys()].join("|")})`;
const PART = `(${Object.keys(PARTS).join("|")})s?`;

const MIXED = new RegExp(
  String.raw`\b(?:(${WHOLE}|\d)[ -])?(?:(?:an )?(inch)(?:es)?[ -])?and[ -](a|${WHOLE})[ -]${PART}\b(?:[ -](inch))?`,
  "gi",
);
const FRACTION = new RegExp(String.raw`\b(?:(${WHOLE})[ -])?${PART}\b(?![ -](?:mask|face))`, "gi");
const COUNT = new RegExp(
  String.raw`\b(?:(${WHOLE})(?:(?<=ty)[ -](${WHOLE}))?|(single|double|triple))\b(?=[ -]?(\p{L}*))`,
  "giu",
);
const HAS_ANY = new RegExp(String.raw`\b(?:${WHOLE}|${PART}|single|double|triple)\b`, "i");

const valueOf = (word = "") => NUMBER_WORDS.english.get(word.toLowerCase()) ?? (Number(word) || 1);
const fraction = (count: string | undefined, part: string) =>
  `${valueOf(count)}/${PARTS[part.toLowerCase()]}`;

/** Sizes as people say them, in figures: "inch and a half" is `1-1/2 inch`, and "single pole" `1 pole`. */
export function withSizesInFigures(text: string): string {
  if (!HAS_ANY.test(text)) return text;
  return text
    .replace(MIXED, (said, whole?: string, inch?: string, count?: string, part = "", inchAfter?: string) =>
      (whole ?? inch)
        ? `${valueOf(whole)}-${fraction(count, part)}${(inch ?? inchAfter) ? " inch" : ""}`
        : said,
    )
    .replace(FRACTION, (_, count: string | undefined, part: string) => fraction(count, part))
    .replace(COUNT, (said, first?: string, second?: string, times?: string, next = "") => {
      if (!times) return String(valueOf(first) + (second ? valueOf(second) : 0));
      return next.length > 2 && unitOf(next)
        ? String("sdt".indexOf(times.charAt(0).toLowerCase()) + 1)
        : said;
    });
}
