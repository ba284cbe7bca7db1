import { queryOptions } from "@tanstack/react-query";
import { ItemSearchReply } from "@/lib/contracts/catalog";
import { deskRequest } from "./session";

/** Searches the catalog version that the quote was made from, which never changes. */
export const itemSearchQuery = (quoteId: string, search: string) =>
  queryOptions({
    queryKey: ["items", quoteId, search],
    queryFn: async ({ signal }) =>
      (await deskRequest("/api/catalog/items", ItemSearchReply, { query: { quoteId, search }, signal }))
        .items,
    staleTime: Infinity,
  });
