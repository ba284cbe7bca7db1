import { useQuery } from "@tanstack/react-query";
import { useStartQuote } from "@/components/request/use-start-quote";
import { useUrlState } from "@/components/ui/use-url-state";
import { getQueryClient } from "@/lib/queries/query-client";
import { quoteEventsQuery, quoteQuery } from "@/lib/queries/quotes";

/** The quote that this page started. Its id is in the address, so it outlasts a reload. `useStanding` keeps it live. */
export function useRun() {
  const [{ quote: id = "" }] = useUrlState();
  const { data: quote } = useQuery({ ...quoteQuery(id), enabled: id !== "" });
  const { data: events = [] } = useQuery(quoteEventsQuery(id));
  return { quote, events };
}

/** Starts a quote without leaving the page. */
export function useStartRun(onStarted?: () => void) {
  const [, setUrlState] = useUrlState();
  return useStartQuote(async (id) => {
    await getQueryClient().prefetchQuery(quoteQuery(id));
    setUrlState({ quote: id });
    onStarted?.();
  });
}
