import type { Workspace } from "@/lib/accounts/workspaces";
import { ScenariosReply } from "@/lib/contracts/commands";
import type { ServerAddOn } from "@/lib/server/add-ons";
import { hasOwnBusiness } from "@/lib/simulators/business/stored";
import { resolveCatalog } from "@/lib/simulators/catalog-store";
import { needByOf } from "@/lib/simulators/data/sample-requests";
import { simulatedBuyer, startBuyer } from "./scenarios/simulated-buyer";
import { rehearsalIn, requestOfScenario } from "./scenarios/scenario-request";
import { findScenario, type Scenario } from "./scenarios/scenarios";
import { writeOwnRequest } from "./walkthrough/compose/suggest-request";

/** The scenario's date, with the workspace's own goods and customer. Null if it has nothing to ask for. */
async function onOwnGoods(scenario: Scenario, workspace: Workspace) {
  const { text, customerId } = await writeOwnRequest(workspace);
  if (text === null) return null;
  const rehearsal = rehearsalIn(await resolveCatalog(workspace.id), "presented");
  const needBy = needByOf(scenario, workspace.settings.timeZone);
  return { source: { text }, customerId, needBy, ...rehearsal };
}

export const demo: ServerAddOn = {
  operations: {
    Demo: { "GET /api/scenarios": { summary: "List the scenarios", isPublic: true, reply: ScenariosReply } },
  },
  workers: [simulatedBuyer],
  startNamed(name, { workspace }, idempotencyKey) {
    const scenario = findScenario(name);
    return scenario?.counter ? startBuyer(scenario, scenario.counter, workspace, idempotencyKey) : undefined;
  },
  async requestNamed(name, workspace) {
    const scenario = findScenario(name);
    if (!scenario) return undefined;
    const isAdapted = scenario.fitsAnyBusiness && hasOwnBusiness(workspace);
    const adapted = isAdapted ? await onOwnGoods(scenario, workspace) : null;
    return adapted ?? requestOfScenario(scenario, workspace);
  },
};
