import { STATUS_CODES } from "node:http";
import { authenticate, type Caller, requireManager } from "@/lib/accounts/auth";
import { requireOpenDemo } from "@/lib/accounts/open-demo";
import { requireRoom } from "@/lib/accounts/storage";
import { API_AUDIENCE } from "@/lib/accounts/tokens";
import { keepWorkspace } from "@/lib/accounts/workspaces";
import { config } from "@/lib/config/config";
import { MEGABYTE } from "@/lib/config/limits";
import { databaseOutage } from "@/lib/platform/db/outage";
import { InvalidInputError, ProblemError } from "@/lib/platform/http/errors";
import { requireScope } from "@/lib/platform/http/host";
import { untilRevoked } from "@/lib/platform/http/until-revoked";
import { CallError, ToolError } from "@/lib/platform/mcp/errors";
import { log } from "@/lib/platform/process/log";
import { allowCrossOrigin, checkHostAndOrigin } from "./origin";

/** A handler returns a Response, or a value to send as JSON. */
type Handler<Context> = (context: Context) => Promise<object> | object;

export async function problemResponse(error: unknown): Promise<Response> {
  if (error instanceof ToolError) return problemResponse(new ProblemError("unprocessable", error.message));
  if (!(error instanceof ProblemError)) {
    const outage = await databaseOutage();
    if (outage) return problemResponse(new ProblemError("not_ready", outage));
    if (error instanceof CallError)
      return problemResponse(new ProblemError("system_unavailable", error.message));
    log.error({ err: error }, "request failed");
    return problemResponse(
      new ProblemError("internal", "Something went wrong here. The server's log has the cause."),
    );
  }
  const { status, code, message: detail } = error;
  const errors = error instanceof InvalidInputError ? error.errors : undefined;
  return Response.json(
    { title: STATUS_CODES[status], status, code, detail, errors },
    { status, headers: { "Content-Type": "application/problem+json", ...error.headers } },
  );
}

/** The answer for a caller with no credential that is good at this path, and nothing for one who has. */
export function refuseUnlessSignedIn(request: Request, pathname: string): Promise<Response | undefined> {
  const audience = /^\/api\/(mcp|a2a)\//.test(pathname) ? pathname.replace(/\/$/, "") : API_AUDIENCE;
  return authenticate(request, audience).then(() => undefined, problemResponse);
}

export const ANY_ORIGIN = "*";

/**
 * A route that asks for no token itself. On a team's desk, proxy.ts still does, unless its path is public.
 * Pages at `otherOrigins` may call it too, if it is also exported as OPTIONS. It must then read no cookie.
 */
export function openRoute<Params extends object = object>(
  handler: Handler<{ request: Request; params: Params }>,
  otherOrigins: typeof ANY_ORIGIN | readonly string[] = [],
) {
  const isWelcome = ({ headers }: Request) =>
    otherOrigins === ANY_ORIGIN || otherOrigins.includes(headers.get("origin") ?? "");

  async function respond(request: Request, params: Params): Promise<Response> {
    checkHostAndOrigin(request, isWelcome(request));
    if (request.method === "OPTIONS") return new Response(null, { status: 204 });
    const result = await handler({ request, params });
    return result instanceof Response
      ? result
      : Response.json(result, { headers: { "Cache-Control": "no-store" } });
  }

  return async (request: Request, context: { params: Promise<Params> }): Promise<Response> => {
    const response = await respond(request, await context.params).catch(problemResponse);
    response.headers.set("X-Replica", config.replica);
    if (isWelcome(request)) allowCrossOrigin(request, response);
    return response;
  };
}

/**
 * Any route that writes is taken to store something of the caller's own: it keeps their workspace from being erased
 * at MAX_WORKSPACES, and is refused at MAX_WORKSPACE_MB. A route with this option sees to both itself, where they apply.
 */
export const OWN_STORAGE_RULES = { hasOwnStorageRules: true };
type DeskOptions = Partial<typeof OWN_STORAGE_RULES>;
const MOST_BYTES = config.limits.MAX_REQUEST_MB * MEGABYTE;

/** A route for the people of one workspace. */
export function deskRoute<Params extends object = object>(
  handler: Handler<{ request: Request; params: Params; caller: Caller }>,
  { hasOwnStorageRules }: DeskOptions = {},
) {
  return openRoute<Params>(async ({ request, params }) => {
    const caller = await authenticate(request, API_AUDIENCE);
    const isRead = ["GET", "HEAD"].includes(request.method);
    requireScope(caller, isRead ? "read" : "write");
    if (!isRead && !hasOwnStorageRules) {
      await keepWorkspace(caller.workspace);
      // A body past every limit is left to the handler, which names the one that applies to it.
      const bytes = Math.min(Number(request.headers.get("content-length")), MOST_BYTES);
      if (request.method !== "DELETE") await requireRoom(caller.workspace.id, bytes);
    }
    const result = await handler({ request, params, caller });
    return result instanceof Response
      ? untilRevoked({ authenticate }, result, request, API_AUDIENCE)
      : result;
  });
}

/** A route that changes what everyone quotes from. On a team's desk, only a manager may call it. */
export function managerRoute<Params extends object = object>(
  handler: Handler<{ request: Request; params: Params; caller: Caller }>,
  options?: DeskOptions,
) {
  return deskRoute<Params>((context) => {
    if (config.signIn) requireManager(context.caller);
    return handler(context);
  }, options);
}

/** A desk route that a team's desk does not have. */
export function demoRoute(handler: Handler<{ request: Request; caller: Caller }>, options?: DeskOptions) {
  return deskRoute((context) => {
    requireOpenDemo();
    return handler(context);
  }, options);
}
