import { z } from "zod";
import { Instant } from "./values";

/** One MCP call as its caller saw it, retries included. Long bodies are cut short. */
export const CallRecord = z.object({
  id: z.string(),
  caller: z.string(),
  server: z.string(),
  tool: z.string(),
  startedAt: Instant,
  durationMs: z.number(),
  transport: z.enum(["json", "sse"]).nullable(),
  /** The replica that served it, where the server says. */
  replica: z.string().nullable().default(null),
  attempts: z.int(),
  error: z.string().nullable(),
  request: z.string(),
  reply: z.string().nullable(),
});
export type CallRecord = z.infer<typeof CallRecord>;
