import { setImmediate as nextTurn } from "node:timers/promises";
import { z } from "zod";
import { DEFAULT_SETTINGS, OwnBusiness, Pace, Settings, type WorkspaceBody } from "@/lib/contracts/workspace";
import { db, queryRows, type Tx } from "@/lib/platform/db/client";
import { Prisma } from "@/lib/platform/db/generated/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { TEAM_WORKSPACE_ID } from "./team-workspace";

export const Workspace = z.object({
  id: z.string(),
  pace: Pace,
  hasFaults: z.boolean().optional(),
  settings: Settings,
  business: OwnBusiness.prefault({}),
  tokenGeneration: z.int(),
  isKept: z.boolean().optional(),
});
export type Workspace = z.infer<typeof Workspace>;

/** Named, because a prepared `SELECT *` fails once a column is added. */
const COLUMNS = Prisma.raw([...Object.keys(Workspace.shape), "usedAt"].map((name) => `"${name}"`).join());
const unsentReads = new Map<string, Promise<{ usedAt: Date } | null>>();

/** Every request does this. Those that arrive together share a read, which starts after the last of them has asked. */
function readRow(id: string) {
  const read =
    unsentReads.get(id) ??
    nextTurn().then(async () => {
      unsentReads.delete(id);
      const rows = await queryRows<{ usedAt: Date }>(
        db,
        Prisma.sql`SELECT ${COLUMNS} FROM workspace WHERE id = ${id}`,
      );
      return rows[0] ?? null;
    });
  unsentReads.set(id, read);
  return read;
}

export async function findWorkspace(id: string): Promise<Workspace | null> {
  return Workspace.nullable().parse(await readRow(id));
}

/** Made when it is first needed. */
export async function teamWorkspace(): Promise<Workspace> {
  const found = await findWorkspace(TEAM_WORKSPACE_ID);
  if (found) return found;
  const data = { id: TEAM_WORKSPACE_ID, pace: "instant", settings: DEFAULT_SETTINGS };
  await db.workspace.createMany({ data, skipDuplicates: true });
  return teamWorkspace();
}

/** How far a kept workspace's `usedAt` may lag, so that a request seldom costs a write. */
export const USE_PRECISION_MS = 60 * 60_000;
const IDLE_PRECISION_MS = 1000;

/** Finds a workspace, and notes that it is still in use. Of those that may be erased, the longest idle goes first. */
export async function visitWorkspace(id: string): Promise<Workspace | null> {
  const row = await readRow(id);
  if (!row) return null;
  const workspace = Workspace.parse(row);
  if (Date.now() - row.usedAt.getTime() > (workspace.isKept ? USE_PRECISION_MS : IDLE_PRECISION_MS))
    await db.workspace.updateMany({ where: { id }, data: { usedAt: new Date() } });
  return workspace;
}

export const workspaceGone = () =>
  new ProblemError("unauthorized", "The token's workspace no longer exists.");

/** Call it before storing anything of a visitor's own. The workspace is then never erased to make room for another. */
export async function keepWorkspace({ id, isKept }: Pick<Workspace, "id" | "isKept">): Promise<void> {
  if (isKept) return;
  const { count } = await db.workspace.updateMany({ where: { id }, data: { isKept: true } });
  if (count === 0) throw workspaceGone();
}

export async function updateWorkspace(
  id: string,
  { pace, ...settings }: WorkspaceBody,
  client: Tx = db,
): Promise<Workspace> {
  const [updated] = await client.$queryRaw<unknown[]>`
    UPDATE workspace
    SET pace = COALESCE(${pace ?? null}, pace), settings = settings || ${JSON.stringify(settings)}::jsonb
    WHERE id = ${id}
    RETURNING *`;
  return Workspace.parse(updated);
}

export async function revokeTokens(id: string): Promise<Workspace> {
  return Workspace.parse(
    await db.workspace.update({ where: { id }, data: { tokenGeneration: { increment: 1 } } }),
  );
}
