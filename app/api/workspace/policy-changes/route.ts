import { listPolicyChanges } from "@/agents/quoting/commands/change-policy";
import { deskRoute } from "@/lib/server/route";

export const GET = deskRoute(({ caller }) => listPolicyChanges(caller.workspace.id));
