import { useQuery } from "@tanstack/react-query";
import { floorsQuery } from "@/components/simulators/floors/floors-reveal";
import { useFormat } from "@/components/ui/use-format";
import type { Walkthrough } from "@/lib/demo/walkthrough/contract";
import { isAtOrPast } from "@/lib/demo/walkthrough/cues";
import { negotiationOf, type Story } from "@/lib/demo/walkthrough/facts";
import { insightsQuery } from "@/lib/queries/insights";
import { quoteEventsQuery, quoteQuery } from "@/lib/queries/quotes";
import { counterQuery, estimatesQuery } from "./queries";

/** Null until there is a quote. `failed` is any part that could not be loaded. */
export function useStory({ quoteId, reached, sentence, workload }: Walkthrough) {
  const id = quoteId ?? "";
  const quote = useQuery({ ...quoteQuery(id), enabled: quoteId !== null });
  const { data: events = [] } = useQuery(quoteEventsQuery(id));
  const estimates = useQuery(estimatesQuery(quote.data));
  const counter = useQuery(counterQuery(quote.data, sentence));
  const negotiation = quote.data && negotiationOf(quote.data);
  // These two are loaded a step ahead.
  const floors = useQuery({
    ...floorsQuery(negotiation?.taskId ?? ""),
    enabled:
      isAtOrPast(reached, "order") && negotiation?.status === "completed" && negotiation.award !== null,
  });
  const insights = useQuery({ ...insightsQuery, enabled: isAtOrPast(reached, "floors") });
  const format = useFormat(quote.data?.currency);

  const story: Story | null = quote.data
    ? {
        quote: quote.data,
        events,
        estimates: estimates.data,
        counter: counter.data,
        floors: floors.data,
        insights: insights.data,
        workload,
        format,
      }
    : null;
  const failed = [quote, estimates, counter, floors, insights].find(({ error }) => error);
  return { story, failed };
}
