import { isDeepStrictEqual } from "node:util";
import { type Caller, requireManager } from "@/lib/accounts/auth";
import { updateWorkspace, Workspace } from "@/lib/accounts/workspaces";
import { Policy, PolicyChange, Settings, type WorkspaceBody } from "@/lib/contracts/workspace";
import { describePolicyChange } from "@/lib/domain/policy";
import { db, transaction } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { quoting } from "../agent";
import { record, standingOffer } from "../state";

const CHANGES_LISTED = 50;

/** Brings one quote's copy up to date. It reads the settings under the quote's lock, so the latest change wins. */
export async function takePolicy(id: string): Promise<void> {
  await quoting
    .change(
      { id },
      async (quote, { tx }) => {
        const workspace = await tx.workspace.findUniqueOrThrow({ where: { id: quote.workspaceId } });
        const settings = Settings.parse(workspace.settings);
        if (quote.ending) return;
        const changes = describePolicyChange(quote.policy, settings, {
          ...settings,
          currency: quote.currency,
        });
        quote.policy = Policy.parse(settings);
        if (changes.length > 0 && !standingOffer(quote))
          record(quote, "agent", ...changes.map((change) => `${change}, from the settings`));
      },
      false,
    )
    .catch((error: unknown) => {
      // A quote that is gone, or that this release cannot read, must not keep the change from the others.
      if (!(error instanceof ProblemError)) throw error;
    });
}

/** Saves the settings. A change to the tax rate or a threshold is recorded, and reaches the open quotes. */
export async function changeSettings(
  caller: Caller,
  { approval, ...body }: WorkspaceBody,
): Promise<Workspace> {
  const { id: workspaceId } = caller.workspace;
  if (approval === undefined && body.taxPercent === undefined) return updateWorkspace(workspaceId, body);

  const workspace = await transaction(async (tx) => {
    const [row] = await tx.$queryRaw<
      unknown[]
    >`SELECT * FROM workspace WHERE id = ${workspaceId} FOR NO KEY UPDATE`;
    const { settings } = Workspace.parse(row);
    const before = Policy.parse(settings);
    const after = Policy.parse({ ...before, ...body, approval: { ...before.approval, ...approval } });
    if (!isDeepStrictEqual(before, after)) requireManager(caller);
    if (describePolicyChange(before, after, settings).length > 0)
      await tx.policyChange.create({ data: { workspaceId, name: caller.user?.name, before, after } });
    return updateWorkspace(workspaceId, { ...body, ...after }, tx);
  });

  // One at a time, so that no lock is held for long. After a crash, jobs/refresh-list.ts does the rest.
  const where = { workspaceId, turn: { not: "nobody" } };
  for (const { id } of await db.quote.findMany({ where, select: { id: true } })) await takePolicy(id);
  return workspace;
}

/** Newest first. */
export async function listPolicyChanges(workspaceId: string) {
  const where = { workspaceId };
  const rows = await db.policyChange.findMany({ where, orderBy: { id: "desc" }, take: CHANGES_LISTED });
  return { changes: rows.map((row) => PolicyChange.parse({ ...row, at: row.at.toISOString() })) };
}
