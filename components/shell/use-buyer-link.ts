import { useQuery } from "@tanstack/react-query";
import { useParams } from "next/navigation";
import { deskOverviewQuery, quoteQuery } from "@/lib/queries/quotes";
import { useSession } from "@/lib/queries/session";

/** The link of the quote on screen, or else of the latest quote that has one. */
export function useBuyerLink(): string | undefined {
  const { id = "" } = useParams<{ id?: string }>();
  const session = useSession();
  const current = useQuery({ ...quoteQuery(id), enabled: false, select: (quote) => quote.offer?.buyerUrl });
  const overview = useQuery({ ...deskOverviewQuery, enabled: Boolean(session) });
  return current.data ?? overview.data?.quotes.find((quote) => quote.buyerUrl)?.buyerUrl ?? undefined;
}
