import { deskRoute } from "@/lib/server/route";
import { listServers } from "@/lib/systems/list-servers";

export const GET = deskRoute(async ({ caller }) => ({ servers: await listServers(caller.workspace) }));
