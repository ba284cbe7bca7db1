import { CustomerDetails, CustomersReply } from "@/lib/contracts/customer";
import { readJson } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";
import { connectSystems } from "@/lib/systems/connect";
import { addCustomer, listAllCustomers } from "@/lib/systems/customers";

export const GET = deskRoute(async ({ caller }) =>
  CustomersReply.parse(await listAllCustomers(connectSystems(caller.workspace.id), null)),
);

export const POST = deskRoute(async ({ request, caller }) => {
  const customer = await addCustomer(caller.workspace.id, await readJson(request, CustomerDetails));
  return Response.json(customer, { status: 201 });
});
