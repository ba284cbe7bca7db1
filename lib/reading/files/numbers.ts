import type { DecimalMark } from "@/lib/domain/format";
import { Decimal } from "@/lib/domain/money";

const SPELLINGS = {
  ".": /^(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?$/,
  ",": /^(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d*))?$/,
};

function readWith(mark: DecimalMark, text: string): string | null {
  if (text.length > 40 || !/\d/.test(text)) return null;
  const spelling = text.trim().replace(/\s/g, " ");
  const match = SPELLINGS[mark].exec(spelling.replace(/^[-−+]/, ""));
  if (!match) return null;
  const [, whole = "", fraction] = match;
  const digits = whole.replace(/\D/g, "").replace(/^0+/, "") || "0";
  return `${/^[-−]/.test(spelling) ? "-" : ""}${digits}${fraction ? `.${fraction}` : ""}`;
}

/** Whether the text is a number under both marks, and not the same one: "1,234" or "1.234". */
export function isAmbiguousNumber(text: string): boolean {
  const [withPoint, withComma] = [readWith(".", text), readWith(",", text)];
  return withPoint !== null && withComma !== null && withPoint !== withComma;
}

/**
 * "1,234.50", "1.234,50" and "1 234,50" are all "1234.50". `mark` settles only an ambiguous number.
 * Null if the text is not a bare number, or is ambiguous and there is no mark.
 */
export function parseNumber(text: string, mark: DecimalMark | null): string | null {
  if (isAmbiguousNumber(text)) return mark && readWith(mark, text);
  return readWith(".", text) ?? readWith(",", text);
}

/** The mark that the unambiguous numbers among these cells use. Null if none shows one, or they disagree. */
export function findDecimalMark(cells: Iterable<string>): DecimalMark | null {
  let found: DecimalMark | null = null;
  for (const cell of cells) {
    if (!/[.,]\d/.test(cell)) continue;
    const fitsPoint = readWith(".", cell) !== null;
    if (fitsPoint === (readWith(",", cell) !== null)) continue;
    const mark = fitsPoint ? "." : ",";
    if (found && found !== mark) return null;
    found = mark;
  }
  return found;
}

/** The exponent needs its sign, since "6E2" is likelier a part number. */
export const EXPONENTIAL = /^\d{1,3}(?:[.,]\d+)?e[-+]\d\d?$/i;

/** "1.500E+03" is "1500", and "6,25E+01" is "62.5" or "62,5". */
export const withoutExponent = (text: string, mark: DecimalMark) =>
  new Decimal(text.replace(",", ".")).toFixed().replace(".", mark);
