/** Dates are `YYYY-MM-DD` strings, which sort and compare as text. Days are calendar days. */

const DAY_MS = 86_400_000;

export function dateIn(timeZone: string, instant: Date = new Date()): string {
  return new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short" }).format(instant);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** A quote is valid through the whole of its last day, where the distributor is. */
export function isStillValid(lastDay: string, timeZone: string, now: Date = new Date()): boolean {
  return dateIn(timeZone, now) <= lastDay;
}
