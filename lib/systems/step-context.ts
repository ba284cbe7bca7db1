import { findWorkspace } from "@/lib/accounts/workspaces";
import { config } from "@/lib/config/config";
import type { Settings } from "@/lib/contracts/workspace";
import { dateIn } from "@/lib/domain/calendar";
import type { Attempt, Ceiling, Run } from "@/lib/platform/runs/run";
import { connectSystems, type Systems } from "./connect";

/** What every agent's steps are given here. */
export type StepContext = { systems: Systems; settings: Settings; today: string };

export async function stepContext({ workspaceId }: Run, { observer }: Attempt): Promise<StepContext | null> {
  const workspace = await findWorkspace(workspaceId);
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
