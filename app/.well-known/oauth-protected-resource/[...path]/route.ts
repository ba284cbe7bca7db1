import { config } from "@/lib/server/config";
import { ProblemError } from "@/lib/server/errors";
import { openRoute } from "@/lib/server/route";
import { SCOPES } from "@/lib/server/tokens";

/** RFC 9728. It names no authorization server, since tokens come from POST /api/workspaces. */
export const GET = openRoute<{ path: string[] }>(({ params }) => {
  const system = config.systems.find(({ audience }) => audience === `/${params.path.join("/")}`);
  if (!system) throw new ProblemError("not_found", "There is no such protected resource.");
  return {
    resource: config.publicUrl + system.audience,
    resource_name: system.name,
    scopes_supported: SCOPES,
    bearer_methods_supported: ["header"],
  };
});
