import { connectAgent } from "@/lib/a2a/client";
import { config } from "@/lib/server/config";
import { SCOPES } from "@/lib/server/tokens";
import { tokenFor } from "./credentials";

export async function connectPricingAgent(workspaceId: string, signal: AbortSignal) {
  const agent = config.pricingAgent;
  return connectAgent(agent.url, await tokenFor(agent, workspaceId, SCOPES), signal);
}
