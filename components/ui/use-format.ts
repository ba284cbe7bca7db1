import { useMemo } from "react";
import { DEFAULT_SETTINGS, type Settings } from "@/lib/contracts/workspace";
import { formatCount, formatDate, formatMoney, formatPercent, formatQuantity } from "@/lib/domain/format";
import { shownMargin } from "@/lib/domain/money";
import { useSession } from "@/lib/queries/session";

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

export const useSettings = () => useSession()?.settings ?? DEFAULT_SETTINGS;

/** Figures and dates in the workspace's locale. A quote keeps the currency that it was made in, so pass that. */
export function useFormat(currency?: string): Format {
  const settings = useSettings();
  return useMemo(() => formatIn(settings, currency), [settings, currency]);
}
