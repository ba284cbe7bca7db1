import {
  type McpServer,
  requireScopes,
  type ResourceLink,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { ProblemError } from "../http/errors";
import type { BaseCaller, Host } from "../http/host";
import { log } from "../process/log";
import { type Dialogue, dialogueOf, InputRequired } from "./dialogue";
import { CallError, ERROR_CODE_KEY, ToolError } from "./errors";
import { lenientInput } from "./lenient-input";
import { sdkSchema } from "./sdk-schema";
import type { ToolContract } from "./tool";

export type ToolContext<Caller> = Caller & {
  /** Aborts when the caller hangs up. */
  signal: AbortSignal;
  /** The first report turns the reply from JSON into SSE, if the caller asked for progress. */
  reportProgress: (progress: number, total: number | undefined, message: string) => Promise<void>;
  /** Null if the client cannot put a form to its user. Otherwise the tool may throw `InputRequired`. */
  dialogue: Dialogue | null;
};

export type Tool<Caller> = {
  contract: ToolContract;
  run(input: object, context: ToolContext<Caller>): Promise<object>;
  /** The files that a result names, which a client may offer as downloads. */
  linksIn?(result: object): ResourceLink[];
};

/** The SDK would hand any error's text to the caller, so only errors written for the caller keep theirs. */
function failure(thrown: unknown, signal: AbortSignal) {
  const error = thrown instanceof CallError ? new ProblemError("system_unavailable", thrown.message) : thrown;
  const isPublic = error instanceof ToolError || error instanceof ProblemError;
  if (!isPublic && !signal.aborted) log.error({ err: error }, "a tool failed");
  const { code, message } = isPublic ? error : { code: "internal", message: "The tool failed. Try again." };
  return {
    isError: true,
    content: [{ type: "text" as const, text: message }],
    _meta: { [ERROR_CODE_KEY]: code },
  };
}

/** The version header and `resource_link` both arrived in this revision. An older client refuses the whole result. */
const takesLinks = ({ http }: ServerContext) =>
  (http?.req?.headers.get("mcp-protocol-version") ?? "") >= "2025-06-18";

async function callTool<Caller extends BaseCaller>(
  host: Host<Caller>,
  tool: Tool<Caller>,
  { input, caller }: { input: object; caller: Caller },
  context: ServerContext,
) {
  const { signal, _meta, notify } = context.mcpReq;
  const progressToken = _meta?.progressToken;
  const reportProgress: ToolContext<object>["reportProgress"] = async (progress, total, message) => {
    if (progressToken === undefined) return;
    await notify({ method: "notifications/progress", params: { progressToken, progress, total, message } });
  };
  const { resume, ask } = dialogueOf(host, { caller, tool: tool.contract.name, input }, context);
  let dialogue: Dialogue | null = null;
  try {
    dialogue = await resume();
    const result = await tool.run(input, { ...caller, signal, reportProgress, dialogue });
    // Parsing drops any field that the contract does not name.
    const structuredContent = tool.contract.output.parse(result);
    const links = takesLinks(context) ? (tool.linksIn?.(structuredContent) ?? []) : [];
    return {
      structuredContent,
      content: [{ type: "text" as const, text: JSON.stringify(structuredContent) }, ...links],
    };
  } catch (error) {
    return error instanceof InputRequired && dialogue ? ask(error, dialogue.round) : failure(error, signal);
  }
}

const inWords = (name: string) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/** Works out a tool's listing once, and gives what adds it to each request's server. */
export function registration<Caller extends BaseCaller>(
  host: Host<Caller>,
  tool: Tool<Caller>,
  _meta?: Record<string, unknown>,
) {
  const { name, title = inWords(name), description, input, output, effect, ...hints } = tool.contract;
  const listing = {
    title,
    description,
    inputSchema: lenientInput(input),
    // `callTool` has parsed the result already.
    outputSchema: sdkSchema(output, (value) => ({ value })),
    // A client takes a missing destructiveHint or openWorldHint as true.
    annotations: {
      title,
      readOnlyHint: effect === "read",
      idempotentHint: effect !== "write",
      destructiveHint: effect !== "read" && !hints.additive,
      openWorldHint: hints.openWorld ?? false,
    },
    _meta,
    scopeChallenge: requireScopes(effect === "read" ? "read" : "write"),
  };
  return (server: McpServer, caller: Caller) =>
    server.registerTool(name, listing, (parsed, context) =>
      callTool(host, tool, { input: parsed, caller }, context),
    );
}
