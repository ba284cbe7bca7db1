import { changeSettings } from "@/agents/quoting/commands/change-policy";
import { ADD_ONS } from "@/app/add-ons";
import { requireManager, sessionOf } from "@/lib/accounts/auth";
import { WorkspaceBody } from "@/lib/contracts/workspace";
import { readJson } from "@/lib/server/body";
import { eraseWorkspace } from "@/lib/server/erase-workspace";
import { demoRoute, managerRoute } from "@/lib/server/route";

export const PATCH = managerRoute(async ({ request, caller }) => {
  const body = await readJson(request, WorkspaceBody);
  // Like approving, this takes the manager's role in the open demo too.
  if (body.autoSend && !caller.workspace.settings.autoSend) requireManager(caller);
  const workspace = await changeSettings(caller, body);
  return sessionOf({ ...caller, workspace });
});

export const DELETE = demoRoute(async ({ caller }) => {
  await eraseWorkspace(caller.workspace.id, ADD_ONS);
  return { erased: true };
});
