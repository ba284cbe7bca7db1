import { z } from "zod";

const Instant = z.iso.datetime();

/** Stands where a secret was. */
export const HIDDEN = "[hidden]";

/** The name by which a retry's body refers to the body sent before it. */
export const RESENT = "resent";

export const artifactKey = (taskId: string, artifactId: string) => `${taskId}/${artifactId}`;

/**
 * Text that the log keeps elsewhere: the call's `request` or `reply`, `RESENT`, or an `artifactKey`.
 * `quoted` text stood inside a JSON string.
 */
const SameAs = z.object({ same: z.string(), quoted: z.boolean(), whole: z.boolean() });

/** A body of `length` characters. It is not `whole` if it was cut, or if a secret was taken out. */
export const WireBody = z.object({
  parts: z.array(z.union([z.string(), SameAs])),
  length: z.int(),
  whole: z.boolean(),
});
export type WireBody = z.infer<typeof WireBody>;

const WireHeaders = z.record(z.string(), z.string());

/** One HTTP request and what came back, without secrets. Times in milliseconds count from `startedAt`. */
export const WireExchange = z.object({
  startedAt: Instant,
  durationMs: z.number(),
  method: z.string(),
  /** Only a path, for one of this server's own endpoints. */
  url: z.string(),
  /** The method that a JSON-RPC request names. */
  rpcMethod: z.string().nullable(),
  requestHeaders: WireHeaders,
  requestBody: WireBody.nullable(),
  /** Null if no status line arrived. A reply has a `body`, or else SSE `frames`. */
  response: z
    .object({
      atMs: z.number(),
      status: z.int(),
      headers: WireHeaders,
      body: WireBody.nullable(),
      frames: z.array(z.object({ atMs: z.number(), body: WireBody })).nullable(),
      /** How many frames before the last were not kept. */
      omittedFrames: z.int(),
    })
    .nullable(),
  /** `left` is the caller hanging up, because it had its answer or would wait no longer. */
  end: z.enum(["finished", "left", "broke"]),
  /** Why it broke, such as ECONNREFUSED. */
  cause: z.string().nullable(),
});
export type WireExchange = z.infer<typeof WireExchange>;

/** What a call has in any protocol. */
const Call = z.object({
  id: z.string(),
  caller: z.string(),
  server: z.string(),
  startedAt: Instant,
  durationMs: z.number(),
  error: z.string().nullable(),
  /** Every HTTP request that the call made, retries included. */
  exchanges: z.array(WireExchange).default([]),
});

/** One MCP call as its caller saw it, retries included. Long bodies are cut short. */
export const CallRecord = Call.extend({
  tool: z.string(),
  transport: z.enum(["json", "sse"]).nullable(),
  /** The replica that served it, where the server says. */
  replica: z.string().nullable().default(null),
  attempts: z.int(),
  request: z.string(),
  reply: z.string().nullable(),
});
export type CallRecord = z.infer<typeof CallRecord>;

/** An agent's own MCP calls, so that its client can show them wherever the agent runs. */
export const CallsArtifact = z.object({ kind: z.literal("calls"), calls: z.array(CallRecord) });

// The events below suit any agent. Each agent narrows `step` to the names of its own steps.
const step = z.string();

export const McpCallEvent = CallRecord.extend({ type: z.literal("mcp.call"), step });

/** One A2A request, logged when its reply or its stream has ended. */
export const A2aCallEvent = Call.extend({ type: z.literal("a2a.call"), step, method: z.string() });
export type A2aCallEvent = z.infer<typeof A2aCallEvent>;

/** A task's new state or artifact, or its client's message, logged as it arrives. */
export const A2aEvent = z.object({
  type: z.literal("a2a.event"),
  step,
  caller: z.string(),
  server: z.string(),
  taskId: z.string(),
  /** The A2A method whose reply carried it. */
  method: z.string(),
  kind: z.enum(["status", "artifact", "message"]),
  /** A task state such as TASK_STATE_WORKING, an artifact's id, or what a message asks for. */
  name: z.string(),
  /** As JSON, cut short when long. */
  payload: z.string(),
});

/** One request to a language model, retries included. `server` names the provider. */
export const ModelCallEvent = Call.extend({
  type: z.literal("model.call"),
  step,
  model: z.string(),
  /** Null where the provider does not say. */
  inputTokens: z.int().nullable(),
  outputTokens: z.int().nullable(),
});
export type ModelCallEvent = z.infer<typeof ModelCallEvent>;

/** A step is done. Its calls stand before it in the log. */
export const StepEvent = z.object({
  type: z.literal("step"),
  step,
  summary: z.string(),
  durationMs: z.number(),
});

/** What the inspector shows of a log. `at` is when the event was logged. */
export type WireEvent = { at: string } & z.infer<
  typeof McpCallEvent | typeof A2aCallEvent | typeof A2aEvent | typeof ModelCallEvent | typeof StepEvent
>;

const WIRE_TYPES: readonly string[] = [McpCallEvent, A2aCallEvent, A2aEvent, ModelCallEvent, StepEvent].map(
  ({ shape }) => shape.type.value,
);

/** For filtering a log whose events have been parsed. */
export const isWireEvent = <Event extends { type: string }>(
  event: Event,
): event is Extract<Event, { type: WireEvent["type"] }> => WIRE_TYPES.includes(event.type);
