import { createApiToken, listApiTokens, revokeOwnApiTokens } from "@/lib/accounts/api-tokens";
import { sessionCookie, visitorToken } from "@/lib/accounts/auth";
import { personOf, signedInPerson } from "@/lib/accounts/guards";
import { revokeOwnConnectedApps } from "@/lib/accounts/oauth/grants";
import { revokeTokens } from "@/lib/accounts/workspaces";
import { config } from "@/lib/config/config";
import { NewTokenBody } from "@/lib/contracts/accounts";
import { readJson } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";

export const GET = deskRoute(async ({ caller }) => ({ tokens: await listApiTokens(personOf(caller)) }));

/** A token for a client of the caller's own, with the caller's role. */
export const POST = deskRoute(async ({ request, caller }) => {
  const body = await readJson(request, NewTokenBody);
  const created = config.signIn
    ? await createApiToken(signedInPerson(caller, request), body)
    : { token: await visitorToken(caller.workspace, caller.role, body.readOnly ? ["read"] : undefined) };
  return Response.json(created, { status: 201, headers: { "Cache-Control": "no-store" } });
});

/** Revokes every token and app of this person, or of this visitor's workspace. A browser that asks stays signed in. */
export const DELETE = deskRoute(async ({ request, caller }) => {
  await revokeOwnConnectedApps(caller);
  if (config.signIn) {
    await revokeOwnApiTokens(personOf(caller));
    return { revoked: true };
  }
  const workspace = await revokeTokens(caller.workspace.id);
  const isBrowser = !request.headers.has("authorization");
  const headers = isBrowser ? { "Set-Cookie": await sessionCookie(workspace, caller.role) } : undefined;
  return Response.json({ revoked: true }, { headers });
});
