import type { SystemAddress } from "@/lib/server/config";
import { mintToken, type Scope } from "@/lib/server/tokens";

const LIFETIME_SECONDS = 5 * 60;

/** An agent never forwards its caller's token. It mints a short-lived one that only this system accepts. */
export function tokenFor(
  system: SystemAddress,
  workspaceId: string,
  scopes: readonly Scope[],
): Promise<string> {
  return mintToken({
    workspaceId,
    role: "rep",
    audiences: [system.audience],
    scopes,
    lifetimeSeconds: LIFETIME_SECONDS,
  });
}
