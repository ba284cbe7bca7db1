import { randomUUID } from "node:crypto";
import { requireOpenDemo } from "@/lib/accounts/open-demo";
import { noteEmptyWorkspace } from "@/lib/accounts/storage";
import { Workspace } from "@/lib/accounts/workspaces";
import { config } from "@/lib/config/config";
import { warnIfNear } from "@/lib/config/totals";
import { DEFAULT_SETTINGS, type Pace } from "@/lib/contracts/workspace";
import { transaction, type Tx } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import type { ServerAddOn } from "./add-ons";
import { eraseWorkspaceIn } from "./erase-workspace";

const LIMIT = config.limits.MAX_WORKSPACES;
/** After the limit has been lowered, each newcomer takes the count some of the way down. */
const MOST_ERASED_AT_ONCE = 10;

async function makeRoom(tx: Tx, excess: number, addOns: ServerAddOn[]): Promise<void> {
  // The lock waits for a visitor who is keeping theirs at this moment, and then passes over it.
  const idle = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM workspace WHERE NOT "isKept"
    ORDER BY "usedAt" LIMIT ${Math.min(excess, MOST_ERASED_AT_ONCE)} FOR UPDATE`;
  if (idle.length === 0)
    throw new ProblemError(
      "rate_limited",
      `This server has its limit of ${LIMIT} workspaces (MAX_WORKSPACES).`,
    );
  for (const { id } of idle) await eraseWorkspaceIn(tx, id, addOns);
}

/** At MAX_WORKSPACES it takes the place of the longest idle one that holds nothing of a visitor's own. */
export async function createWorkspace(pace: Pace, addOns: ServerAddOn[]): Promise<Workspace> {
  requireOpenDemo();
  const data = { id: randomUUID(), pace, settings: DEFAULT_SETTINGS, isKept: false };
  const created = await transaction(async (tx) => {
    // Newcomers take turns, on every replica.
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('quotewire workspaces'))`;
    const count = (await tx.workspace.count()) + 1;
    warnIfNear("MAX_WORKSPACES", Math.min(count, LIMIT));
    if (count > LIMIT) await makeRoom(tx, count - LIMIT, addOns);
    return tx.workspace.create({ data });
  });
  noteEmptyWorkspace(created.id);
  return Workspace.parse(created);
}
