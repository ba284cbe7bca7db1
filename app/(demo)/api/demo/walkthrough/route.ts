import { keepWorkspace } from "@/lib/accounts/workspaces";
import { TypedBody } from "@/lib/demo/walkthrough/contract";
import { loadPlace } from "@/lib/demo/walkthrough/place";
import { db } from "@/lib/platform/db/client";
import { readJson } from "@/lib/server/body";
import { walkthroughRoute } from "./walkthrough-route";

export const GET = walkthroughRoute(({ caller }) => loadPlace(caller.workspace.id));

export const PATCH = walkthroughRoute(async ({ request, caller }) => {
  const data = await readJson(request, TypedBody);
  if (data.sentence || data.workload) await keepWorkspace(caller.workspace);
  const { workspaceId } = await loadPlace(caller.workspace.id);
  return db.walkthrough.update({ where: { workspaceId }, data });
});
