import { createCustomerToken, listCustomerTokens } from "@/lib/accounts/customer-tokens";
import { signedInPerson } from "@/lib/accounts/guards";
import { config } from "@/lib/config/config";
import { NewCustomerTokenBody } from "@/lib/contracts/customer-tokens";
import { Handle } from "@/lib/contracts/values";
import { parseInput, readJson } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";
import { connectSystems } from "@/lib/systems/connect";
import { getCustomer } from "@/lib/systems/customers";

export const GET = deskRoute<{ id: string }>(async ({ params, caller }) => ({
  tokens: await listCustomerTokens(caller.workspace, params.id),
}));

export const POST = deskRoute<{ id: string }>(async ({ request, params, caller }) => {
  if (config.signIn) signedInPerson(caller, request);
  const body = await readJson(request, NewCustomerTokenBody);
  const systems = connectSystems(caller.workspace.id);
  const customer = await getCustomer(systems, parseInput(Handle, params.id), null, "not_found");
  const created = await createCustomerToken(caller.workspace, customer, body);
  return Response.json(created, { status: 201, headers: { "Cache-Control": "no-store" } });
});
