import { loadRefreshed } from "@/agents/quoting/jobs/refresh-list";
import { quoteView } from "@/agents/quoting/views/quote-view";
import { deskRoute } from "@/lib/server/route";
import { commandRoute } from "../quote-routes";

export const GET = deskRoute<{ id: string }>(async ({ params, caller: { workspace } }) =>
  quoteView(await loadRefreshed({ id: params.id, workspaceId: workspace.id }), workspace.settings),
);

export const PATCH = commandRoute;
