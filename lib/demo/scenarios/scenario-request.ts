import type { Workspace } from "@/lib/accounts/workspaces";
import { DEFAULT_SETTINGS } from "@/lib/contracts/workspace";
import { ProblemError } from "@/lib/platform/http/errors";
import { hasOwnBusiness } from "@/lib/simulators/business/stored";
import { demoCatalog } from "@/lib/simulators/data/demo-catalog";
import { needByOf } from "@/lib/simulators/data/sample-requests";
import { type Conditions, sandboxOf } from "@/lib/simulators/sandbox";
import type { Scenario } from "./scenarios";

/** The details of a quote that ends the same way every time. */
export const rehearsalIn = (version: string, label: string, conditions?: Conditions) => ({
  catalog: sandboxOf(version, label, conditions),
  usesMemory: false,
  usesModel: false,
});

/** Always in a new sandbox of the demo's catalog, with that catalog's currency and suppliers. */
export function requestOfScenario(scenario: Scenario, workspace: Workspace) {
  if (hasOwnBusiness(workspace))
    throw new ProblemError(
      "conflict",
      "This request has the demo's goods and customer, and the workspace is set up as another business. Send a request of your own, or run it in a private window.",
    );
  const { pace, settings } = workspace;
  const { id, text, customerId, supplierDown, firstHoldSeconds } = scenario;
  return {
    source: { text },
    customerId,
    needBy: needByOf(scenario, settings.timeZone),
    currency: DEFAULT_SETTINGS.currency,
    usesOwnSuppliers: false,
    ...rehearsalIn(demoCatalog().id, id, { supplierDown, firstHoldSeconds: firstHoldSeconds?.[pace] }),
  };
}
