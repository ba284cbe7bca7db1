import type { Session } from "@/lib/contracts/workspace";
import type { Caller } from "./auth";

export function sessionOf({ workspace, role }: Pick<Caller, "workspace" | "role">): { session: Session } {
  return { session: { workspaceId: workspace.id, role, pace: workspace.pace, settings: workspace.settings } };
}
