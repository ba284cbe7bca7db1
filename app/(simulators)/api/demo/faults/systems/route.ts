import { demoRoute } from "@/lib/server/route";
import { faultySystems } from "@/lib/simulators/faults/faults";

export const GET = demoRoute(({ caller }) => faultySystems(caller.workspace));
