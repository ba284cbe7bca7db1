import {
  AGENT_CARD_PATH,
  CancelTaskRequest,
  GetTaskRequest,
  SendMessageRequest,
  type StreamResponse,
  SubscribeToTaskRequest,
  type Task,
} from "@a2a-js/sdk";
import { type Client, ClientFactory, DefaultAgentCardResolver } from "@a2a-js/sdk/client";
import { TaskNotCancelableError, UnsupportedOperationError } from "@a2a-js/sdk/errors";
import { singleton } from "@/lib/server/singleton";
import { traceFields } from "@/lib/server/tracing";

/** A message with one data part. Its id is what lets the agent recognise it when it is sent again. */
export type DataMessage = { messageId: string; taskId?: string; data: object };

/** A reply, or one frame of a stream, with the method that brought it. */
export type AgentEvent = { method: string; payload: StreamResponse["payload"] };

const clients = singleton("a2a-clients", () => new Map<string, Client>());

async function discover(url: string, signal: AbortSignal): Promise<Client> {
  const resolver = new DefaultAgentCardResolver({
    fetchImpl: (input) => fetch(input, { signal, cache: "no-store" }),
  });
  const card = await resolver.resolve(new URL(url).origin, `/${AGENT_CARD_PATH}`);
  // A card names the public address. The token goes only to the configured one.
  const supportedInterfaces = card.supportedInterfaces.map((binding) => ({ ...binding, url }));
  return new ClientFactory().createFromAgentCard({ ...card, supportedInterfaces });
}

const requestFor = ({ data, ...ids }: DataMessage, returnImmediately: boolean) =>
  SendMessageRequest.fromJSON({
    message: { ...ids, role: "ROLE_USER", parts: [{ data }] },
    configuration: { returnImmediately },
  });

export async function connectAgent(url: string, token: string, signal: AbortSignal) {
  const client = clients.get(url) ?? (await discover(url, signal));
  clients.set(url, client);
  const options = { signal, serviceParameters: { Authorization: `Bearer ${token}`, ...traceFields() } };

  const snapshot = (method: string, value: Task): AgentEvent => ({
    method,
    payload: { $case: "task", value },
  });
  const getTask = async (id: string) =>
    snapshot("GetTask", await client.getTask(GetTaskRequest.fromJSON({ id }), options));

  return {
    /** A task that somebody else has answered or cancelled refuses the message, and is fetched instead. */
    async *send(message: DataMessage): AsyncGenerator<AgentEvent> {
      try {
        for await (const { payload } of client.sendMessageStream(requestFor(message, false), options)) {
          yield { method: "SendStreamingMessage", payload };
        }
      } catch (error) {
        if (!message.taskId || !(error instanceof UnsupportedOperationError)) throw error;
        yield await getTask(message.taskId);
      }
    },

    /** A snapshot, then live events. A task that has ended refuses subscribers, and is fetched instead. */
    async *subscribe(id: string): AsyncGenerator<AgentEvent> {
      try {
        for await (const { payload } of client.resubscribeTask(
          SubscribeToTaskRequest.fromJSON({ id }),
          options,
        )) {
          yield { method: "SubscribeToTask", payload };
        }
      } catch (error) {
        if (!(error instanceof UnsupportedOperationError)) throw error;
        yield await getTask(id);
      }
    },

    /** The id of the task that this message starts, or has already started. */
    async taskIdOf(message: DataMessage): Promise<string> {
      const reply = await client.sendMessage(requestFor(message, true), options);
      return "messageId" in reply ? reply.taskId : reply.id;
    },

    /** The task as it ended, which is not as cancelled if it finished first. */
    async cancel(id: string): Promise<AgentEvent> {
      try {
        return snapshot("CancelTask", await client.cancelTask(CancelTaskRequest.fromJSON({ id }), options));
      } catch (error) {
        if (!(error instanceof TaskNotCancelableError)) throw error;
        return getTask(id);
      }
    },
  };
}
