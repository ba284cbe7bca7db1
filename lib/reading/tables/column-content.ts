import type { DecimalMark } from "@/lib/domain/format";
import { isKnownUnit } from "@/lib/domain/units";
import { parseNumber } from "../files/numbers";
import { isPartNumber, looksLikeCount } from "../item-words";
import { readQuantity } from "../read-quantity";

const DESIGNATORS = /^(?:[A-Z]{1,4}\$?\d{1,3}[A-Z]?(?:[,; -]+|$))+$/;
const SAMPLE_CELLS = 200;
const MONEY = /[$€£¥]|\b(?:usd|eur|gbp)\b/i;

export const isPlaceholder = (cell: string) => /^(?:[-–—?~/]*|n\/?a|none)$/i.test(cell);
export const isLink = (cell: string) => /^(?:https?:|www\.)/i.test(cell);
export const withoutCurrency = (cell: string) => (cell.length > 40 ? cell : cell.replace(MONEY, "").trim());

/** A bare number or a price. */
export const numberIn = (cell: string) => {
  const number = parseNumber(withoutCurrency(cell), ".");
  return number === null ? null : Number(number);
};

/** Every number in a text, without its sign. */
export const figuresIn = (text: string, mark: DecimalMark) =>
  (
    text.match(/(?:\d{1,3}(?:[ '’]\d{3})+(?!\d)|\d+|(?<![\p{L}.])(?=\.\d))(?:[.,]\d+)*(?:e[+-]\d+)?/giu) ?? []
  ).map((figure) => Number(/e/i.test(figure) ? figure.replace(",", ".") : (parseNumber(figure, mark) ?? 0)));

/** A price or an amount in any currency, such as "CHF 1'200.50" or "32.00 / 100". */
export const amountIn = (cell: string, mark: DecimalMark) =>
  /^\D{0,5}\d[\d.,'’ ]*(?:e[+-]\d+)?\D{0,6}(?:(?:\/|per) ?[\w ]{1,9})?$/i.test(cell.slice(0, 41))
    ? (figuresIn(cell, mark)[0] ?? null)
    : null;

function isCount(cell: string): boolean {
  if (/^0\d{2}/.test(cell)) return false;
  const written = readQuantity(cell, "en", ".");
  if (!written) return false;
  return written.unit
    ? isKnownUnit(written.unit)
    : !/[.,]\d\d?$|\.\d{4}/.test(cell.replace(/[.,]0$/, "")) && (looksLikeCount(cell) || cell.length < 4);
}

/** Line numbers go up by one or by ten, with room for a few deleted rows. */
function isSequence(cells: string[]): boolean {
  const numbers = cells.filter((cell) => /^\d{1,6}(?:\.0?)?$/.test(cell)).map(Number);
  const [first = 0] = numbers;
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] ?? 0));
  const step = first >= 10 && steps[0] === 10 ? 10 : 1;
  if (numbers.length < cells.length * 0.6 || (first > step && numbers.length < 4)) return false;
  return numbers.length > 0 && steps.filter((each) => each === step).length >= steps.length * 0.7;
}

/** Line numbers with gaps or sub-lines: 1, 2, 4 or 1, 1.1, 2. Without a header that says so, they could be counts. */
function isNumbering(cells: string[]): boolean {
  const numbers = cells.map((cell) => Number(/^(\d{1,3})(?:\.\d{1,2})*\.?$/.exec(cell)?.[1]));
  const step = numbers.every((number) => number % 10 === 0) ? 10 : 1;
  return numbers.every((number, index) => {
    const rise = number - (numbers[index - 1] ?? 0);
    return rise >= 0 && rise <= 3 * step && cells[index] !== cells[index - 1];
  });
}

/** Each share is of the column's filled cells. */
export function describeContent(column: string[]) {
  const filled = column.filter(Boolean);
  const cells = filled.slice(0, SAMPLE_CELLS);
  const share = (test: (cell: string) => boolean) =>
    cells.filter((cell) => test(cell.slice(0, 80))).length / Math.max(1, cells.length);
  return {
    filled: filled.length,
    isSequence: isSequence(cells),
    isNumbering: isNumbering(cells),
    numbers: share((cell) => numberIn(cell) !== null),
    quantities: share((cell) => /^[~x(]?[.,]?\d/i.test(cell) || readQuantity(cell, "en") !== null),
    counts: share(isCount),
    money: share((cell) => MONEY.test(cell) && numberIn(cell) !== null),
    cents: share((cell) => /\d[.,](?!00)\d\d$/.test(cell)),
    units: share(isKnownUnit),
    links: share(isLink),
    designators: share((cell) => !/^M\d+$/.test(cell) && DESIGNATORS.test(cell)),
    // An ERP pads its line numbers: 00010, 00020.
    codes:
      isSequence(cells) && Number(cells[0]) === 10
        ? 0
        : share((cell) => (isPartNumber(cell) && !/^\d+\.\d+$/.test(cell)) || /^\d{4,}$/.test(cell)),
    words: share((cell) => /\p{L}{2}/u.test(cell) && !isLink(cell)),
  };
}
export type Content = ReturnType<typeof describeContent>;
