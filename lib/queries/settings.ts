import { SessionReply, type WorkspaceBody } from "@/lib/contracts/workspace";
import { getQueryClient } from "./query-client";
import { deskRequest, sessionQuery } from "./session";

export async function saveSettings(body: WorkspaceBody): Promise<void> {
  const { session } = await deskRequest("/api/workspace", SessionReply, { method: "PATCH", body });
  await getQueryClient().cancelQueries(sessionQuery);
  getQueryClient().setQueryData(sessionQuery.queryKey, session);
}
