import type { Settings } from "@/lib/contracts/workspace";
import { Decimal, minorUnitPlaces, shownMargin } from "./money";

export type Conventions = { locale: string; currency: string };

const isNumeral = (value: string): value is `${number}` => Number.isFinite(Number(value));

/** The currency's places, or more where the value has more. A fraction has at least two, as in ¥3.50. */
export function shownPlaces(value: string, currency: string): number {
  const places = new Decimal(value).decimalPlaces();
  return Math.max(minorUnitPlaces(currency), places === 1 ? 2 : places);
}

/** Never rounds. Intl reads the string exactly, without a float between. */
export function formatMoney(value: string, { locale, currency }: Conventions): string {
  if (!isNumeral(value)) throw new RangeError(`Not a decimal: ${value}`);
  const places = shownPlaces(value, currency);
  return new Intl.NumberFormat(locale, {
    style: "currency",
    currency,
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  }).format(value);
}

export function formatQuantity(quantity: number, { locale }: Pick<Conventions, "locale">): string {
  return new Intl.NumberFormat(locale, { maximumFractionDigits: 6 }).format(quantity);
}

/** "1 line", "2,000 lines". */
export function formatCount(count: number, noun: string, conventions: Pick<Conventions, "locale">): string {
  return `${formatQuantity(count, conventions)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A whole percentage, rounded down, so that only all of it reads as 100%. */
export function formatShare(part: number, whole: number, { locale }: Pick<Conventions, "locale">): string {
  return new Intl.NumberFormat(locale, { style: "percent" }).format(Math.floor((100 * part) / whole) / 100);
}

const DURATION_UNITS = [
  ["d", 86_400],
  ["h", 3600],
  ["min", 60],
] as const;

/** "0.8 s", "17 s", "4.5 min". */
export function formatDuration(seconds: number, { locale }: Pick<Conventions, "locale">): string {
  const [unit, size] = DURATION_UNITS.find(([, length]) => seconds >= length) ?? ["s", 1];
  return `${new Intl.NumberFormat(locale, { maximumSignificantDigits: 2 }).format(seconds / size)} ${unit}`;
}

export function formatPercent(percent: string, { locale }: Pick<Conventions, "locale">): string {
  const fraction = new Decimal(percent).div(100).toNumber();
  return new Intl.NumberFormat(locale, { style: "percent", minimumFractionDigits: 1 }).format(fraction);
}

/** A percentage that somebody set, with the decimals that they gave it. */
export function formatRate(percent: number, conventions: Pick<Conventions, "locale">): string {
  return `${formatQuantity(percent, conventions)}%`;
}

export function formatDate(date: string, { locale }: Pick<Conventions, "locale">): string {
  return new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" }).format(Date.parse(date));
}

export function formatIn(settings: Settings, currency = settings.currency) {
  const { locale, timeZone } = settings;
  return {
    locale,
    timeZone,
    money: (value: string) => formatMoney(value, { locale, currency }),
    quantity: (value: number) => formatQuantity(value, settings),
    percent: (value: string) => formatPercent(value, settings),
    margin: (value: string) => formatPercent(shownMargin(value), settings),
    date: (value: string) => formatDate(value, settings),
    instant: (value: string) =>
      new Date(value).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short", timeZone }),
    count: (value: number, noun: string) => formatCount(value, noun, settings),
  };
}
export type Format = ReturnType<typeof formatIn>;

export type DecimalMark = "." | ",";

const MARK_BY_LOCALE = new Map<string, DecimalMark>();

export function decimalMarkOf(locale: string): DecimalMark {
  const mark = MARK_BY_LOCALE.get(locale) ?? ((1.5).toLocaleString(locale).includes(",") ? "," : ".");
  MARK_BY_LOCALE.set(locale, mark);
  return mark;
}
