import { useQuery } from "@tanstack/react-query";
import { useEffect, useState, useSyncExternalStore } from "react";
import { followQuote, quoteEventsQuery } from "@/lib/queries/quote-stream";

function onVisibilityChange(notify: () => void) {
  document.addEventListener("visibilitychange", notify);
  return () => document.removeEventListener("visibilitychange", notify);
}

/** Follows the quote while its tab is visible. A browser allows six connections to a site, across all tabs. */
export function useQuoteEvents(id: string) {
  const visible = useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => false,
  );
  const [connected, setConnected] = useState(true);
  const { data: events = [] } = useQuery(quoteEventsQuery(id));

  useEffect(() => {
    const following = new AbortController();
    if (visible) void followQuote(id, following.signal, setConnected);
    return () => following.abort();
  }, [id, visible]);

  return { events, connected };
}
