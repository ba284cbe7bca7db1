import { serveDesk } from "@/agents/quoting/mcp-server/endpoint";
import { withOAuthChallenge } from "@/lib/accounts/oauth/challenge";
import { config } from "@/lib/config/config";
import { openRoute } from "@/lib/server/route";

export const POST = openRoute(
  async ({ request }) => withOAuthChallenge(await serveDesk(request), request),
  config.mcpClientOrigins,
);
export const OPTIONS = POST;
