import { z } from "zod";
import { CallRecord } from "./calls";
import { Status, StepName } from "./quote";
import { Instant } from "./values";

export const QuoteEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("status"), status: Status }),
  /** The quote is now at this version. */
  z.object({ type: z.literal("changed"), version: z.int(), revision: z.int() }),
  /** A step is done. */
  z.object({ type: z.literal("step"), step: StepName, summary: z.string(), durationMs: z.number() }),
  CallRecord.extend({ type: z.literal("mcp.call"), step: StepName }),
  z.object({
    type: z.literal("mcp.progress"),
    server: z.string(),
    tool: z.string(),
    progress: z.number(),
    total: z.number().nullable(),
    message: z.string().nullable(),
  }),
  z.object({
    type: z.literal("a2a.event"),
    taskId: z.string(),
    /** The A2A method whose reply carried it. */
    method: z.string(),
    kind: z.enum(["status", "artifact"]),
    /** A task state such as TASK_STATE_WORKING, or an artifact's id. */
    name: z.string(),
    /** As JSON, cut short when long. */
    payload: z.string(),
  }),
]);
export type QuoteEvent = z.infer<typeof QuoteEvent>;

/** The `data` of one SSE message. */
export const StreamedQuoteEvent = z.intersection(QuoteEvent, z.object({ at: Instant }));
export type StreamedQuoteEvent = z.infer<typeof StreamedQuoteEvent>;
