import { createHash } from "node:crypto";
import { CustomerDetails } from "@/lib/contracts/customer";
import { erpTools } from "@/lib/contracts/erp";
import { readJson } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";
import { connectSystems } from "@/lib/systems/connect";
import { listAllCustomers } from "@/lib/systems/customers";

export const GET = deskRoute(({ caller }) => listAllCustomers(connectSystems(caller.workspace.id), null));

export const POST = deskRoute(async ({ request, caller }) => {
  const details = await readJson(request, CustomerDetails);
  // The same details sent twice are one customer.
  const externalId = createHash("sha256").update(JSON.stringify(details)).digest("hex").slice(0, 24);
  const customer = await connectSystems(caller.workspace.id).erp(erpTools.upsertCustomer, {
    ...details,
    externalId,
  });
  return Response.json(customer, { status: 201 });
});
