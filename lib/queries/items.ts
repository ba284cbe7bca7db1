import { queryOptions } from "@tanstack/react-query";
import { ItemSearchReply } from "@/lib/contracts/catalog";
import type { Quote } from "@/lib/contracts/quote";
import { deskRequest } from "./session";

/** Each search calls the ERP, so one that the next key replaces is never sent. */
const TYPING_PAUSE_MS = 120;

/** Searches the catalog version that the quote was made from. Prices are for its customer. */
export const itemSearchQuery = ({ id: quoteId, customer }: Quote, search: string) =>
  queryOptions({
    queryKey: ["items", quoteId, customer?.id, search],
    async queryFn({ signal }) {
      await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      const query = { quoteId, search };
      return (await deskRequest("/api/catalog/items", ItemSearchReply, { query, signal })).items;
    },
  });
