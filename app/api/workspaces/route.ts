import { NewWorkspaceBody } from "@/lib/contracts/workspace";
import { sessionCookie, visitorToken } from "@/lib/server/auth";
import { readJson } from "@/lib/server/body";
import { clientAddress } from "@/lib/server/client-address";
import { enforceRatePerMinute } from "@/lib/server/rate-limit";
import { openRoute } from "@/lib/server/route";
import { createWorkspace } from "@/lib/server/workspaces";

export const POST = openRoute(async ({ request }) => {
  const { pace } = await readJson(request, NewWorkspaceBody);
  await enforceRatePerMinute("MAX_WORKSPACES_PER_MINUTE", clientAddress(request), "new workspaces");
  const workspace = await createWorkspace(pace);
  return Response.json(
    { id: workspace.id, token: await visitorToken(workspace, "manager") },
    { status: 201, headers: { "Set-Cookie": await sessionCookie(workspace, "rep") } },
  );
});
