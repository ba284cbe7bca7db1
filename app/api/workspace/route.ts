import { WorkspaceBody } from "@/lib/contracts/workspace";
import { readJson } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";
import { sessionOf } from "@/lib/server/session";
import { updateWorkspace } from "@/lib/server/workspaces";

export const PATCH = deskRoute(async ({ request, caller }) => {
  const workspace = await updateWorkspace(caller.workspace.id, await readJson(request, WorkspaceBody));
  return sessionOf({ workspace, role: caller.role });
});
