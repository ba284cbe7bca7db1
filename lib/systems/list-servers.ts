import type { Workspace } from "@/lib/accounts/workspaces";
import { config, type SystemAddress } from "@/lib/config/config";
import { type ListedServer, ListedTool } from "@/lib/contracts/servers";
import { describeServer } from "@/lib/platform/mcp/describe-server";
import { accountAt, authFor } from "./credentials";
import { suppliersFor } from "./suppliers";

const TIMEOUT_MS = 10_000;

async function listServer(system: SystemAddress, workspaceId: string): Promise<ListedServer> {
  const { slug, name, audience, builtIn } = system;
  const isOpen = builtIn && (!config.signIn || system === config.deskTool);
  const server = { slug, name, path: isOpen ? audience : null };
  try {
    const { tools } = await describeServer({
      ...system,
      ...accountAt(system, workspaceId),
      auth: authFor(system, workspaceId, ["read"]),
      timeoutMs: TIMEOUT_MS,
    });
    return { ...server, tools: ListedTool.array().parse(tools), error: null };
  } catch {
    // The cause may quote an address or a credential.
    return { ...server, tools: [], error: `${name} did not list its tools. \`npm run doctor\` says why.` };
  }
}

export function listServers({ id, business }: Workspace): Promise<ListedServer[]> {
  const servers = [config.deskTool, config.erp, config.store, ...suppliersFor(business.suppliers)].filter(
    (one) => one !== null,
  );
  return Promise.all(servers.map((system) => listServer(system, id)));
}
