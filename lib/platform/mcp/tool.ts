import type { z } from "zod";

/** One MCP tool, as its server and its clients both see it. */
export type ToolContract<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodObject = z.ZodObject,
> = {
  name: string;
  /** For people. Default: the name, in words. */
  title?: string;
  description: string;
  input: Input;
  output: Output;
  /** A plain `write` is never retried: its first attempt may have landed. */
  effect: "read" | "idempotent-write" | "write";
  /** A write that replaces, ends and spends nothing. Any other is annotated as destructive. */
  additive?: true;
  /** It reaches people or systems beyond the server's own. */
  openWorld?: true;
  /** No quote needs it, so a real system may leave it out. */
  optional?: true;
};

export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  contract: ToolContract<Input, Output>,
): ToolContract<Input, Output> {
  return contract;
}
