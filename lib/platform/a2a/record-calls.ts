import { randomUUID } from "node:crypto";
import type { KnownTexts } from "../wire/bodies";
import { type A2aCallEvent, artifactKey, type WireExchange } from "../wire/calls";
import { recordWire } from "../wire/record";

export type AgentCall = Omit<A2aCallEvent, "type" | "step" | "caller" | "server">;

const RPC_ERROR_CODE = /^\{[^{]*"error":\s*\{[^{]*"code":\s*(-?\d+)/;

function errorOf({ response, end }: WireExchange): string | null {
  if (!response)
    return end === "left" ? "The agent did not answer in time." : "The agent could not be reached.";
  if (response.status >= 400) return `The agent failed to answer (HTTP ${response.status}).`;
  const [start] = response.body?.parts ?? [];
  const code = typeof start === "string" ? RPC_ERROR_CODE.exec(start)?.[1] : undefined;
  if (code) return `The agent refused (JSON-RPC error ${code}).`;
  return end === "broke" ? "The connection broke before the reply ended." : null;
}

/** A2A has no retries within a call, so each HTTP exchange is one call. */
export function recordAgentCalls() {
  const wire = recordWire();
  const known: KnownTexts = {};

  return {
    wire,

    /** The caller logs each artifact's data as an event of its own, so frames need not repeat it. */
    refer: (taskId: string, artifactId: string, data: unknown): void => {
      known[artifactKey(taskId, artifactId)] ??= wire.hideSecrets(JSON.stringify(data));
    },

    takeCalls: (): AgentCall[] =>
      wire.take(known).map((exchange) => ({
        id: randomUUID(),
        method: exchange.rpcMethod ?? "Agent card",
        startedAt: exchange.startedAt,
        durationMs: exchange.durationMs,
        error: errorOf(exchange),
        exchanges: [exchange],
      })),
  };
}
