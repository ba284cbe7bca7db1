import type { LedgerRow } from "./rows";

const MOST_NAMED = 5;

/** Numbers that are scattered, like a drawing's find numbers, show nothing by their gaps. */
function missingFrom(run: Set<number>): number[] {
  const numbers = [...run];
  const step = numbers.filter((number) => number % 10 === 0).length > numbers.length / 2 ? 10 : 1;
  const [lowest, highest] = [Math.min(...numbers), Math.max(...numbers)];
  const first = lowest <= 2 * step ? step : Math.ceil(lowest / step) * step;
  const length = Math.floor((highest - first) / step) + 1;
  if (numbers.length < 2 || numbers.length < length * 0.6) return [];
  return Array.from({ length }, (_, index) => first + index * step).filter((number) => !run.has(number));
}

/** Says which line numbers no row was found for. They may go up by one or by ten, and start again in each section. */
export function checkNumbering(ledger: LedgerRow[]): string[] {
  const runs = [new Set<number>()];
  let previous = 0;
  for (const { cells, lineNumber, item } of ledger) {
    // "2.1" and "2a" belong to line 2.
    const written = lineNumber || (item ? "" : (cells.find(Boolean) ?? ""));
    const number = Number(/^#?(\d{1,6})(?!\d| \d)/.exec(written)?.[1]);
    // A heading or a charge may take up the next number. An address may start with any.
    const isNumbered = item || number === previous + 1 || number === previous + 10;
    if (Number.isNaN(number) || !isNumbered) continue;
    if (number < previous && runs.at(-1)?.has(number)) runs.push(new Set());
    if (item || lineNumber || number === previous + 1) runs.at(-1)?.add(number);
    if (item || lineNumber) previous = number;
  }
  const missing = ledger.some(({ item, lineNumber }) => item && lineNumber) ? runs.flatMap(missingFrom) : [];
  if (missing.length === 0) return [];
  const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : "";
  return [
    `The request’s line numbers skip ${missing.slice(0, MOST_NAMED).join(", ")}${more}. A line may be missing.`,
  ];
}
