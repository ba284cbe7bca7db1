import { transaction, type Tx } from "@/lib/platform/db/client";
import { eraseJobs } from "@/lib/platform/runs/erase-jobs";
import type { ServerAddOn } from "./add-ons";

/** With `unusedSince`, a workspace that has been used after all is left alone. */
export async function eraseWorkspaceIn(tx: Tx, id: string, addOns: ServerAddOn[], unusedSince?: Date) {
  // No quote or task can be added past this lock, so the list of runs is complete.
  await tx.$executeRaw`SELECT FROM workspace WHERE id = ${id} FOR UPDATE`;
  const runs = await tx.stream.findMany({ where: { workspaceId: id }, select: { id: true } });
  // Foreign keys take the desk's own rows with it.
  const { count } = await tx.workspace.deleteMany({ where: { id, usedAt: { lt: unusedSince } } });
  if (count === 0) return;
  await eraseJobs(tx, [id, ...runs.map((run) => run.id)]);
  await tx.rateWindow.deleteMany({ where: { key: { endsWith: `:${id}` } } });
  for (const addOn of addOns) await addOn.eraseRows?.(tx, id);
}

export const eraseWorkspace = (id: string, addOns: ServerAddOn[], unusedSince?: Date) =>
  transaction((tx) => eraseWorkspaceIn(tx, id, addOns, unusedSince));
