import { getQueryClient } from "@/lib/queries/query-client";
import { suggestRequest, walkthroughQuery } from "../walkthrough/queries";

/** The request that the presenter has rehearsed, or else one written from the workspace's catalog. */
export async function ownRequest(): Promise<{ text: string; customerId?: string }> {
  const { request } = await getQueryClient().fetchQuery(walkthroughQuery);
  if (!request.isOwn) return suggestRequest();
  return { text: request.text, customerId: request.customerId ?? undefined };
}
