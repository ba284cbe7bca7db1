import { randomUUID } from "node:crypto";
import { type ApiToken, type NewTokenBody, Person } from "@/lib/contracts/accounts";
import { DAY_MS } from "@/lib/domain/calendar";
import { db } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { digestOf, newOpaqueToken, unexpired } from "./opaque-tokens";

export const API_TOKEN_PREFIX = "qw_";

const MAX_TOKENS_EACH = 50;

/** A manager looks after everyone's tokens. */
const inCareOf = ({ id, role }: Person) => (role === "manager" ? {} : { userId: id });

export async function createApiToken({ id: userId }: Person, { name, readOnly, days }: NewTokenBody) {
  if ((await db.apiToken.count({ where: { userId, ...unexpired() } })) >= MAX_TOKENS_EACH)
    throw new ProblemError("conflict", `You have the limit of ${MAX_TOKENS_EACH} tokens. Revoke one first.`);
  const [id, token] = [randomUUID(), newOpaqueToken(API_TOKEN_PREFIX)];
  const expiresAt = new Date(Date.now() + days * DAY_MS);
  await db.apiToken.create({ data: { id, userId, name, readOnly, expiresAt, digest: digestOf(token) } });
  return { id, token };
}

export async function findApiToken(token: string) {
  const where = { digest: digestOf(token), ...unexpired() };
  const found = await db.apiToken.findUnique({ where, include: { user: true } });
  return found && { person: Person.parse(found.user), readOnly: found.readOnly, expiresAt: found.expiresAt };
}

export async function listApiTokens(person: Person): Promise<ApiToken[]> {
  const tokens = await db.apiToken.findMany({
    where: { ...inCareOf(person), ...unexpired() },
    include: { user: { select: { id: true, name: true, email: true } } },
    orderBy: { createdAt: "desc" },
  });
  return tokens.map(({ id, name, readOnly, createdAt, expiresAt, user }) => ({
    id,
    name,
    readOnly,
    createdAt: createdAt.toISOString(),
    expiresAt: expiresAt.toISOString(),
    owner: user,
  }));
}

export async function revokeApiToken(person: Person, id: string): Promise<void> {
  const { count } = await db.apiToken.deleteMany({ where: { id, ...inCareOf(person) } });
  if (count === 0) throw new ProblemError("not_found", "There is no such token.");
}

export async function revokeOwnApiTokens({ id: userId }: Person): Promise<void> {
  await db.apiToken.deleteMany({ where: { userId } });
}
