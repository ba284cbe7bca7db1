import { listCustomerTokens } from "@/lib/accounts/customer-tokens";
import { deskRoute } from "@/lib/server/route";

export const GET = deskRoute(async ({ caller }) => ({ tokens: await listCustomerTokens(caller.workspace) }));
