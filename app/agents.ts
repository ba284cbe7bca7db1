import { pricingAgent } from "@/agents/pricing/agent";
import { quoting } from "@/agents/quoting/agent";
import { salesAgent } from "@/agents/quoting/sales/agent";
import { ProblemError } from "@/lib/platform/http/errors";
import { workersOf } from "@/lib/platform/runs/workers";
import { ADD_ONS } from "./add-ons";

/** Each is served at /api/a2a/{name}. */
export const A2A_AGENTS = [pricingAgent, salesAgent];

export const WORKERS = [
  ...A2A_AGENTS.flatMap(({ workers }) => workers),
  ...ADD_ONS.flatMap(({ workers = [] }) => workers),
  // Agents that are not served over A2A.
  ...workersOf(quoting),
];

export function agentNamed(name: string) {
  const agent = A2A_AGENTS.find((candidate) => candidate.name === name);
  if (agent) return agent;
  throw new ProblemError("not_found", "There is no such agent.");
}
