import { queryOptions } from "@tanstack/react-query";
import { ScenariosReply } from "@/lib/contracts/commands";
import { request } from "./request";

export const scenariosQuery = queryOptions({
  queryKey: ["scenarios"],
  queryFn: () => request("/api/scenarios", ScenariosReply),
  staleTime: Infinity,
});
