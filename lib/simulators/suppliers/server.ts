import { LRUCache } from "lru-cache";
import { config } from "@/lib/config/config";
import { supplierTools } from "@/lib/contracts/supplier";
import { ProblemError } from "@/lib/platform/http/errors";
import { createMcpEndpoint, type Gate, implement, type Tool, type ToolContext } from "@/lib/server/endpoints";
import { supplierPath } from "@/lib/systems/suppliers";
import { findSupplier } from "../business/stored";
import { resolveCatalog } from "../catalog-store";
import { withFaults } from "../faults/faults";
import { searchWarehouse, thinkOver } from "./latency";
import { answerRound, open, withdraw } from "./negotiations";
import { listOrders, placeOrder, takeFirmOffer } from "./orders";
import { withSandboxOutage } from "./outage";
import { currentShelf } from "./shelf";

function toolsOf(supplier: string): Tool[] {
  const accountOf = ({ workspace }: ToolContext) => ({ workspaceId: workspace.id, supplier });
  return [
    implement(supplierTools.checkAvailability, async ({ catalog, lines }, context) => {
      const version = await resolveCatalog(context.workspace.id, catalog);
      await searchWarehouse(context);
      return { items: await currentShelf(context.workspace, accountOf(context), version, lines) };
    }),
    implement(supplierTools.openNegotiation, async (input, context) => {
      await thinkOver(context, supplier, 0);
      return open(context.workspace, accountOf(context), input);
    }),
    implement(supplierTools.counter, async (input, context) => {
      await thinkOver(context, supplier, input.round);
      return answerRound(accountOf(context), input);
    }),
    implement(supplierTools.takeFirmOffer, (input, context) =>
      takeFirmOffer(context.workspace, accountOf(context), input),
    ),
    implement(supplierTools.placeOrder, (input, context) =>
      placeOrder(context.workspace, accountOf(context), input),
    ),
    implement(supplierTools.withdraw, async ({ negotiation }, context) => {
      await withdraw(accountOf(context), negotiation);
      return { withdrawn: true as const };
    }),
    implement(supplierTools.listOrders, (input, context) => listOrders(accountOf(context), input)),
  ];
}

const noSuchSupplier = () => new ProblemError("not_found", "There is no such supplier.");

function endpointOf(slug: string, name: string, gate: Gate) {
  return createMcpEndpoint({
    name: `${name} (simulated)`,
    path: supplierPath(slug),
    instructions:
      "A simulated supplier. Open a negotiation, counter round by round, take a firm offer, and order it before it expires.",
    tools: toolsOf(slug),
    gate: withFaults(slug, gate),
  });
}

const configured = new Map(
  config.suppliers.map(({ slug, name }) => [slug, endpointOf(slug, name, withSandboxOutage(slug))]),
);

/** Any workspace may name a supplier, and its endpoint answers only those that have. */
const named = new LRUCache<string, ReturnType<typeof endpointOf>>({
  max: 200,
  memoMethod: (slug) =>
    endpointOf(slug, slug, async ({ workspace }, serve) => {
      if (!findSupplier(workspace, slug)) throw noSuchSupplier();
      return serve();
    }),
});

export function serveSupplier(slug: string, request: Request): Promise<Response> {
  const endpoint = configured.get(slug) ?? (/^[a-z\d-]{1,60}$/.test(slug) && named.memo(slug));
  if (!endpoint) throw noSuchSupplier();
  return endpoint(request);
}
