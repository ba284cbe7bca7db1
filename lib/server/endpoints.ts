import { z } from "zod";
import { authenticate, Caller, callerOfToken, resourceMetadataUrl } from "@/lib/accounts/auth";
import { requireRoom, sizeOf } from "@/lib/accounts/storage";
import { keepWorkspace } from "@/lib/accounts/workspaces";
import { config } from "@/lib/config/config";
import { MEGABYTE } from "@/lib/config/limits";
import { enforceRatePerMinute } from "@/lib/config/rate-limit";
import type { Host } from "@/lib/platform/http/host";
import * as mcp from "@/lib/platform/mcp/server";
import type { ToolContract } from "@/lib/platform/mcp/tool";
import { readJson } from "./body";
import { sign } from "./sign";

/** Who may call this server's MCP and A2A endpoints, and how much. */
export const host: Host<Caller> = {
  Caller,
  authenticate,
  callerOfToken,
  resourceMetadataUrl,
  readJson: (request) => readJson(request, z.unknown()),
  sign,
  maxBodyBytes: config.limits.MAX_REQUEST_MB * MEGABYTE,
  isBehindProxy: config.trustedProxies.length > 0,
  async limitMessages({ workspace, isAgent }) {
    await enforceRatePerMinute("MAX_AGENT_MESSAGES_PER_MINUTE", workspace.id, "A2A messages");
    if (!isAgent) await keepWorkspace(workspace);
  },
};

export type ToolContext = mcp.ToolContext<Caller>;
export type Tool = mcp.Tool<Caller>;
export type Gate = mcp.Gate<Caller>;

export function implement<Input extends z.ZodObject, Output extends z.ZodObject>(
  contract: ToolContract<Input, Output>,
  run: (input: z.output<Input>, context: ToolContext) => Promise<z.input<Output>>,
): Tool {
  return { contract, run };
}

/** As in `deskRoute`, a tool that writes keeps its caller's workspace, and needs room unless it has rules of its own. */
export function createMcpEndpoint(endpoint: mcp.Endpoint<Caller> & { hasOwnStorageRules?: boolean }) {
  const tools = endpoint.tools.map((tool): Tool => ({
    ...tool,
    async run(input, context) {
      if (tool.contract.effect !== "read" && !context.isAgent) {
        await keepWorkspace(context.workspace);
        if (!endpoint.hasOwnStorageRules) await requireRoom(context.workspace.id, sizeOf(input));
      }
      return tool.run(input, context);
    },
  }));
  return mcp.serveTools(host, { ...endpoint, tools });
}
