import { loadBuyerView } from "@/agents/quoting/commands/answer-offer";
import { openRoute } from "@/lib/server/route";

export const GET = openRoute<{ token: string }>(({ params }) => loadBuyerView(params.token));
