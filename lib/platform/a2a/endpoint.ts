import { createHash } from "node:crypto";
import { A2A_CONTENT_TYPE, A2A_VERSION_HEADER, AgentCard, formatSSEEvent } from "@a2a-js/sdk";
import { A2A_ERROR_CODE, A2AError, ContentTypeNotSupportedError, toJsonRpcError } from "@a2a-js/sdk/errors";
import { JsonRpcTransportHandler, ServerCallContext, validateVersion } from "@a2a-js/sdk/server";
import { z } from "zod";
import { ProblemError } from "../http/errors";
import { type Host, requireScope } from "../http/host";
import { keptAliveAsJson } from "../http/slow-reply";
import { KEEP_ALIVE_MS, sseResponse } from "../http/sse";
import { untilRevoked } from "../http/until-revoked";
import type { AgentCaller, TaskAgent } from "./agent";
import { checkParams } from "./check-params";
import { createRequestHandler } from "./request-handler";

const CARD_MAX_AGE_SECONDS = 300;
/** A card follows from the code and the settings, so it changes only with a start. */
const CARD_MODIFIED = new Date(performance.timeOrigin).toUTCString();
const READING_METHODS = ["GetTask", "ListTasks", "SubscribeToTask"];
const SENDING_METHODS = ["SendMessage", "SendStreamingMessage"];

const RpcRequest = z.object({
  jsonrpc: z.literal("2.0"),
  id: z.union([z.string(), z.int()]).nullable().default(null),
  method: z.string().min(1),
  params: z.unknown().default({}),
});
type RpcRequest = z.infer<typeof RpcRequest>;

/** The least that the SDK's decoder needs in order not to crash. */
const Decodable = z.object({ message: z.object({ parts: z.array(z.object({})) }).optional() });

const rpcError = (id: RpcRequest["id"], error: { code: number; message: string }) =>
  Response.json({ jsonrpc: "2.0", id, error });

export type AgentHost<Caller extends AgentCaller> = Pick<
  Host<Caller>,
  "authenticate" | "readJson" | "limitMessages"
>;

async function serve<Caller extends AgentCaller>(
  host: AgentHost<Caller>,
  agent: TaskAgent<Caller>,
  caller: Caller,
  request: Request,
  call: RpcRequest,
) {
  const context = new ServerCallContext({
    requestedVersion: request.headers.get(A2A_VERSION_HEADER) ?? undefined,
  });
  validateVersion(context.requestedVersion, agent.card, "JSONRPC");
  requireScope(caller, READING_METHODS.includes(call.method) ? "read" : "write");
  checkParams(Decodable, call.params);
  if (SENDING_METHODS.includes(call.method)) await host.limitMessages(caller);

  const left = new AbortController();
  request.signal.addEventListener("abort", () => left.abort());
  const handler = createRequestHandler(agent, caller, left.signal);
  // The SDK keeps only the text of an error that is not its own, and a limit passed has an HTTP status too.
  let thrown: unknown;
  const sendMessage: typeof handler.sendMessage = (...params) =>
    handler.sendMessage(...params).catch((error: unknown) => {
      thrown = error;
      throw error;
    });
  const reply = await new JsonRpcTransportHandler({ ...handler, sendMessage }).handle(call, context);

  if (!(Symbol.asyncIterator in reply)) {
    // The SDK would hand any error's text to the caller.
    const fault = z
      .object({ code: z.literal(A2A_ERROR_CODE.INTERNAL_ERROR), message: z.string() })
      .safeParse(reply.error);
    if (fault.success) throw thrown ?? new Error(fault.data.message);
    return Response.json(reply);
  }
  // A refusal comes in place of the first event, and is sent as plain JSON.
  const first = await reply.next();
  return sseResponse(async function* (signal) {
    signal.addEventListener("abort", () => left.abort());
    yield formatSSEEvent(first.value);
    for await (const event of reply) yield formatSSEEvent(event);
  });
}

/** A2A 1.0 over JSON-RPC. A bad token or a limit passed is an HTTP error; all else is a JSON-RPC one. */
export async function serveAgent<Caller extends AgentCaller>(
  host: AgentHost<Caller>,
  agent: TaskAgent<Caller>,
  request: Request,
): Promise<Response> {
  const caller = await host.authenticate(request, agent.path);
  let id: RpcRequest["id"] = null;
  try {
    const mediaType = request.headers.get("content-type")?.split(";")[0]?.trim().toLowerCase();
    if (mediaType !== "application/json" && mediaType !== A2A_CONTENT_TYPE) {
      throw new ContentTypeNotSupportedError("Send the request as application/json.");
    }
    const call = RpcRequest.safeParse(await host.readJson(request));
    if (!call.success) {
      return rpcError(id, {
        code: A2A_ERROR_CODE.INVALID_REQUEST,
        message: "This is not a JSON-RPC 2.0 request.",
      });
    }
    id = call.data.id;
    const reply = serve(host, agent, caller, request, call.data);
    if (call.data.method === "SendMessage") return await keptAliveAsJson(reply, KEEP_ALIVE_MS, id);
    return untilRevoked(host, await reply, request, agent.path);
  } catch (error) {
    if (error instanceof A2AError) return rpcError(id, toJsonRpcError(error));
    if (error instanceof ProblemError && error.code === "invalid_request") {
      return rpcError(id, { code: A2A_ERROR_CODE.PARSE_ERROR, message: error.message });
    }
    throw error;
  }
}

export function serveCard(card: AgentCard, request: Request): Response {
  const body = JSON.stringify(AgentCard.toJSON(card));
  const tag = `"${createHash("sha256").update(body).digest("base64url")}"`;
  const headers = {
    "Content-Type": "application/json",
    "Cache-Control": `public, max-age=${CARD_MAX_AGE_SECONDS}`,
    ETag: tag,
    "Last-Modified": CARD_MODIFIED,
  };
  const isCached =
    request.headers.get("if-none-match")?.includes(tag) ??
    Date.parse(request.headers.get("if-modified-since") ?? "") >= Date.parse(CARD_MODIFIED);
  return isCached ? new Response(null, { status: 304, headers }) : new Response(body, { headers });
}
