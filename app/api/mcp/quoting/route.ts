import { serveDesk } from "@/agents/quoting/mcp-server";
import { openRoute } from "@/lib/server/route";

export const POST = openRoute(({ request }) => serveDesk(request));
