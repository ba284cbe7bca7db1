import { readJson } from "@/lib/server/body";
import { demoRoute } from "@/lib/server/route";
import { Faults } from "@/lib/simulators/faults/contract";
import { listFaults, requireKnownSystems, setFaults } from "@/lib/simulators/faults/faults";

export const GET = demoRoute(({ caller }) => listFaults(caller.workspace.id));

export const PUT = demoRoute(async ({ request, caller }) => {
  const body = await readJson(request, Faults);
  requireKnownSystems(caller.workspace, body.faults);
  await setFaults(caller.workspace.id, body.faults);
  return body;
});
