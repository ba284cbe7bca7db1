import { ADD_ONS } from "@/app/add-ons";
import { sessionCookie, visitorToken } from "@/lib/accounts/auth";
import { enforceRatePerMinute } from "@/lib/config/rate-limit";
import { NewWorkspaceBody } from "@/lib/contracts/workspace";
import { clientAddress } from "@/lib/platform/http/client-address";
import { readJson } from "@/lib/server/body";
import { createWorkspace } from "@/lib/server/create-workspace";
import { openRoute } from "@/lib/server/route";

export const POST = openRoute(async ({ request }) => {
  const { pace } = await readJson(request, NewWorkspaceBody);
  await enforceRatePerMinute("MAX_WORKSPACES_PER_MINUTE", clientAddress(request), "new workspaces");
  const workspace = await createWorkspace(pace, ADD_ONS);
  return Response.json(
    { id: workspace.id, token: await visitorToken(workspace, "manager") },
    { status: 201, headers: { "Set-Cookie": await sessionCookie(workspace, "rep") } },
  );
});
