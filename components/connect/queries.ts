import { queryOptions } from "@tanstack/react-query";
import { z } from "zod";
import { ApproveAppReply, ConnectedAppsReply, RevokedReply } from "@/lib/contracts/accounts";
import { ServersReply } from "@/lib/contracts/servers";
import { getQueryClient } from "@/lib/queries/query-client";
import { request } from "@/lib/queries/request";
import { deskRequest } from "@/lib/queries/session";

export const CARD_PATH = "/.well-known/agent-card.json";

/** The fields that the page shows by name. The rest are kept, to be shown as JSON. */
export const Card = z.looseObject({
  name: z.string(),
  description: z.string(),
  supportedInterfaces: z.tuple(
    [z.looseObject({ url: z.url(), protocolBinding: z.string(), protocolVersion: z.string() })],
    z.unknown(),
  ),
  skills: z.array(
    z.looseObject({
      id: z.string(),
      name: z.string(),
      description: z.string(),
      examples: z.array(z.string()).default([]),
    }),
  ),
});
export type Card = z.infer<typeof Card>;

export const serversQuery = queryOptions({
  queryKey: ["servers"],
  queryFn: async () => (await deskRequest("/api/servers", ServersReply)).servers,
  refetchOnWindowFocus: false,
});

export const cardQuery = queryOptions({ queryKey: ["agent-card"], queryFn: () => request(CARD_PATH, Card) });

export const connectedAppsQuery = queryOptions({
  queryKey: ["accounts", "connected-apps"],
  queryFn: async () => (await deskRequest("/api/connected-apps", ConnectedAppsReply)).apps,
  // An app is approved in another tab.
  refetchOnWindowFocus: "always",
});

export const approveApp = (query: string) =>
  deskRequest("/api/connected-apps", ApproveAppReply, { method: "POST", body: { query } });

async function revoke(path: string): Promise<void> {
  await deskRequest(path, RevokedReply, { method: "DELETE" });
  await getQueryClient().invalidateQueries(connectedAppsQuery);
}

export const revokeApp = (id: string) => revoke(`/api/connected-apps/${id}`);
export const revokeTokensAndApps = () => revoke("/api/tokens");
