import { ContentTypeNotSupportedError, TaskNotCancelableError } from "@a2a-js/sdk/errors";
import { authenticateCustomer, type CustomerCaller } from "@/lib/accounts/customer-tokens";
import { requireRoom } from "@/lib/accounts/storage";
import { enforceRatePerMinute } from "@/lib/config/rate-limit";
import { SALES_AGENT, SalesStatus } from "@/lib/contracts/sales";
import { agentPath, type Content, MOVED_ON, type TaskAgent, type TaskChange } from "@/lib/platform/a2a/agent";
import { type AgentHost, serveAgent } from "@/lib/platform/a2a/endpoint";
import { moveTask } from "@/lib/platform/a2a/task-store";
import { db } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { CallError, ToolError } from "@/lib/platform/mcp/errors";
import { log } from "@/lib/platform/process/log";
import { appendEvents } from "@/lib/platform/runs/event-log";
import { host } from "@/lib/server/endpoints";
import { getCustomer } from "@/lib/systems/customers";
import { loadQuote, quoting } from "../agent";
import { itemFinder } from "../commands/choose-item";
import { type Draft, draftQuote, insertDraft } from "../commands/create-quote";
import { lookUps } from "../commands/look-ups";
import { statusOf } from "../process";
import { PATIENCE_SECONDS, salesCard } from "./card";
import { requestIn } from "./read-request";
import { atStage } from "./standing";
import { statusMessage } from "./status-message";
import { endRequest, takeReply } from "./take-reply";
import { SalesWork, tellBuyer, wireEvent } from "./tell-buyer";

/** Limits count by customer, so that one customer's agent cannot use up the reps' or another's. */
const subjectOf = ({ client, workspace }: CustomerCaller) => `${client}:${workspace.id}`;

/** What was wrong with a message. Any other error is thrown on. */
function problemIn(error: unknown): string {
  if (error instanceof ProblemError && error.status < 429) return error.message;
  throw error;
}

/** What the ERP said, or what is wrong with its record of the customer, is for the log alone. */
function hideCause(error: unknown): never {
  if (!(error instanceof CallError || error instanceof ToolError || error instanceof ProblemError))
    throw error;
  log.warn({ err: error }, "a message from a customer's agent was not taken");
  const detail =
    "The seller cannot take this just now. Send the same message later, and tell them if this goes on.";
  throw new ProblemError("not_ready", detail, { "Retry-After": "30" });
}

const heard = (taskId: string, action: string, { text, data, files }: Content) =>
  wireEvent(taskId, "message", action, { text, data, files: files.map(({ name }) => name) });

async function receiveRequest(content: Content, caller: CustomerCaller): Promise<TaskChange> {
  const { workspace, client: customerId, quoteOptions } = caller;
  await enforceRatePerMinute("MAX_QUOTES_PER_MINUTE", subjectOf(caller), "new quotes");
  const { systems, calls } = lookUps(workspace.id);
  const customer = await getCustomer(systems, customerId, quoteOptions.catalog ?? null).catch(hideCause);
  const draft = await requestIn(content, workspace.settings.locale)
    .then((request) => draftQuote(workspace, { ...request, ...quoteOptions }))
    .catch((error: unknown) => {
      if (error instanceof ProblemError && error.code === "unsupported_file")
        throw new ContentTypeNotSupportedError(error.message);
      return problemIn(error);
    });

  return async (tx, task) => {
    if (task.work) {
      const work = SalesWork.parse(task.work);
      const problem = "Another request reached this task first.";
      return tellBuyer(tx, task, work, await loadQuote({ id: work.quoteId }, tx), { problem });
    }
    const insert = ({ details, ...rest }: Draft) =>
      insertDraft(tx, workspace, "buyer", {
        ...rest,
        calls,
        details: { ...details, customer, buyerAgent: { taskId: task.id } },
      });
    const quote = typeof draft === "string" ? draft : await insert(draft).catch(problemIn);
    if (typeof quote === "string")
      return moveTask(tx, task, { status: statusMessage(atStage("request_needed"), { problem: quote }) });
    await appendEvents(tx, quote, [heard(task.id, "request", content)]);
    return tellBuyer(tx, task, SalesWork.parse({ quoteId: quote.id }), quote);
  };
}

async function receiveReply(
  content: Content,
  caller: CustomerCaller,
  { quoteId }: SalesWork,
): Promise<TaskChange> {
  const key = { id: quoteId, workspaceId: caller.workspace.id };
  const { locale } = caller.workspace.settings;
  const current = await loadQuote(key);
  const findItem = await itemFinder(
    current,
    current.lines.some(({ match }) => match?.kind === "unclear"),
  ).catch(hideCause);

  return async (tx, task) => {
    const work = SalesWork.parse(task.work);
    let action = "unclear";
    let hasMovedOn = false;
    let problem: string | undefined;
    const quote = await quoting
      .changeIn(tx, key, async (changed) => {
        const entries = changed.history.length;
        action = await takeReply(changed, content, { tx, work, findItem, locale });
        hasMovedOn = action !== "counter" && changed.history.length > entries;
      })
      .catch((error: unknown) => {
        problem = problemIn(error);
        return loadQuote(key, tx);
      });
    await appendEvents(tx, quote, [heard(task.id, action, content)]);
    const receipt =
      action === "counter" ? "Your message has gone to the seller as a request for a change." : undefined;
    await tellBuyer(tx, task, work, quote, { problem, receipt });
    return hasMovedOn && MOVED_ON;
  };
}

const agent: TaskAgent<CustomerCaller> = {
  name: SALES_AGENT,
  path: agentPath(SALES_AGENT),
  card: salesCard,
  // The quote's own workers do the work.
  workers: [],
  patience: {
    everyMs: PATIENCE_SECONDS * 1000,
    async waitsForPerson(id) {
      const { work } = await db.agentTask.findUniqueOrThrow({ where: { id } });
      return statusOf(await loadQuote({ id: SalesWork.parse(work).quoteId })) !== "working";
    },
  },

  receive(content, caller, task) {
    return task?.work
      ? receiveReply(content, caller, SalesWork.parse(task.work))
      : receiveRequest(content, caller);
  },

  requireRoom: ({ workspace }, bytes, tx) => requireRoom(workspace.id, bytes, tx),

  async cancel(tx, task) {
    const standing = atStage("declined");
    if (!task.work) return moveTask(tx, task, { status: statusMessage(standing) });
    const work = SalesWork.parse(task.work);
    const quote = await quoting.changeIn(tx, { id: work.quoteId }, (changed) => {
      if (changed.buyerAgent?.isCutOff) return;
      if (changed.acceptance)
        throw new TaskNotCancelableError("The offer has been accepted. Ask the seller.");
      if (!changed.ending) endRequest(changed);
    });
    return tellBuyer(tx, task, work, quote, { standing });
  },

  async onShown({ id, status }) {
    const data = status?.message?.parts.find(({ content }) => content?.$case === "data")?.content?.value;
    const offerId = SalesStatus.safeParse(data).data?.offer?.id;
    if (!offerId) return;
    await db.$executeRaw`
      UPDATE agent_task SET work = work || jsonb_build_object('shownOfferId', ${offerId}::text)
      WHERE id = ${id} AND work->>'offerId' = ${offerId} AND work->>'shownOfferId' IS DISTINCT FROM ${offerId}`;
  },
};

const customers: AgentHost<CustomerCaller> = {
  authenticate: authenticateCustomer,
  readJson: (request) => host.readJson(request),
  limitMessages: (caller) =>
    enforceRatePerMinute("MAX_AGENT_MESSAGES_PER_MINUTE", subjectOf(caller), "A2A messages"),
};

/** The desk as an A2A agent for its customers. Each task follows one quote, from the request to the order. */
export const salesAgent = { ...agent, serve: (request: Request) => serveAgent(customers, agent, request) };
