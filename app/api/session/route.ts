import { findViewer, sessionCookie, sessionOf } from "@/lib/accounts/auth";
import { config } from "@/lib/config/config";
import { RoleBody } from "@/lib/contracts/workspace";
import { readJson } from "@/lib/server/body";
import { demoRoute, openRoute, OWN_STORAGE_RULES } from "@/lib/server/route";

export const GET = openRoute(async ({ request }) => {
  const session = await findViewer(request);
  const store = config.store ? {} : { storeIsOff: true };
  return session ? { session, ...store } : { session, mustSignIn: config.signIn, ...store };
});

/** A demo visitor plays both roles, one at a time. */
export const PUT = demoRoute(async ({ request, caller: { workspace } }) => {
  const { role } = await readJson(request, RoleBody);
  const headers = { "Set-Cookie": await sessionCookie(workspace, role) };
  return Response.json(sessionOf({ workspace, role }), { headers });
}, OWN_STORAGE_RULES);
