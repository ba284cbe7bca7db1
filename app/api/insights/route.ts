import { loadInsights } from "@/agents/quoting/views/insights";
import { deskRoute } from "@/lib/server/route";

export const GET = deskRoute(({ caller }) => loadInsights(caller.workspace));
