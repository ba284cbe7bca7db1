import { A2A_AGENTS } from "@/app/agents";
import { siteOf } from "@/lib/accounts/oauth/site";
import { API_AUDIENCE, SCOPES } from "@/lib/accounts/tokens";
import { config } from "@/lib/config/config";
import { ProblemError } from "@/lib/platform/http/errors";
import { ANY_ORIGIN, openRoute } from "@/lib/server/route";

const RESOURCES = [
  { name: "Quotewire", audience: API_AUDIENCE },
  ...config.systems,
  ...A2A_AGENTS.map(({ card, path }) => ({ name: card.name, audience: path })),
];

/** RFC 9728. Only the desk's MCP server names the authorization server, whose tokens are good nowhere else. */
export const GET = openRoute<{ path: string[] }>(({ request, params }) => {
  const resource = RESOURCES.find(({ audience }) => audience === `/${params.path.join("/")}`);
  if (!resource) throw new ProblemError("not_found", "There is no such protected resource.");
  const site = siteOf(request.headers);
  return {
    resource: site + resource.audience,
    resource_name: resource.name,
    authorization_servers: resource === config.deskTool ? [site] : undefined,
    scopes_supported: SCOPES,
    bearer_methods_supported: ["header"],
  };
}, ANY_ORIGIN);
export const OPTIONS = GET;
