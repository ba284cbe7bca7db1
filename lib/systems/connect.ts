import type { z } from "zod";
import { config, type SystemAddress } from "@/lib/config/config";
import type { OwnBusiness } from "@/lib/contracts/workspace";
import { type CallObserver, callTool } from "@/lib/platform/mcp/client";
import { ToolError } from "@/lib/platform/mcp/errors";
import type { ToolContract } from "@/lib/platform/mcp/tool";
import { accountAt, authFor } from "./credentials";
import { knownSuppliers } from "./suppliers";

export type Systems = ReturnType<typeof connectSystems>;

/** The outside systems as one workspace sees them: `await systems.erp(erpTools.priceLines, { lines })`. */
export function connectSystems(workspaceId: string, observer: CallObserver = {}, business?: OwnBusiness) {
  const connect =
    (system: SystemAddress, timeoutMs: number) =>
    async <Input extends z.ZodObject, Output extends z.ZodObject>(
      contract: ToolContract<Input, Output>,
      input: z.input<Input>,
    ) => {
      const auth = authFor(system, workspaceId, [contract.effect === "read" ? "read" : "write"]);
      const connection = { ...system, ...accountAt(system, workspaceId), auth, timeoutMs };
      return callTool(connection, contract, input, observer);
    };

  return {
    erp: connect(config.erp, config.callTimeoutMs),
    erpAccount: accountAt(config.erp, workspaceId).account,
    /** Null when it is turned off. */
    store: config.store && connect(config.store, config.callTimeoutMs),
    supplier(slug: string) {
      const supplier = knownSuppliers(business).find((candidate) => candidate.slug === slug);
      if (!supplier) throw new ToolError("unknown_supplier", `No supplier "${slug}" is configured.`);
      return connect(supplier, config.supplierTimeoutMs);
    },
  };
}
