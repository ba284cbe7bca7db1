import { plainNumber } from "@/lib/domain/number-words";

type Numbered = { id: string; number: string; customerLine: string | null };

const highest = (values: string[]) =>
  values.reduce((most, value) => Math.max(most, Number(/^L?(\d{1,9})(?!\d)/.exec(value)?.[1] ?? 0)), 0);

/**
 * Numbers the lines that have no number: with the customer's own, else the position. Where that is taken, a line gets
 * the one after the highest.
 */
export function numberLines<Line extends Numbered>(lines: Line[]): Line[] {
  if (lines.every(({ number }) => number)) return lines;
  const taken = new Set(lines.map(({ number }) => plainNumber(number)));
  const offer = (line: Line, number: string | null) => {
    if (line.number || !number || taken.has(plainNumber(number))) return;
    line.number = number;
    taken.add(plainNumber(number));
  };
  for (const line of lines) offer(line, line.customerLine);
  for (const [index, line] of lines.entries()) if (!line.customerLine) offer(line, String(index + 1));
  let last = highest([...taken]);
  for (const line of lines) while (!line.number) offer(line, String(++last));
  return lines;
}

/** For a line that joins a quote. It passes over the numbers of the newest lines, if those were dropped. */
export function nextNumber(lines: Numbered[], lineCounter: number, customerLine: string | null): string {
  const numbers = lines.map(({ number }) => plainNumber(number));
  if (customerLine && !numbers.includes(plainNumber(customerLine))) return customerLine;
  const dropped = lineCounter - highest(lines.map(({ id }) => id));
  let next = highest(numbers) + dropped + 1;
  while (numbers.includes(String(next))) next++;
  return String(next);
}

/** Line 2's options are 2a, 2b and so on, passing over any that the customer uses. */
export function optionNumber(lines: Numbered[], main: Numbered): string {
  const taken = new Set(lines.map(({ number }) => number.toLowerCase()));
  for (let code = 10; ; code++) {
    const number = main.number + code.toString(36);
    if (!taken.has(number.toLowerCase())) return number;
  }
}
