import { IsoDate } from "@/lib/contracts/values";
import { addDays } from "@/lib/domain/calendar";

const NUMERIC = /^(\d{1,2})[./-](\d{1,2})[./-](\d{4}|\d\d)$/;
/** A spreadsheet counts days from here, and saves the count when a cell has lost its format. */
const DAY_ZERO = "1899-12-30";

/** Writes a column's dates as ISO dates where it can. One "15/03/2027" shows the order of day and month for all. */
export function settleDates(cells: string[]): string[] {
  const dates = cells.map((cell) => NUMERIC.exec(cell));
  const [isDayFirst, isMonthFirst] = [1, 2].map((part) => dates.some((date) => Number(date?.[part]) > 12));
  return cells.map((cell, index) => {
    if (/^[45]\d{4}$/.test(cell)) return addDays(DAY_ZERO, Number(cell));
    const [, first = "", second = "", year] = dates[index] ?? [];
    if (!year || isDayFirst === isMonthFirst) return cell;
    const [month, day] = isDayFirst ? [second, first] : [first, second];
    const date = `${year.padStart(4, "20")}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
    return IsoDate.safeParse(date).data ?? cell;
  });
}
