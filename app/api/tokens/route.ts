import { NewTokenBody } from "@/lib/contracts/workspace";
import { sessionCookie, visitorToken } from "@/lib/server/auth";
import { readJson } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";
import { revokeTokens } from "@/lib/server/workspaces";

/** A token for a client of the visitor's own, with the caller's role. */
export const POST = deskRoute(async ({ request, caller }) => {
  const { readOnly } = await readJson(request, NewTokenBody);
  const token = await visitorToken(caller.workspace, caller.role, readOnly ? ["read"] : undefined);
  return Response.json({ token }, { status: 201, headers: { "Cache-Control": "no-store" } });
});

/** Revokes every token that the workspace has given out. A browser that asks stays signed in. */
export const DELETE = deskRoute(async ({ request, caller }) => {
  const workspace = await revokeTokens(caller.workspace.id);
  const isBrowser = !request.headers.has("authorization");
  const headers = isBrowser ? { "Set-Cookie": await sessionCookie(workspace, caller.role) } : undefined;
  return Response.json({ revoked: true }, { headers });
});
