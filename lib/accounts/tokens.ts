import { randomBytes } from "node:crypto";
import { errors, jwtVerify, SignJWT } from "jose";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { config } from "@/lib/config/config";
import { type Role, ROLES } from "@/lib/contracts/status";
import { db } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { singleton } from "@/lib/platform/process/singleton";

/** An audience is an endpoint's path, so a token outlives a change of host or port. */
export const API_AUDIENCE = "/api";

/** A token with this audience is good at every A2A agent here. */
export const ANY_AGENT = "/api/a2a/";

/** And with this one, at every supplier here, whatever a workspace comes to call its own. */
export const ANY_SUPPLIER = "/api/mcp/suppliers/";

export const SCOPES = ["read", "write"] as const;
export type Scope = (typeof SCOPES)[number];

type Grant = {
  workspaceId: string;
  role: Role;
  audiences: string[];
  scopes: readonly Scope[];
  lifetimeSeconds: number;
  /** An agent's token has none, so revoking a visitor's does not stop work under way. */
  generation?: number;
};

const Claims = z.object({
  sub: z.string(),
  role: z.enum(ROLES),
  scope: z.string(),
  exp: z.number(),
  generation: z.int().optional(),
});

export async function signingSecret(): Promise<string> {
  if (config.tokenSecret) return config.tokenSecret;
  const name = "token-signing";
  await db.secret.createMany({
    data: { name, value: randomBytes(32).toString("base64url") },
    skipDuplicates: true,
  });
  return (await db.secret.findUniqueOrThrow({ where: { name } })).value;
}

const cache = singleton<{ key?: CryptoKey }>("signing-key", () => ({}));

async function signingKey(): Promise<CryptoKey> {
  cache.key ??= await crypto.subtle.importKey(
    "raw",
    new TextEncoder().encode(await signingSecret()),
    { name: "HMAC", hash: "SHA-256" },
    false,
    ["sign", "verify"],
  );
  return cache.key;
}

export async function mintToken({
  workspaceId,
  role,
  audiences,
  scopes,
  lifetimeSeconds,
  generation,
}: Grant): Promise<string> {
  return new SignJWT({ role, scope: scopes.join(" "), generation })
    .setProtectedHeader({ alg: "HS256" })
    .setSubject(workspaceId)
    .setAudience(audiences)
    .setExpirationTime(Math.floor(Date.now() / 1000) + lifetimeSeconds)
    .sign(await signingKey());
}

/** A signature that was good stays good. Whether its token has been revoked is asked on every request. */
const verified = new LRUCache<string, Awaited<ReturnType<typeof readToken>>>({ max: 2000 });

export async function verifyToken(token: string, audience: string) {
  const key = `${audience} ${token}`;
  const known = verified.get(key);
  if (known && known.expiresAt > Date.now() / 1000) return known;
  const claims = await readToken(token, audience);
  verified.set(key, claims);
  return claims;
}

async function readToken(token: string, audience: string) {
  try {
    const audiences = [audience, ...[ANY_AGENT, ANY_SUPPLIER].filter((any) => audience.startsWith(any))];
    const { payload } = await jwtVerify(token, await signingKey(), {
      audience: audiences,
      algorithms: ["HS256"],
    });
    const { sub, role, scope, exp, generation } = Claims.parse(payload);
    return { workspaceId: sub, role, scopes: scope.split(" "), expiresAt: exp, generation };
  } catch (error) {
    if (error instanceof errors.JWTExpired) throw new ProblemError("unauthorized", "The token has expired.");
    if (error instanceof errors.JOSEError) {
      throw new ProblemError("unauthorized", "The token is not valid for this endpoint.");
    }
    throw error;
  }
}
