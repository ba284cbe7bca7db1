import { refreshList } from "@/agents/quoting/jobs/refresh-list";
import { config } from "@/lib/config/config";
import { stampClientAddresses } from "@/lib/platform/http/client-address";
import { disarmUndecodablePaths } from "@/lib/platform/http/undecodable-paths";
import { log } from "@/lib/platform/process/log";
import { drainOnSignals } from "@/lib/platform/runs/drain";
import { startWorkers } from "@/lib/platform/runs/jobs";
import { relayOtherReplicas } from "@/lib/platform/runs/notifications";
import { startHousekeeping } from "@/lib/server/housekeeping";
import { ADD_ONS } from "./add-ons";
import { WORKERS } from "./agents";

/** Runs once per process, before the first request is served. */
export async function boot(): Promise<void> {
  const flushTraces = config.exportsTraces
    ? (await import("@/lib/platform/process/trace-export")).exportTraces()
    : undefined;
  stampClientAddresses(config.trustedProxies);
  disarmUndecodablePaths();
  if (process.env.NEXT_MANUAL_SIG_HANDLE) drainOnSignals(flushTraces);
  for (const addOn of ADD_ONS) await addOn.prepare?.();
  void relayOtherReplicas();
  await startWorkers(WORKERS);
  refreshList().catch((error: unknown) => log.error({ err: error }, "the list of quotes was not refreshed"));
  startHousekeeping(ADD_ONS);
}
