import { parseCookie, stringifySetCookie } from "cookie";
import { z } from "zod";
import { config } from "@/lib/config/config";
import type { Person } from "@/lib/contracts/accounts";
import { type Role, ROLES } from "@/lib/contracts/status";
import { type Session, User } from "@/lib/contracts/workspace";
import { ProblemError } from "@/lib/platform/http/errors";
import { API_TOKEN_PREFIX, findApiToken } from "./api-tokens";
import { ACCESS_TOKEN_PREFIX, findAccessToken } from "./oauth/grants";
import { requireOpenDemo } from "./open-demo";
import { isServed } from "./team-workspace";
import { ANY_AGENT, ANY_SUPPLIER, API_AUDIENCE, mintToken, type Scope, SCOPES, verifyToken } from "./tokens";
import { findWorkspace, teamWorkspace, visitWorkspace, Workspace, workspaceGone } from "./workspaces";

const COOKIE = "quotewire";
const VISITOR_LIFETIME_SECONDS = 365 * 24 * 60 * 60;

export const Caller = z.object({
  workspace: Workspace,
  role: z.enum(ROLES),
  /** Null for an agent, and for a visitor to the open demo. */
  user: User.nullable(),
  scopes: z.array(z.string()),
  expiresAt: z.number(),
  /** One of this deployment's own agents, at work on what somebody else has begun. */
  isAgent: z.boolean().optional(),
});
export type Caller = z.infer<typeof Caller>;

type Credentials = Pick<Request, "headers">;

async function callerOfPerson({ role, ...user }: Person, scopes: readonly Scope[], expiresAt: Date) {
  const workspace = await teamWorkspace();
  return { workspace, role, user, scopes: [...scopes], expiresAt: expiresAt.getTime() / 1000 };
}

async function callerOfApiToken(token: string, audience: string): Promise<Caller> {
  if (audience !== API_AUDIENCE && audience !== config.deskTool.audience)
    throw new ProblemError(
      "unauthorized",
      `An API token is for the REST API and ${config.deskTool.audience}.`,
    );
  const found = await findApiToken(token);
  if (!found) throw new ProblemError("unauthorized", "The token is unknown, revoked or expired.");
  return callerOfPerson(found.person, found.readOnly ? ["read"] : SCOPES, found.expiresAt);
}

type Claims = Omit<Caller, "workspace"> & { workspaceId: string; generation?: number };

async function callerOfClaims({ workspaceId, generation, ...claims }: Claims): Promise<Caller> {
  if (!isServed(workspaceId))
    throw new ProblemError("unauthorized", "The token is from before SIGN_IN was changed.");
  const isAgent = generation === undefined;
  const workspace = await (isAgent ? findWorkspace : visitWorkspace)(workspaceId);
  if (!workspace) throw workspaceGone();
  if ((generation ?? workspace.tokenGeneration) !== workspace.tokenGeneration)
    throw new ProblemError("unauthorized", "The token has been revoked.");
  return { workspace, isAgent, ...claims };
}

async function callerOfSignedToken(token: string, audience: string): Promise<Caller> {
  return callerOfClaims({ ...(await verifyToken(token, audience)), user: null });
}

async function callerOfConnectedApp(token: string, audience: string): Promise<Caller> {
  if (audience !== config.deskTool.audience)
    throw new ProblemError("unauthorized", `A connected app's token is for ${config.deskTool.audience}.`);
  const claims = await findAccessToken(token);
  if (!claims) throw new ProblemError("unauthorized", "The token is unknown, revoked or expired.");
  return callerOfClaims(claims);
}

/** A connected app's token, a person's API token, or the signed token of an agent or a visitor. */
export function callerOfToken(token: string, audience: string): Promise<Caller> {
  if (token.startsWith(ACCESS_TOKEN_PREFIX)) return callerOfConnectedApp(token, audience);
  const isApiToken = config.signIn && token.startsWith(API_TOKEN_PREFIX);
  return isApiToken ? callerOfApiToken(token, audience) : callerOfSignedToken(token, audience);
}

async function callerOfCookie({ headers }: Credentials): Promise<Caller | null> {
  if (!config.signIn) {
    const token = parseCookie(headers.get("cookie") ?? "")[COOKIE];
    return token ? callerOfSignedToken(token, API_AUDIENCE) : null;
  }
  // Loaded here, so that the open demo never loads better-auth.
  const { findSession } = await import("./sessions");
  const session = await findSession({ headers });
  return session && callerOfPerson(session.person, SCOPES, session.expiresAt);
}

async function identify({ headers }: Credentials, audience: string): Promise<Caller | null> {
  const authorization = headers.get("authorization");
  if (authorization === null) return audience === API_AUDIENCE ? callerOfCookie({ headers }) : null;
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  return token ? callerOfToken(token, audience) : null;
}

/** Where RFC 9728 puts an audience's metadata. */
export function resourceMetadataUrl(audience: string): string {
  return `${config.publicUrl}/.well-known/oauth-protected-resource${audience}`;
}

/** Every request is checked afresh. Only the REST API takes the browser's cookie. */
export async function authenticate(request: Credentials, audience: string): Promise<Caller> {
  const refusal = (detail: string) =>
    new ProblemError("unauthorized", detail, {
      "WWW-Authenticate": `Bearer resource_metadata="${resourceMetadataUrl(audience)}"`,
    });
  const caller = await identify(request, audience).catch((error: unknown) => {
    throw error instanceof ProblemError ? refusal(error.message) : error;
  });
  if (caller) return caller;
  throw refusal(
    config.signIn
      ? "Sign in, or send an API token from your account page."
      : "Send a bearer token. POST /api/workspaces gives you one.",
  );
}

/** For a route that asks for no token, and so refuses nobody for a bad one. */
export async function isOwnAgent(request: Credentials): Promise<boolean> {
  if (!request.headers.has("authorization")) return false;
  return (await identify(request, API_AUDIENCE).catch(() => null))?.isAgent === true;
}

export function requireManager(caller: Caller): void {
  if (caller.role !== "manager") throw new ProblemError("forbidden", "Only a manager can do this.");
}

/** Good for the REST API and for every MCP and A2A endpoint here. */
export function visitorToken(
  workspace: Workspace,
  role: Role,
  scopes: readonly Scope[] = SCOPES,
): Promise<string> {
  requireOpenDemo();
  return mintToken({
    workspaceId: workspace.id,
    generation: workspace.tokenGeneration,
    role,
    audiences: [API_AUDIENCE, ANY_AGENT, ANY_SUPPLIER, ...config.systems.map(({ audience }) => audience)],
    scopes,
    lifetimeSeconds: VISITOR_LIFETIME_SECONDS,
  });
}

export async function sessionCookie(workspace: Workspace, role: Role): Promise<string> {
  return stringifySetCookie({
    name: COOKIE,
    value: await visitorToken(workspace, role),
    httpOnly: true,
    sameSite: "lax",
    secure: config.publicUrl.startsWith("https:"),
    path: "/",
    maxAge: VISITOR_LIFETIME_SECONDS,
  });
}

type Viewer = Pick<Caller, "workspace" | "role"> & Partial<Pick<Caller, "user">>;

export function sessionOf({ workspace, role, user = null }: Viewer): { session: Session } {
  const { id: workspaceId, pace, settings, business } = workspace;
  const suppliers = business.suppliers.map(({ slug, name }) => ({ slug, name }));
  return { session: { workspaceId, role, user, pace, settings, ...(suppliers.length > 0 && { suppliers }) } };
}

/** Having no workspace yet is no error: it is how every visit begins. */
export function findViewer(request: Credentials): Promise<Session | null> {
  return authenticate(request, API_AUDIENCE).then(
    (caller) => sessionOf(caller).session,
    (error: unknown) => {
      if (error instanceof ProblemError) return null;
      throw error;
    },
  );
}
