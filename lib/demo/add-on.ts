import { ScenariosReply } from "@/lib/contracts/commands";
import type { ServerAddOn } from "@/lib/server/add-ons";
import { simulatedBuyer, startBuyer } from "./scenarios/simulated-buyer";
import { requestOfScenario } from "./scenarios/scenario-request";
import { findScenario } from "./scenarios/scenarios";

export const demo: ServerAddOn = {
  operations: {
    Demo: { "GET /api/scenarios": { summary: "List the scenarios", isPublic: true, reply: ScenariosReply } },
  },
  workers: [simulatedBuyer],
  startNamed(name, { workspace }, idempotencyKey) {
    const scenario = findScenario(name);
    return scenario?.counter ? startBuyer(scenario, scenario.counter, workspace, idempotencyKey) : undefined;
  },
  requestNamed(name, workspace) {
    const scenario = findScenario(name);
    return scenario && requestOfScenario(scenario, workspace);
  },
};
