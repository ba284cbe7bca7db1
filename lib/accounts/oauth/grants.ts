import { type ConnectedApp, Person } from "@/lib/contracts/accounts";
import { DAY_MS } from "@/lib/domain/calendar";
import { db } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { digestOf, unexpired } from "../opaque-tokens";

// The library is not imported here, so that checking a token never loads it.

export const ACCESS_TOKEN_PREFIX = "qwa_";
export const CODE_SECONDS = 10 * 60;

const MAX_APPS_EACH = 50;
/** An assistant may keep its registration long after its access has ended, and come back with it. */
const KEEP_CLIENT_DAYS = { neverUsed: 1, used: 90 };

type Owner = {
  workspace: { id: string; tokenGeneration: number };
  role: Person["role"];
  user: { id: string } | null;
};

const ownedBy = ({ workspace, user }: Owner) => ({ workspaceId: workspace.id, userId: user?.id ?? null });
/** A manager looks after everyone's apps. */
const inCareOf = (owner: Owner) =>
  owner.role === "manager" ? { workspaceId: owner.workspace.id } : ownedBy(owner);
const connected = () => ({
  OR: [
    { accessTokens: { some: unexpired() } },
    { refreshTokens: { some: { ...unexpired(), revoked: null } } },
  ],
});

const nameOf = (client: { name: string | null }) => client.name ?? "An app with no name";

export async function findClientName(clientId: string): Promise<string> {
  return nameOf(await db.oauthClient.findUniqueOrThrow({ where: { clientId } }));
}

export async function createGrant(
  owner: Owner,
  app: { clientId: string; redirectHost: string; readOnly: boolean },
): Promise<string> {
  if ((await db.oauthGrant.count({ where: { ...ownedBy(owner), ...connected() } })) >= MAX_APPS_EACH) {
    const detail = `You have the limit of ${MAX_APPS_EACH} connected apps. Revoke one on the Connect page first.`;
    throw new ProblemError("conflict", detail);
  }
  const { id } = await db.oauthGrant.create({
    data: {
      ...app,
      ...ownedBy(owner),
      role: owner.role,
      tokenGeneration: owner.workspace.tokenGeneration,
      expiresAt: new Date(Date.now() + CODE_SECONDS * 1000),
    },
  });
  return id;
}

export async function findAccessToken(token: string) {
  const found = await db.oauthAccessToken.findUnique({
    where: { token: digestOf(token), ...unexpired() },
    include: { grant: { include: { user: true } } },
  });
  if (!found) return null;
  const { workspaceId, tokenGeneration: generation, role, user } = found.grant;
  return {
    workspaceId,
    generation,
    role: Person.shape.role.parse(user?.role ?? role),
    user: user && { id: user.id, name: user.name, email: user.email },
    scopes: found.scopes,
    expiresAt: found.expiresAt.getTime() / 1000,
  };
}

export async function listConnectedApps(viewer: Owner): Promise<ConnectedApp[]> {
  const grants = await db.oauthGrant.findMany({
    where: { ...inCareOf(viewer), ...connected() },
    include: { client: { select: { name: true } }, user: { select: { id: true, name: true, email: true } } },
    orderBy: { createdAt: "desc" },
  });
  return grants.map(({ id, client, redirectHost, readOnly, createdAt, user }) => ({
    id,
    name: nameOf(client),
    redirectHost,
    readOnly,
    createdAt: createdAt.toISOString(),
    owner: user,
  }));
}

export async function revokeConnectedApp(viewer: Owner, id: string): Promise<void> {
  const { count } = await db.oauthGrant.deleteMany({ where: { id, ...inCareOf(viewer) } });
  if (count === 0) throw new ProblemError("not_found", "There is no such connected app.");
}

export async function revokeOwnConnectedApps(owner: Owner): Promise<void> {
  await db.oauthGrant.deleteMany({ where: ownedBy(owner) });
}

/** Deletes expired tokens, then the grants that have none, then the clients that have had no grant for long. */
export async function forgetUnusedApps(now = new Date()): Promise<void> {
  const expired = { expiresAt: { lt: now } };
  await db.oauthAccessToken.deleteMany({ where: expired });
  await db.oauthRefreshToken.deleteMany({ where: expired });
  await db.oauthClientAssertion.deleteMany({ where: expired });
  await db.oauthClient.updateMany({ where: { grants: { some: {} } }, data: { usedAt: now } });
  await db.oauthGrant.deleteMany({
    where: { ...expired, accessTokens: { none: {} }, refreshTokens: { none: {} } },
  });
  const olderThan = (days: number) => ({ lt: new Date(now.getTime() - days * DAY_MS) });
  await db.oauthClient.deleteMany({
    where: {
      grants: { none: {} },
      OR: [
        { usedAt: null, createdAt: olderThan(KEEP_CLIENT_DAYS.neverUsed) },
        { usedAt: olderThan(KEEP_CLIENT_DAYS.used) },
      ],
    },
  });
}
