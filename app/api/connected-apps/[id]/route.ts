import { revokeConnectedApp } from "@/lib/accounts/oauth/grants";
import { deskRoute } from "@/lib/server/route";

export const DELETE = deskRoute<{ id: string }>(async ({ params, caller }) => {
  await revokeConnectedApp(caller, params.id);
  return { revoked: true };
});
