import { getQueryClient } from "@/lib/queries/query-client";
import { suggestRequest, walkthroughQuery } from "../walkthrough/queries";

/** The request that the presenter has rehearsed, or else one written from the workspace's catalog. */
export async function ownRequest(): Promise<string> {
  const { request } = await getQueryClient().fetchQuery(walkthroughQuery);
  return (request.isOwn ? request : await suggestRequest()).text;
}
