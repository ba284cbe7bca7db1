import { useSearchParams } from "next/navigation";

/** Empty values leave the address. The router follows `replaceState` without asking the server. */
function update(changes: Record<string, string>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history.replaceState(null, "", url);
}

/** State that survives a reload and can be linked to. It needs a Suspense boundary above it. */
export function useUrlState(): [Partial<Record<string, string>>, typeof update] {
  return [Object.fromEntries(useSearchParams()), update];
}
