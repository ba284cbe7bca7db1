import { queryOptions } from "@tanstack/react-query";
import { Insights } from "@/lib/contracts/insights";
import { QUOTE_LISTS } from "./quotes";
import { deskRequest } from "./session";

export const insightsQuery = queryOptions({
  queryKey: [...QUOTE_LISTS, "insights"],
  queryFn: () => deskRequest("/api/insights", Insights),
  staleTime: 0,
  refetchInterval: 15_000,
});
