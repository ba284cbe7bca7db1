import { z } from "zod";
import { forgetUnusedApps } from "@/lib/accounts/oauth/grants";
import { TEAM_WORKSPACE_ID } from "@/lib/accounts/team-workspace";
import { USE_PRECISION_MS } from "@/lib/accounts/workspaces";
import { nearlyFullDisk, nearTotals } from "@/lib/config/totals";
import { DAY_MS } from "@/lib/domain/calendar";
import { db, pool } from "@/lib/platform/db/client";
import { embeddedFolder } from "@/lib/platform/db/outage";
import { parseSettings } from "@/lib/platform/process/environment";
import { log } from "@/lib/platform/process/log";
import type { ServerAddOn } from "./add-ons";
import { eraseWorkspace } from "./erase-workspace";

const EVERY_MS = 10 * 60_000;

const Retention = z.object({
  WORKSPACE_RETENTION_DAYS: z.coerce.number().int().min(1).max(36_500).optional(),
});

async function eraseUnusedWorkspaces(addOns: ServerAddOn[], days: number): Promise<void> {
  const cutoff = new Date(Date.now() - days * DAY_MS - USE_PRECISION_MS);
  const where = { usedAt: { lt: cutoff }, id: { not: TEAM_WORKSPACE_ID } };
  const unused = await db.workspace.findMany({ where, select: { id: true } });
  for (const { id } of unused) await eraseWorkspace(id, addOns, cutoff);
  if (unused.length > 0) log.info({ count: unused.length, days }, "erased unused workspaces");
}

async function warnOfLimits(): Promise<void> {
  const ask = async (sql: string) =>
    Number((await pool.query<unknown[]>({ text: sql, rowMode: "array" })).rows[0]?.[0]);
  const disk = embeddedFolder ? await nearlyFullDisk(embeddedFolder) : [];
  for (const warning of [...disk, ...(await nearTotals(ask))]) log.warn(warning);
}

async function cleanUp(addOns: ServerAddOn[], retentionDays: number | undefined): Promise<void> {
  await db.rateWindow.deleteMany({ where: { startedAt: { lt: new Date(Date.now() - DAY_MS) } } });
  await forgetUnusedApps();
  for (const addOn of addOns) await addOn.cleanUp?.();
  if (retentionDays) await eraseUnusedWorkspaces(addOns, retentionDays);
  await warnOfLimits();
}

/** Every replica does this. Twice does no harm. */
export function startHousekeeping(addOns: ServerAddOn[]): void {
  const { WORKSPACE_RETENTION_DAYS: retentionDays } = parseSettings(Retention, process.env);
  const run = () =>
    void cleanUp(addOns, retentionDays)
      .catch((error: unknown) => log.error({ err: error }, "housekeeping failed"))
      .finally(() => setTimeout(run, EVERY_MS).unref());
  run();
}
