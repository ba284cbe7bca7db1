import { loadBuyerView } from "@/agents/quoting/views/buyer-view";
import { openRoute } from "@/lib/server/route";

export const GET = openRoute<{ token: string }>(({ params }) => loadBuyerView(params.token));
