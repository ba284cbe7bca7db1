import {
  createMcpHandler,
  McpServer,
  OAuthError,
  OAuthErrorCode,
  requireBearerAuth,
} from "@modelcontextprotocol/server";
import { ProblemError } from "../http/errors";
import type { BaseCaller, Host } from "../http/host";
import { untilRevoked } from "../http/until-revoked";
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

/** A stateless MCP endpoint: every request is authenticated, and served by a server object of its own. */
export function serveTools<Caller extends BaseCaller>(
  host: Host<Caller>,
  { name, path, instructions, tools, app, gate }: Endpoint<Caller>,
) {
  const authenticate = requireBearerAuth({
    resourceMetadataUrl: host.resourceMetadataUrl(path),
    verifier: {
      async verifyAccessToken(token) {
        const caller = await host.callerOfToken(token, path).catch((error: unknown) => {
          throw error instanceof ProblemError
            ? new OAuthError(OAuthErrorCode.InvalidToken, error.message)
            : error;
        });
        return {
          token,
          clientId: caller.workspace.id,
          scopes: caller.scopes,
          expiresAt: caller.expiresAt,
          extra: caller,
        };
      },
    },
  });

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
      const response = await handler.fetch(request, { authInfo, parsedBody });
      const guarded = untilRevoked(host, response, request, path);
      return wantsJson ? asJson(guarded, Array.isArray(parsedBody)) : guarded;
    };
    const reply = gate ? gate(host.Caller.parse(authInfo.extra), serve, request, readBody) : serve();
    return mayKeepAlive ? keptAlive(reply) : reply;
  };
}
