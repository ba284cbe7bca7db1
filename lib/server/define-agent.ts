import { A2A_PROTOCOL_VERSION, AgentCard } from "@a2a-js/sdk";
import type { Caller } from "@/lib/accounts/auth";
import { requireRoom } from "@/lib/accounts/storage";
import { config } from "@/lib/config/config";
import {
  agentPath,
  createTaskAgent,
  type Task,
  type TaskAgent,
  type TaskAgentDefinition,
} from "@/lib/platform/a2a/agent";
import { delegate } from "@/lib/platform/a2a/delegate";
import { serveAgent } from "@/lib/platform/a2a/endpoint";
import { hasEnded } from "@/lib/platform/a2a/task-store";
import { type OwnHandOver, parties } from "@/lib/systems/agents";
import { CEILING, type StepContext, stepContext } from "@/lib/systems/step-context";
import { host } from "./endpoints";

const MODES = ["application/json", "text/plain"];

type Skill = { id: string; name: string; description: string; tags: string[]; examples?: string[] };
export type Card = { name: string; description: string; skills: Skill[] } & Partial<
  Pick<AgentCard, "defaultInputModes" | "defaultOutputModes">
>;

/** With sign-in on, a workspace has no token to give out. */
const OWN_TOKEN = config.signIn
  ? "A short-lived token that only this deployment's own agents have. No person's or customer's token is accepted."
  : "A workspace's token, from POST /api/workspaces";

/** `token` says how a caller gets in. */
export function agentCard(name: string, fields: Card, token: { description: string; bearerFormat?: string }) {
  const url = config.publicUrl + agentPath(name);
  return AgentCard.fromJSON({
    version: "1.0.0",
    supportedInterfaces: [{ url, protocolBinding: "JSONRPC", protocolVersion: A2A_PROTOCOL_VERSION }],
    capabilities: { streaming: true, pushNotifications: false },
    securitySchemes: { bearer: { httpAuthSecurityScheme: { scheme: "Bearer", ...token } } },
    securityRequirements: [{ schemes: { bearer: { list: [] } } }],
    defaultInputModes: MODES,
    defaultOutputModes: MODES,
    ...fields,
  });
}

/** An A2A agent of this server. Once it is listed in app/agents.ts, it is at /api/a2a/{name}, with its card below that. */
export function defineAgent<Work extends object>(
  definition: Omit<TaskAgentDefinition<Work, StepContext, Caller>, "card" | "context" | "ceiling"> & {
    card: Card;
  },
) {
  const card = agentCard(definition.name, definition.card, { description: OWN_TOKEN, bearerFormat: "JWT" });
  const agent: TaskAgent<Caller> = {
    ...createTaskAgent({ ...definition, card, context: stepContext, ceiling: () => CEILING }),
    async requireRoom({ workspace, isAgent }, bytes, tx) {
      if (!isAgent) await requireRoom(workspace.id, bytes, tx);
    },
  };
  return { ...agent, serve: (request: Request) => serveAgent(host, agent, request) };
}

/** Steps that hand a task from one A2A agent to another. Its questions go to the first one's client. */
export const delegateBetween = <Work>(caller: string, server: string, handOver: OwnHandOver<Task<Work>>) =>
  delegate<Task<Work>, StepContext>({ ...handOver, ...parties(caller, server), hasEnded });
