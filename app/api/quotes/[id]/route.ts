import { loadRefreshed } from "@/agents/quoting/jobs/refresh-list";
import { isQueued } from "@/agents/quoting/views/queued";
import { quoteView } from "@/agents/quoting/views/quote-view";
import { deskRoute } from "@/lib/server/route";
import { commandRoute, quoteReply } from "../quote-routes";

export const GET = deskRoute<{ id: string }>(async ({ request, params, caller: { workspace } }) => {
  const quote = await loadRefreshed({ id: params.id, workspaceId: workspace.id });
  const view = quoteView(quote, workspace.settings);
  view.queued = view.status === "working" && (await isQueued(quote));
  return quoteReply(request, view);
});

export const PATCH = commandRoute;
