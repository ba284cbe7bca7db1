import {
  createMcpHandler,
  McpServer,
  OAuthError,
  OAuthErrorCode,
  ProtocolErrorCode,
  requireBearerAuth,
} from "@modelcontextprotocol/server";
import { ProblemError } from "../http/errors";
import type { BaseCaller, Host } from "../http/host";
import { keptAliveAsJson } from "../http/slow-reply";
import { untilRevoked } from "../http/until-revoked";
import { isTooDeep, TOO_DEEP } from "../process/text";
import { type McpApp, registerApp, toolMeta } from "./app";
import { KEEP_ALIVE_MS, keptAlive } from "./keep-alive";
import { asJson, namesStream, readLeniently } from "./lenient-request";
import { registration, type Tool } from "./register-tool";

export type { Tool, ToolContext } from "./register-tool";

/** Runs around each authenticated request, and may answer in its place, as a rate limit does. */
export type Gate<Caller> = (
  caller: Caller,
  serve: () => Promise<Response>,
  request: Request,
  /** Gives undefined for one that is too large, or is not JSON. */
  readBody: () => Promise<unknown>,
) => Promise<Response>;

export type Endpoint<Caller> = {
  name: string;
  /** The endpoint's path, which is also the audience that a token must name. */
  path: string;
  instructions: string;
  tools: readonly Tool<Caller>[];
  app?: McpApp;
  gate?: Gate<Caller>;
};

const CACHE_HINT = { ttlMs: 60_000, cacheScope: "private" } as const;

const TOO_DEEP_REPLY = {
  jsonrpc: "2.0",
  id: null,
  error: { code: ProtocolErrorCode.ParseError, message: TOO_DEEP },
};
const idOf = (body: unknown) => (body instanceof Object && "id" in body ? body.id : null);

/** A stateless MCP endpoint: every request is authenticated, and served by a server object of its own. */
export function serveTools<Caller extends BaseCaller>(
  host: Host<Caller>,
  { name, path, instructions, tools, app, gate }: Endpoint<Caller>,
) {
  async function authenticate(request: Request) {
    // The SDK answers 500 to an error that is not its own, and keeps the cause to itself.
    let fault: unknown;
    async function verifyAccessToken(token: string) {
      const caller = await host.callerOfToken(token, path).catch((error: unknown) => {
        if (!(error instanceof ProblemError)) throw (fault = error);
        throw new OAuthError(OAuthErrorCode.InvalidToken, error.message);
      });
      const { workspace, scopes, expiresAt } = caller;
      return { token, clientId: workspace.id, scopes, expiresAt, extra: caller };
    }
    const resourceMetadataUrl = host.resourceMetadataUrl(path);
    const outcome = await requireBearerAuth({ resourceMetadataUrl, verifier: { verifyAccessToken } })(
      request,
    );
    if (fault) throw fault;
    return outcome;
  }

  const registrations = tools.map((tool) => registration(host, tool, toolMeta(tool.contract.name, app)));
  const handler = createMcpHandler(
    ({ authInfo }) => {
      const caller = host.Caller.parse(authInfo?.extra);
      const server = new McpServer(
        { name, version: "1.0.0" },
        {
          instructions,
          // The SDK would promise notices of change, and clients would hold a stream open for one that never comes.
          capabilities: { tools: { listChanged: false }, ...(app && { resources: { listChanged: false } }) },
          cacheHints: { "tools/list": CACHE_HINT, "server/discover": CACHE_HINT },
        },
      );
      for (const register of registrations) register(server, caller);
      if (app) registerApp(server, app);
      return server;
    },
    { maxRequestBodySize: host.maxBodyBytes, keepAliveMs: KEEP_ALIVE_MS },
  );

  return async (request: Request): Promise<Response> => {
    const authInfo = await authenticate(request);
    if (authInfo instanceof Response) return authInfo;
    const mayKeepAlive = host.isBehindProxy && namesStream(request);
    let reading: ReturnType<typeof readLeniently> | undefined;
    const read = () => (reading ??= readLeniently(request, host.maxBodyBytes));
    const readBody = async () => (await read()).parsedBody;
    const serve = async () => {
      const { parsedBody, wantsJson } = await read();
      if (isTooDeep(parsedBody)) return Response.json(TOO_DEEP_REPLY, { status: 400 });
      const guarded = handler
        .fetch(request, { authInfo, parsedBody })
        .then((response) => untilRevoked(host, response, request, path));
      if (!wantsJson) return guarded;
      const json = guarded.then((response) => asJson(response, Array.isArray(parsedBody)));
      return host.isBehindProxy ? keptAliveAsJson(json, KEEP_ALIVE_MS, idOf(parsedBody)) : json;
    };
    const reply = gate ? gate(host.Caller.parse(authInfo.extra), serve, request, readBody) : serve();
    return mayKeepAlive ? keptAlive(reply) : reply;
  };
}
