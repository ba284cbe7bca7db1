import { StreamedQuoteEvent } from "@/lib/contracts/events";
import { pauseBeforeRetry, useEventStream } from "@/lib/queries/event-stream";
import { getQueryClient } from "@/lib/queries/query-client";
import { eventsPath, QUOTE_LISTS, quoteEventsQuery, quoteQuery } from "@/lib/queries/quotes";

/** While the agent works on a larger quote, the query's own interval fetches it, and not each commit. */
const MOST_LINES_FOLLOWED = 500;

function isBehind(id: string): boolean {
  const quote = getQueryClient().getQueryData(quoteQuery(id).queryKey);
  const events = getQueryClient().getQueryData(quoteEventsQuery(id).queryKey) ?? [];
  const isWorking = events.findLast((event) => event.type === "status")?.status === "working";
  if (isWorking && quote?.status === "working" && quote.lines.length > MOST_LINES_FOLLOWED) return false;
  return (quote?.version ?? 0) < (events.findLast((event) => event.type === "changed")?.version ?? 0);
}

/** Fetches until the quote is as new as its events say. However many arrive, one request is under way. */
async function catchUp(id: string, signal: AbortSignal): Promise<void> {
  while (isBehind(id) && !signal.aborted) {
    await getQueryClient()
      .fetchQuery({ ...quoteQuery(id), staleTime: 0 })
      .catch(pauseBeforeRetry);
  }
}

/** The quote's events, which also keep the cached quote and the lists up to date. */
export function useQuoteEvents(id: string) {
  return useEventStream(eventsPath(id), StreamedQuoteEvent, (batch, signal, hasGap) => {
    // What was skipped may have announced a change.
    if (hasGap) void getQueryClient().invalidateQueries(quoteQuery(id));
    if (hasGap || batch.some(({ type }) => type === "status"))
      void getQueryClient().invalidateQueries({ queryKey: QUOTE_LISTS });
    void catchUp(id, signal);
  });
}
