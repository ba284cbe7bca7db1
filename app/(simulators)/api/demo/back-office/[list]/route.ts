import { erpTools } from "@/lib/contracts/erp";
import { storeTools } from "@/lib/contracts/store";
import { ProblemError } from "@/lib/platform/http/errors";
import { readQuery } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";
import { PageParameters, StockParameters } from "@/lib/simulators/back-office";
import { connectSystems } from "@/lib/systems/connect";

export const GET = deskRoute<{ list: string }>(({ request, params: { list }, caller }) => {
  const { erp, store } = connectSystems(caller.workspace.id);
  const page = () => readQuery(request, PageParameters);
  if (list === "stock") return erp(erpTools.listStock, readQuery(request, StockParameters));
  if (list === "holds") return erp(erpTools.listHolds, page());
  if (list === "estimates") return erp(erpTools.listEstimates, page());
  if (list === "sales-orders") return erp(erpTools.listSalesOrders, page());
  if (list === "store-quotes" && store) return store(storeTools.listQuotes, page());
  throw new ProblemError("not_found", "The back office has no such list.");
});
