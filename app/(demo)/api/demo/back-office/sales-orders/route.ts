import { erpTools } from "@/lib/contracts/erp";
import { PageParameters } from "@/lib/demo/back-office";
import { readQuery } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";
import { connectSystems } from "@/lib/systems/connect";

export const GET = deskRoute(({ request, caller }) =>
  connectSystems(caller.workspace.id).erp(erpTools.listSalesOrders, readQuery(request, PageParameters)),
);
