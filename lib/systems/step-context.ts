import { findWorkspace, type Workspace } from "@/lib/accounts/workspaces";
import { config } from "@/lib/config/config";
import type { Settings } from "@/lib/contracts/workspace";
import { dateIn } from "@/lib/domain/calendar";
import type { Attempt, Ceiling, Run } from "@/lib/platform/runs/run";
import { connectSystems, type Systems } from "./connect";

/** What every agent's steps are given here. */
export type StepContext = { systems: Systems; settings: Settings; today: string };

/** The steps of one job, which share its signal, also share one reading of the workspace. */
const workspaces = new WeakMap<AbortSignal, Workspace | null>();

export async function stepContext(
  { workspaceId }: Run,
  { observer, signal }: Attempt,
): Promise<StepContext | null> {
  if (!workspaces.has(signal)) workspaces.set(signal, await findWorkspace(workspaceId));
  const workspace = workspaces.get(signal);
  if (!workspace) return null;
  const { settings, business } = workspace;
  return {
    systems: connectSystems(workspaceId, observer, business),
    settings,
    today: dateIn(settings.timeZone),
  };
}

export const CEILING: Ceiling = {
  calls: config.limits.MAX_QUOTE_CALLS,
  seconds: config.limits.MAX_QUOTE_SECONDS,
};
