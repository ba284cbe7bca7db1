import { randomUUID } from "node:crypto";
import { SalesStatus } from "@/lib/contracts/sales";
import { apiClient, until } from "./desk";

export const A2A_HEADERS = { "Content-Type": "application/json", "A2A-Version": "1.0" };

/** A string is a text part, an array is the parts themselves, and anything else is a data part. */
const partsOf = (content) =>
  Array.isArray(content) ? content : [typeof content === "string" ? { text: content } : { data: content }];

export const filePart = (filename, content, mediaType?) => ({
  filename,
  mediaType,
  raw: Buffer.from(content).toString("base64"),
});

/** A task in the wire's JSON, with its status message's data and text laid over it. */
const readable = (task) => ({
  ...task,
  ...SalesStatus.parse(task.status.message.parts[1].data),
  state: task.status.state.replace("TASK_STATE_", ""),
  text: task.status.message.parts[0].text,
});

/** A customer's agent that speaks plain JSON-RPC. `heard` has every reply that it got. */
export function agentWith(url, token) {
  const api = apiClient(url, token);
  const heard: unknown[] = [];
  async function call(method, params = {}) {
    const reply = await api.send(
      "POST",
      "/api/a2a/sales",
      { jsonrpc: "2.0", id: 1, method, params },
      A2A_HEADERS,
    );
    heard.push(reply.body);
    return { ...reply.body, status: reply.status };
  }
  async function resultOf(reply) {
    const { result, ...rest } = await reply;
    if (!result) throw new Error(JSON.stringify(rest));
    return readable(result.task ?? result);
  }
  const trySend = (content, fields = {}, configuration = { returnImmediately: true }) =>
    call("SendMessage", {
      message: { messageId: randomUUID(), role: "ROLE_USER", parts: partsOf(content), ...fields },
      configuration,
    });
  const get = ({ id }) => resultOf(call("GetTask", { id }));

  return {
    ...api,
    token,
    heard,
    call,
    trySend,
    get,
    ask: (...message: Parameters<typeof trySend>) => resultOf(trySend(...message)),
    reply: ({ id }, content) => resultOf(trySend(content, { taskId: id })),
    cancel: ({ id }) => resultOf(call("CancelTask", { id })),
    reaches: (task, stage, offerId?) =>
      until(
        () => get(task),
        (now) => now.stage === stage && (!offerId || now.offer.id === offerId),
        `the stage ${stage}`,
      ),
  };
}

export async function newAgent(desk, customerId = "C-1002") {
  const { id, token } = await desk.post(`/api/customers/${customerId}/tokens`);
  return { ...agentWith(desk.url, token), tokenId: id };
}

/** The rep's view of a task's quote, once the desk has nothing left to do. */
export async function quoteOf(desk, task) {
  const { quotes } = await desk.get(`/api/quotes?search=${task.quote}`);
  return desk.settled(quotes[0].id);
}

/** The rep applies the buyer's open request as it is proposed. */
export async function grantCounter(desk, quote) {
  const [changeRequest] = quote.questions[0].requests;
  const proposal = await desk.post(`/api/quotes/${quote.id}/instructions`, { text: changeRequest });
  await desk.patch(`/api/quotes/${quote.id}`, { ...proposal, changeRequest });
  return proposal;
}
