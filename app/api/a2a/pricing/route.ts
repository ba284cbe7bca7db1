import { pricingAgent } from "@/agents/pricing/agent";
import { serveAgent } from "@/lib/a2a/endpoint";
import { openRoute } from "@/lib/server/route";

export const POST = openRoute(({ request }) => serveAgent(pricingAgent, request));
