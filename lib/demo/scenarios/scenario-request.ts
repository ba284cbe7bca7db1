import type { Workspace } from "@/lib/accounts/workspaces";
import { DEFAULT_SETTINGS } from "@/lib/contracts/workspace";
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
export function requestOfScenario(scenario: Scenario, { pace, settings }: Workspace) {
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
