import type { readConfig, SystemAddress } from "@/lib/config/config";
import { erpTools } from "@/lib/contracts/erp";
import { storeTools } from "@/lib/contracts/store";
import { supplierTools } from "@/lib/contracts/supplier";
import type { ToolContract } from "@/lib/platform/mcp/tool";
import { getsOwnToken, readCallsAtOnce } from "@/lib/systems/credential-settings";
import { outsideAuth } from "@/lib/systems/outside-auth";
import { checkAgent } from "./check-agent";
import { checkBuiltIn } from "./check-built-in";
import { checkTools } from "./check-tools";
import { type Finding, note, problem } from "./finding";
import { openProbe, type Probe } from "./probe";

type Check = (probe: Probe) => Promise<Finding[]>;

const tools =
  (contracts: Record<string, ToolContract>): Check =>
  (probe) =>
    checkTools(probe, Object.values(contracts));

export function checkSystems(
  config: ReturnType<typeof readConfig>,
  variables: Record<string, string | undefined>,
) {
  const { erp, store, suppliers, pricingAgent } = config;

  async function report(
    system: SystemAddress,
    check: Check,
  ): Promise<{ system: SystemAddress; findings: Finding[] }> {
    try {
      const auth = outsideAuth(system, variables);
      readCallsAtOnce(system, variables);
      if (system.builtIn) return { system, findings: [await checkBuiltIn(system)] };
      const isOurs = getsOwnToken(system, config, variables);
      const probe = openProbe(system, auth, isOurs);
      const findings = await check(probe).catch((error: unknown) => [probe.explain(error)]);
      if ((auth || isOurs) && isExposed(new URL(system.url)))
        findings.push(note("Its token crosses the network unencrypted. Use https."));
      return { system, findings };
    } catch (error) {
      return { system, findings: [problem(error instanceof Error ? error.message : String(error))] };
    }
  }

  return Promise.all([
    report(erp, tools(erpTools)),
    ...(store ? [report(store, tools(storeTools))] : []),
    ...suppliers.map((supplier) => report(supplier, tools(supplierTools))),
    report(pricingAgent, checkAgent),
  ]);
}

const isExposed = ({ protocol, hostname }: URL) =>
  protocol === "http:" && !["127.0.0.1", "[::1]", "localhost"].includes(hostname);
