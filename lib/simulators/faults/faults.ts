import { setTimeout as sleep } from "node:timers/promises";
import type { Workspace } from "@/lib/accounts/workspaces";
import { config, type SystemAddress } from "@/lib/config/config";
import { db } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import type { Gate } from "@/lib/server/endpoints";
import { knownSuppliers, suppliersFor } from "@/lib/systems/suppliers";
import { withWorkspaceLock } from "../workspace-lock";
import { Fault, Faults } from "./contract";

const systemsWith = (suppliers: SystemAddress[]) =>
  [config.erp, config.store, ...suppliers].filter((system) => system !== null);

/** A fault has no effect on a system that is configured to run elsewhere. */
export function faultySystems({ business }: Workspace) {
  const simulated = systemsWith(suppliersFor(business.suppliers)).filter(({ builtIn }) => builtIn);
  return { systems: simulated.map(({ slug, name }) => ({ slug, name })) };
}

export async function listFaults(workspaceId: string) {
  const where = { workspaceId, OR: [{ times: null }, { times: { gt: 0 } }] };
  return Faults.parse({ faults: await db.fault.findMany({ where, orderBy: { position: "asc" } }) });
}

export function requireKnownSystems({ business }: Workspace, faults: Fault[]): void {
  const slugs = systemsWith(knownSuppliers(business)).map(({ slug }) => slug);
  const unknown = faults.find(({ system }) => !slugs.includes(system));
  if (unknown)
    throw new ProblemError("unprocessable", `"${unknown.system}" is not one of ${slugs.join(", ")}.`);
}

export async function setFaults(workspaceId: string, faults: Fault[]): Promise<void> {
  await withWorkspaceLock(workspaceId, async (tx) => {
    await tx.fault.deleteMany({ where: { workspaceId } });
    await tx.fault.createMany({
      data: faults.map((fault, position) => ({ ...fault, workspaceId, position })),
    });
    await tx.workspace.updateMany({ where: { id: workspaceId }, data: { hasFaults: faults.length > 0 } });
  });
}

/** The first fault that fits the call, counted off in the same statement. */
async function strike(workspaceId: string, system: string, tool: string): Promise<Fault | undefined> {
  const [fault] = await db.$queryRaw<unknown[]>`
    UPDATE demo_fault SET times = times - 1
    WHERE ("workspaceId", position) = (
      SELECT "workspaceId", position FROM demo_fault
      WHERE "workspaceId" = ${workspaceId} AND system = ${system}
        AND COALESCE(tool, ${tool}) = ${tool} AND COALESCE(times, 1) > 0
      ORDER BY position LIMIT 1 FOR UPDATE)
    RETURNING system, kind, tool, NULL AS times, "delayMs"`;
  return Fault.optional().parse(fault);
}

/** Like a proxy, it tells one tool from another by the Mcp-Name header, without reading the body. */
export function withFaults(system: string, gate: Gate = (_caller, serve) => serve()): Gate {
  return async (caller, serve, request, readBody) => {
    const tool = request.headers.get("mcp-name");
    const { id, hasFaults } = caller.workspace;
    const fault = hasFaults && tool !== null ? await strike(id, system, tool) : undefined;
    if (fault?.kind === "fail") throw new ProblemError("not_ready", "A simulated outage.");
    if (fault?.kind === "rate_limit") {
      throw new ProblemError("rate_limited", "A simulated rate limit.", {
        "Retry-After": String(Math.ceil(fault.delayMs / 1000)),
      });
    }
    if (fault?.kind === "slow") await sleep(fault.delayMs, null, { signal: request.signal }).catch(() => {});

    const response = await gate(caller, serve, request, readBody);
    if (fault?.kind !== "lose_reply") return response;
    await response.arrayBuffer();
    throw new ProblemError("system_unavailable", "A simulated lost reply. The call itself was carried out.");
  };
}
