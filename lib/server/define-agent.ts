import { A2A_PROTOCOL_VERSION, AgentCard } from "@a2a-js/sdk";
import type { Caller } from "@/lib/accounts/auth";
import type { Workspace } from "@/lib/accounts/workspaces";
import { config } from "@/lib/config/config";
import {
  agentPath,
  type Content,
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

type Definition<Work extends object> = TaskAgentDefinition<Work, StepContext>;

/** The workspace of each message that is being received. The platform hands an agent only the message. */
const senders = new WeakMap<Content, Workspace>();

/** An A2A agent of this server. Once it is listed in app/agents.ts, it is at /api/a2a/{name}, with its card below that. */
export function defineAgent<Work extends object>(
  definition: Omit<Definition<Work>, "card" | "context" | "ceiling" | "receive"> & {
    card: Card;
    receive(work: Work | null, message: Content, from?: Workspace): ReturnType<Definition<Work>["receive"]>;
  },
) {
  const card = agentCard(definition.name, definition.card, { description: OWN_TOKEN, bearerFormat: "JWT" });
  const tasks = createTaskAgent<Work, StepContext>({
    ...definition,
    card,
    context: stepContext,
    ceiling: () => CEILING,
    receive: (work, message) => definition.receive(work, message, senders.get(message)),
  });
  const agent: TaskAgent<Caller> = {
    ...tasks,
    receive(message, caller, task) {
      senders.set(message, caller.workspace);
      return tasks.receive(message, caller, task);
    },
  };
  return { ...agent, serve: (request: Request) => serveAgent(host, agent, request) };
}

/** Steps that hand a task from one A2A agent to another. Its questions go to the first one's client. */
export const delegateBetween = <Work>(caller: string, server: string, handOver: OwnHandOver<Task<Work>>) =>
  delegate<Task<Work>, StepContext>({ ...handOver, ...parties(caller, server), hasEnded });
