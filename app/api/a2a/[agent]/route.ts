import { agentNamed } from "@/app/agents";
import { openRoute } from "@/lib/server/route";

export const POST = openRoute<{ agent: string }>(({ request, params }) =>
  agentNamed(params.agent).serve(request),
);
