"use client";

import { SystemMap } from "@/components/simulators/map/system-map";
import { useRun } from "../run/use-run";

export function RunMap() {
  return <SystemMap events={useRun().events} className="mx-auto max-w-lg" />;
}
