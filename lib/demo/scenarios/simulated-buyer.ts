import { randomUUID } from "node:crypto";
import { AgentCard, SendMessageRequest, type Task } from "@a2a-js/sdk";
import { ClientFactory, JsonRpcTransportFactory } from "@a2a-js/sdk/client";
import { z } from "zod";
import {
  authenticateCustomer,
  createCustomerToken,
  revokeCustomerToken,
} from "@/lib/accounts/customer-tokens";
import { requireOpenDemo } from "@/lib/accounts/open-demo";
import { requireRoom } from "@/lib/accounts/storage";
import type { Workspace } from "@/lib/accounts/workspaces";
import { config } from "@/lib/config/config";
import { enforceRatePerMinute } from "@/lib/config/rate-limit";
import { SALES_AGENT, SalesStatus } from "@/lib/contracts/sales";
import { agentPath } from "@/lib/platform/a2a/agent";
import { isOpen } from "@/lib/platform/a2a/task-view";
import { db, transaction } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { traceFields } from "@/lib/platform/process/tracing";
import { enqueue, type Worker } from "@/lib/platform/runs/jobs";
import { connectSystems } from "@/lib/systems/connect";
import { getCustomer } from "@/lib/systems/customers";
import { requestOfScenario } from "./scenario-request";
import type { Scenario } from "./scenarios";

// A customer's agent like any other: it has a customer's token, and speaks A2A over HTTP. Each of its jobs queues the
// next, which carries it across a restart and keeps all that it sends under one trace.

const ENDPOINT = config.internalUrl + agentPath(SALES_AGENT);
/** More than its request takes, so that a full workspace is refused here and not over A2A. */
const REQUEST_BYTES = 50_000;
/** It looks often while somebody is likely to be watching, and then less and less, until its token expires. */
const pauseAfter = (quietMs: number) => Math.max(1000, quietMs / 30);

const Visit = z.object({
  workspaceId: z.string(),
  customerId: z.string(),
  tokenId: z.string(),
  token: z.string(),
  taskId: z.string(),
  counter: z.string(),
});

function connect(token: string) {
  const fetchImpl: typeof fetch = (input, init) => {
    const headers = new Headers({ ...traceFields(), Authorization: `Bearer ${token}` });
    for (const [name, value] of new Headers(init?.headers)) headers.set(name, value);
    return fetch(input, { ...init, headers, cache: "no-store" });
  };
  const supportedInterfaces = [{ url: ENDPOINT, protocolBinding: "JSONRPC", protocolVersion: "1.0" }];
  // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- the SDK exports these options only as a type
  const transports = [new JsonRpcTransportFactory({ fetchImpl })];
  return new ClientFactory({ transports }).createFromAgentCard(AgentCard.fromJSON({ supportedInterfaces }));
}

async function send(token: string, message: { messageId: string; taskId?: string; parts: object[] }) {
  const configuration = { returnImmediately: true };
  const request = SendMessageRequest.fromJSON({ message: { role: "ROLE_USER", ...message }, configuration });
  return z.object({ id: z.string() }).parse(await (await connect(token)).sendMessage(request)).id;
}

/** It counters the first offer, and orders whatever the rep answers. */
function replyTo({ status }: Task, counter: string) {
  const { stage, offer, quote, next } = SalesStatus.parse(status?.message?.parts[1]?.content?.value);
  if (stage === "questions") return next[0]?.data;
  if (stage !== "open" || !offer) return undefined;
  const isFirst = offer.id === `${quote}-r1` && offer.declinedRequests.length === 0;
  return isFirst
    ? { action: "counter", offer: offer.id, message: counter }
    : { action: "accept", offer: offer.id, poNumber: "PO-20417" };
}

/** False once the visitor has revoked the token or erased the workspace, or the day is over. */
const isWelcome = (token: string) =>
  authenticateCustomer({ headers: new Headers({ Authorization: `Bearer ${token}` }) }, ENDPOINT).then(
    () => true,
    (error: unknown) => {
      if (error instanceof ProblemError) return false;
      throw error;
    },
  );

const lookAgain = (visit: z.infer<typeof Visit>, quietMs: number) =>
  transaction((tx) =>
    enqueue(tx, simulatedBuyer, visit, {
      workspaceId: visit.workspaceId,
      startAfter: new Date(Date.now() + pauseAfter(quietMs)),
    }),
  );

export const simulatedBuyer: Worker = {
  name: "demo-buyer",
  concurrency: 2,
  async run(data) {
    const visit = Visit.parse(data);
    const { token, taskId } = visit;
    if (!(await isWelcome(token))) return;
    const task = await (await connect(token)).getTask({ id: taskId, tenant: "", historyLength: 0 });
    if (!isOpen(task)) return revokeCustomerToken(visit.workspaceId, visit.customerId, visit.tokenId);
    const reply = replyTo(task, visit.counter);
    // A job may run twice, and then sends the same message.
    const messageId = `after-${task.status?.message?.messageId}`;
    if (reply) await send(token, { messageId, taskId, parts: [{ data: reply }] });
    await lookAgain(visit, reply ? 0 : Date.now() - Date.parse(task.status?.timestamp ?? ""));
  },
};

async function quoteStartedBy(workspaceId: string, messageId: string) {
  const where = { workspaceId, agent: SALES_AGENT, messages: { some: { messageId } } };
  return z.object({ quoteId: z.string() }).safeParse((await db.agentTask.findFirst({ where }))?.work).data
    ?.quoteId;
}

/** Gives the id of the quote that the agent's request has started. */
export async function startBuyer(
  scenario: Scenario,
  counter: string,
  workspace: Workspace,
  key: string | null,
) {
  requireOpenDemo();
  const { id: workspaceId } = workspace;
  await enforceRatePerMinute("MAX_QUOTES_PER_MINUTE", workspaceId, "new quotes");
  const messageId = key ?? randomUUID();
  const earlier = await quoteStartedBy(workspaceId, messageId);
  if (earlier) return earlier;
  await requireRoom(workspaceId, REQUEST_BYTES);

  const { source, customerId, needBy, ...quoteOptions } = requestOfScenario(scenario, workspace);
  const customer = await getCustomer(connectSystems(workspaceId), customerId, quoteOptions.catalog);
  const terms = { name: "Simulated agent", days: 1, quoteOptions };
  const { id: tokenId, token } = await createCustomerToken(workspace, customer, terms);

  const parts = [source, { data: { needBy: needBy ?? undefined } }];
  const taskId = await send(token, { messageId, parts });
  await lookAgain({ workspaceId, customerId, tokenId, token, taskId, counter }, 0);
  return z.string().parse(await quoteStartedBy(workspaceId, messageId));
}
