import { revokeCustomerToken } from "@/lib/accounts/customer-tokens";
import { deskRoute } from "@/lib/server/route";

export const DELETE = deskRoute<{ id: string; tokenId: string }>(async ({ params, caller }) => {
  await revokeCustomerToken(caller.workspace.id, params.id, params.tokenId);
  return { revoked: true };
});
