import { useMemo } from "react";
import { DEFAULT_SETTINGS } from "@/lib/contracts/workspace";
import { type Format, formatIn } from "@/lib/domain/format";
import { useSession } from "@/lib/queries/session";

export type { Format };

export const useSettings = () => useSession()?.settings ?? DEFAULT_SETTINGS;

/** Figures and dates in the workspace's locale. A quote keeps the currency that it was made in, so pass that. */
export function useFormat(currency?: string): Format {
  const settings = useSettings();
  return useMemo(() => formatIn(settings, currency), [settings, currency]);
}
