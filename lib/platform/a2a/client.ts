import { setTimeout as sleep } from "node:timers/promises";
import {
  type AgentCard,
  CancelTaskRequest,
  GetTaskRequest,
  ListTasksRequest,
  type Message,
  SendMessageRequest,
  type StreamResponse,
  SubscribeToTaskRequest,
  Task,
} from "@a2a-js/sdk";
import type { Client } from "@a2a-js/sdk/client";
import { TaskNotCancelableError, TaskNotFoundError, UnsupportedOperationError } from "@a2a-js/sdk/errors";
import type { AuthProvider } from "@modelcontextprotocol/client";
import { CallError } from "../mcp/errors";
import { singleton } from "../process/singleton";
import { cleanText, shorten } from "../process/text";
import { traceFields } from "../process/tracing";
import { type Artifacts, assemble, dataIn } from "./artifacts";
import { clientFor, fetchCard } from "./discover";
import { recordAgentCalls } from "./record-calls";
import { watchReplies } from "./watch-replies";

const FIRST_POLL_MS = 250;
const SLOWEST_POLL_MS = 5000;

export type AgentConnection = { url: string; builtIn: boolean; auth: AuthProvider };

/** A message with one part, of data or of text. */
export type OutgoingMessage = { messageId: string; taskId?: string } & ({ data: object } | { text: string });

/** A reply, or one frame of a stream, with the method that brought it. */
export type AgentEvent = {
  method: string;
  payload: NonNullable<StreamResponse["payload"]>;
  taskId: string;
  /** All of the task's artifacts as they stood after it, and the ids of those that this event brought or changed. */
  artifacts: Artifacts;
  touched: string[];
  /** For whatever is stored of it, since an agent may repeat the token that it was sent. */
  hideSecrets: (text: string) => string;
};

/** Only our own agents' cards are kept. Another may change at any time. */
const ownCards = singleton("a2a-cards", () => new Map<string, AgentCard>());

const requestFor = ({ messageId, taskId, ...part }: OutgoingMessage, returnImmediately: boolean) =>
  SendMessageRequest.fromJSON({
    message: { messageId, taskId, role: "ROLE_USER", parts: [part] },
    configuration: { returnImmediately },
  });

const isAnyOf = (error: unknown, ...kinds: (new () => Error)[]) =>
  kinds.some((kind) => error instanceof kind);

/** Stands for a task that asking again would never get. */
const failed = (id: string | undefined, text: string) =>
  Task.fromJSON({ id, status: { state: "TASK_STATE_FAILED", message: { parts: [{ text }] } } });

export type AgentClient = ReturnType<typeof connectAgent>;

/** Nothing is sent until a method is called, so even a failed discovery is among the calls taken afterwards. */
export function connectAgent({ url, builtIn, auth }: AgentConnection, signal: AbortSignal) {
  const { wire, refer, takeCalls } = recordAgentCalls();
  const replies = watchReplies(wire.fetch);
  const options = { signal, serviceParameters: traceFields() };
  const artifacts: Artifacts = new Map();
  let connection: { client: Client; streams?: boolean } | undefined;

  async function connect() {
    if (connection) return connection;
    const card =
      ownCards.get(url) ??
      (await fetchCard(url, auth, (input, init) => replies.fetch(input, { ...init, signal })));
    if (!card) throw new Error("The agent has no card.");
    if (builtIn) ownCards.set(url, card);
    const client = await clientFor(card, url, auth, replies.fetch);
    return (connection = { client, streams: card.capabilities?.streaming });
  }

  function received(method: string, payload: StreamResponse["payload"]): AgentEvent {
    if (!payload) throw new Error("The agent sent an empty event.");
    const taskId = payload.$case === "task" ? payload.value.id : payload.value.taskId;
    const touched = assemble(artifacts, payload);
    // Another agent's artifact may change, and a reference to it would then show the wrong text.
    if (builtIn) for (const id of touched) refer(taskId, id, dataIn(artifacts.get(id) ?? [])[0] ?? null);
    return { method, payload, taskId, artifacts: new Map(artifacts), touched, hideSecrets: wire.hideSecrets };
  }
  const replied = (method: string, value: Task | Message) =>
    received(method, "messageId" in value ? { $case: "message", value } : { $case: "task", value });

  /** An error of our own agents is a passing fault, such as a lost database. */
  const refusalIn = (error: unknown) => (builtIn ? null : replies.refusalIn(error));

  async function get(id: string): Promise<AgentEvent> {
    const { client } = await connect();
    const task = await client.getTask(GetTaskRequest.fromJSON({ id }), options).catch((error: unknown) => {
      // An agent that keeps its tasks in memory loses them when it restarts.
      if (error instanceof TaskNotFoundError) return failed(id, "It no longer knows the task.");
      throw error;
    });
    return replied("GetTask", task);
  }

  /** The id of the task that a message began, if that is among the latest that the agent lists. */
  async function find(messageId: string): Promise<string | undefined> {
    const { client } = await connect();
    const request = ListTasksRequest.fromJSON({ pageSize: 100, historyLength: 20 });
    const listed = await client.listTasks(request, options).catch((error: unknown) => {
      // An agent need not list its tasks.
      if (!replies.wasAnswered()) throw error;
    });
    return listed?.tasks.find(({ history }) => history.some((one) => one.messageId === messageId))?.id;
  }

  /** Stands in for the stream of an agent that has none. The reader stops when it has heard enough. */
  async function* poll(id: string): AsyncGenerator<AgentEvent> {
    for (let waitMs = FIRST_POLL_MS; ; waitMs = Math.min(2 * waitMs, SLOWEST_POLL_MS)) {
      await sleep(waitMs, undefined, { signal });
      yield await get(id);
    }
  }

  /** A task that somebody else has answered or cancelled refuses the message, and is fetched instead. */
  async function* send(message: OutgoingMessage): AsyncGenerator<AgentEvent> {
    const { client, streams } = await connect();
    let isHeard = false;
    try {
      if (streams) {
        for await (const { payload } of client.sendMessageStream(requestFor(message, false), options)) {
          isHeard = true;
          yield received("SendStreamingMessage", payload);
        }
      } else {
        const reply = await client.sendMessage(requestFor(message, true), options);
        isHeard = true;
        yield replied("SendMessage", reply);
        if ("id" in reply) yield* poll(reply.id);
      }
    } catch (error) {
      const { taskId } = message;
      if (taskId && isAnyOf(error, UnsupportedOperationError, TaskNotFoundError))
        return yield await get(taskId);
      const refusal = refusalIn(error);
      if (refusal === null || isHeard) throw error;
      yield replied("SendMessage", failed(taskId, refusal));
    }
  }

  /** A snapshot, then live events. A task that has ended refuses subscribers, and is fetched instead. */
  async function* subscribe(id: string): AsyncGenerator<AgentEvent> {
    const { client, streams } = await connect();
    if (!streams) return yield* poll(id);
    try {
      for await (const { payload } of client.resubscribeTask(
        SubscribeToTaskRequest.fromJSON({ id }),
        options,
      ))
        yield received("SubscribeToTask", payload);
    } catch (error) {
      if (!isAnyOf(error, UnsupportedOperationError, TaskNotFoundError)) throw error;
      yield await get(id);
    }
  }

  /**
   * Gives the task as it ended, which is not as cancelled if it finished first. Null if there is none. Without its id,
   * the first message may still have arrived: our own agents are sent it again to learn that, and another is asked.
   */
  async function cancel(message: OutgoingMessage): Promise<AgentEvent | null> {
    const { client } = await connect();
    let id = message.taskId;
    if (id === undefined && builtIn) {
      const reply = await client.sendMessage(requestFor(message, true), options);
      if ("messageId" in reply) return replied("SendMessage", reply);
      id = reply.id;
    }
    id ??= await find(message.messageId);
    if (id === undefined) return null;
    try {
      return replied("CancelTask", await client.cancelTask(CancelTaskRequest.fromJSON({ id }), options));
    } catch (error) {
      if (!isAnyOf(error, TaskNotCancelableError, UnsupportedOperationError, TaskNotFoundError)) throw error;
      return get(id);
    }
  }

  /** `title` names the agent. */
  function explain(title: string, error: unknown): CallError {
    if (error instanceof CallError) return error;
    const [refusal, status, cause] = [refusalIn(error), replies.deniedWith(), wire.withoutSecrets(error)];
    if (refusal !== null) {
      const words = shorten(cleanText(wire.hideSecrets(refusal)), 500);
      return new CallError(`${title} answered with an error: ${words}`, { cause, isFinal: true });
    }
    const fault = status ? `did not accept our credentials (HTTP ${status})` : "does not answer";
    return new CallError(`${title} ${fault}.`, { cause });
  }

  return {
    /** A2A only says that an agent may know a message that it is sent again. Ours do. */
    knowsRepeats: builtIn,
    connect,
    send,
    subscribe,
    get,
    find,
    cancel,
    giveUp: (text: string) => replied("ListTasks", failed(undefined, text)),
    explain,
    mayBeTaken: replies.mayBeTaken,
    requestedWaitMs: replies.requestedWaitMs,
    takeCalls,
  };
}
