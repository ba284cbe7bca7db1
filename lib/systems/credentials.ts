import type { AuthProvider } from "@modelcontextprotocol/client";
import { LRUCache } from "lru-cache";
import { isServed } from "@/lib/accounts/team-workspace";
import { mintToken, type Scope } from "@/lib/accounts/tokens";
import { config, type SystemAddress } from "@/lib/config/config";
import { CallError, ToolError } from "@/lib/platform/mcp/errors";
import { log } from "@/lib/platform/process/log";
import { singleton } from "@/lib/platform/process/singleton";
import { getsOwnToken, howToSignIn, readCallsAtOnce } from "./credential-settings";
import { outsideAuth } from "./outside-auth";

const LIFETIME_SECONDS = 5 * 60;

/** A token serves for many calls, and still has most of its life left at the last. */
const recentTokens = new LRUCache<string, { token: string; renewAt: number }>({ max: 2000 });

async function ownToken(workspaceId: string, audience: string, scopes: readonly Scope[]): Promise<string> {
  const key = [workspaceId, audience, ...scopes].join(" ");
  const recent = recentTokens.get(key);
  if (recent && recent.renewAt > Date.now()) return recent.token;
  const renewAt = Date.now() + 60_000;
  const grant = { workspaceId, audiences: [audience], scopes, lifetimeSeconds: LIFETIME_SECONDS };
  const token = await mintToken({ ...grant, role: "rep" });
  recentTokens.set(key, { token, renewAt });
  return token;
}

/** `auth` is null for a system that gets a token of ours. */
function readAccess(system: SystemAddress) {
  const isOurs = getsOwnToken(system, config, process.env);
  return {
    auth: isOurs ? null : (outsideAuth(system, process.env) ?? withoutCredentials(system)),
    callsAtOnce: readCallsAtOnce(system, process.env),
  };
}

/** The configured systems are read at once, so that a bad setting stops the server from starting. */
const known = singleton(
  "system-access",
  () => new Map(config.systems.map((system) => [system.audience, readAccess(system)])),
);

/** Any other is served here. Only recent ones are remembered, since visitors name suppliers without end. */
const named = new LRUCache<string, ReturnType<typeof readAccess>, SystemAddress>({
  max: 1000,
  memoMethod: (_audience, _stale, { context }) => readAccess(context),
});

const accessTo = (system: SystemAddress) =>
  known.get(system.audience) ?? named.memo(system.audience, { context: system });

function withoutCredentials(system: SystemAddress): AuthProvider {
  const message = `${system.name} wants credentials. ${howToSignIn(system)}`;
  let isLogged = false;
  return {
    token: async () => undefined,
    async onUnauthorized() {
      // A quote goes on without a supplier or the store, and the operator might never hear why.
      if (!isLogged) log.warn(message);
      isLogged = true;
      throw new CallError(message, { isFinal: true });
    },
  };
}

/**
 * An agent never forwards its caller's token. An outside system gets the credentials in its settings, or none.
 * A part of this deployment gets a short-lived token that no other part accepts.
 */
export function authFor(system: SystemAddress, workspaceId: string, scopes: readonly Scope[]): AuthProvider {
  // A visitor's leftover job must not act with the credentials of the team's desk that this has become.
  if (!isServed(workspaceId))
    throw new ToolError("not_served", "SIGN_IN has changed since this quote was made.");
  return accessTo(system).auth ?? { token: () => ownToken(workspaceId, system.audience, scopes) };
}

/**
 * Our own token names a workspace, which makes each an account of its own. Other credentials are one account for all,
 * of which a visitor gets half, and a team the whole.
 */
export function accountAt(system: SystemAddress, workspaceId: string) {
  const { auth, callsAtOnce } = accessTo(system);
  if (!auth) return { account: `${system.audience} ${workspaceId}`, callsAtOnce };
  const share = config.signIn ? undefined : { caller: workspaceId, callsAtOnce: Math.ceil(callsAtOnce / 2) };
  return { account: system.audience, callsAtOnce, share };
}
