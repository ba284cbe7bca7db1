// Somebody else's agent, on the official SDK. Like most, it makes a new task for a message that is sent again.
import { AgentCard, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from "@a2a-js/sdk";
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { agentCardHandler, jsonRpcHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import express from "express";

export type Turn = {
  /** The first message's data, and the content of this one. */
  basket: any;
  said: unknown;
  isReply: boolean;
  /** Makes the task known. It must come first. */
  begin(): void;
  artifact(parts: object[], more?: { append?: boolean }): void;
  status(state: string, ...parts: object[]): void;
};

/** The routes of an agent at `url`, and what it has been sent and asked to cancel. */
export function scriptedAgent(
  url: string,
  script: (turn: Turn) => unknown,
  { streaming = true, name = "Buyer" } = {},
) {
  const card = AgentCard.fromJSON({
    name,
    supportedInterfaces: [{ url, protocolBinding: "JSONRPC", protocolVersion: "1.0" }],
    capabilities: { streaming },
    defaultInputModes: ["application/json"],
  });
  const [heard, cancelled] = [Array<unknown>(), Array<string>()];
  const turns = new Map<string, Turn>();

  const handler = new DefaultRequestHandler(card, new InMemoryTaskStore(), {
    async execute({ taskId, contextId, userMessage, task }, bus) {
      const ids = { taskId, contextId };
      const said = userMessage.parts[0].content!.value;
      const turn: Turn = {
        basket: turns.get(taskId)?.basket ?? said,
        said,
        isReply: task !== undefined,
        begin: () =>
          bus.publish(
            AgentEvent.task(
              task ?? Task.fromJSON({ id: taskId, contextId, status: { state: "TASK_STATE_WORKING" } }),
            ),
          ),
        artifact(parts, more) {
          const update = { ...ids, ...more, artifact: { artifactId: "result", parts } };
          bus.publish(AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON(update)));
        },
        status(state, ...parts) {
          const message =
            parts.length > 0 ? { messageId: crypto.randomUUID(), role: "ROLE_AGENT", parts } : undefined;
          const status = { state: `TASK_STATE_${state}`, message };
          bus.publish(AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ ...ids, status })));
        },
      };
      heard.push(said);
      turns.set(taskId, turn);
      await script(turn);
    },
    async cancelTask(taskId) {
      cancelled.push(taskId);
      turns.get(taskId)!.status("CANCELED");
    },
  });

  return {
    heard,
    cancelled,
    handler,
    card: agentCardHandler({ agentCardProvider: handler }),
    endpoint: express
      .Router()
      .use(jsonRpcHandler({ requestHandler: handler, userBuilder: UserBuilder.noAuthentication })),
  };
}
