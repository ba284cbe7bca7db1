/** The server did not take the request, and may later. */
export const isBusy = (response?: Response) => response?.status === 429 || response?.status === 503;

/** How long a busy server asks to be left alone. Retry-After is seconds or a date, and BigCommerce has two headers of its own. */
export function requestedWaitMs(response?: Response): number {
  if (!response || !isBusy(response)) return 0;
  const after = response.headers.get("retry-after") ?? "";
  const afterMs = Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : Number(after) * 1000;
  const catalogMs = Number(response.headers.get("x-rate-limit-time-reset-ms"));
  // B2B Edition writes the unit too, as in "0.39 s".
  const quotesMs = Number.parseFloat(response.headers.get("x-request-window-resets-after") ?? "") * 1000;
  return Math.max(0, catalogMs || quotesMs || afterMs || 0);
}
