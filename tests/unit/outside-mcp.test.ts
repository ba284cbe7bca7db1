// The desk's MCP client, against servers made with the official SDKs of both eras.
import { getRequestListener } from "@hono/node-server";
import { McpServer as OlderServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { createMcpHandler, McpServer, ProtocolError, Server } from "@modelcontextprotocol/server";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { callTool } from "@/lib/platform/mcp/client";
import { describeServer } from "@/lib/platform/mcp/describe-server";
import { defineTool } from "@/lib/platform/mcp/tool";
import { listen } from "../support/listen";

const Word = z.object({ word: z.string() });
const echo = defineTool({ name: "echo", description: "Echoes.", input: Word, output: Word, effect: "read" });
const write = { ...echo, effect: "write" } as const;
const INFO = { name: "outside", version: "1" };

type Handler = (request: Request) => Response | Promise<Response>;

const withEcho = (server, work?: (word: string) => unknown) => {
  server.registerTool(
    "echo",
    { inputSchema: server instanceof McpServer ? Word : Word.shape },
    async (input) => {
      await work?.(input.word);
      return { content: [], structuredContent: input };
    },
  );
  return server;
};

function current({ ttlMs = 60_000, work = undefined as any } = {}): Handler {
  const cacheHints = { "server/discover": { ttlMs, cacheScope: "private" } } as const;
  const handler = createMcpHandler(() => withEcho(new McpServer(INFO, { cacheHints }), work), {
    legacy: "reject",
  });
  return (request) => handler.fetch(request);
}

function withSessions(work?: (word: string) => unknown): Handler {
  const sessions = new Map<string, WebStandardStreamableHTTPServerTransport>();
  return async (request) => {
    const id = request.headers.get("mcp-session-id");
    if (id) return sessions.get(id)?.handleRequest(request) ?? new Response(null, { status: 404 });
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: (opened) => void sessions.set(opened, transport),
    });
    await withEcho(new OlderServer(INFO), work).connect(transport);
    return transport.handleRequest(request);
  };
}

/** `heard()` gives the requests since it was last called. */
async function serve(handler: Handler) {
  const requests: { method: string; at: number; authorization: string | null }[] = [];
  const mock = { handler };
  async function answer(request: Request) {
    const { method } = request.method === "POST" ? await request.clone().json() : request;
    requests.push({ method, at: Date.now(), authorization: request.headers.get("authorization") });
    return mock.handler(request);
  }
  const server = await listen(getRequestListener(answer, { overrideGlobalObjects: false }));
  onTestFinished(server.stop);
  const connection = {
    slug: "erp",
    name: "The ERP",
    url: `${server.url}/${crypto.randomUUID()}`,
    builtIn: false,
    auth: { token: async () => "the-secret-token" },
    timeoutMs: 30_000,
  };
  return Object.assign(mock, {
    connection,
    requests,
    heard: () => requests.splice(0).map(({ method }) => method),
    call: async (word = "hello", more = {}, tool: any = echo) =>
      (await callTool({ ...connection, ...more }, tool, { word }, {})).word,
  });
}

const HANDSHAKE = ["server/discover", "initialize", "notifications/initialized"];

describe("a server that may change its protocol version", () => {
  test("is asked again once its discovery's TTL has passed, and not before", async () => {
    const [lasting, stale, brief] = await Promise.all(
      [60_000, 0, 50].map((ttlMs) => serve(current({ ttlMs }))),
    );
    for (const server of [lasting, stale, lasting, stale]) await server.call();
    expect(lasting.heard()).toEqual(["server/discover", "tools/call", "tools/call"]);
    expect(stale.heard()).toEqual(["server/discover", "tools/call", "server/discover", "tools/call"]);

    await brief.call();
    brief.heard();
    await expect.poll(() => brief.call().then(brief.heard)).toContain("server/discover");
  });

  test("is followed down and up within one call, which is carried out once", async () => {
    const done: string[] = [];
    const work = (word) => done.push(word);
    const server = await serve(current({ work }));
    await server.call("first", {}, write);
    server.handler = withSessions(work);
    await server.call("older", {}, write);
    server.handler = current({ work });
    await server.call("newer", {}, write);
    expect(done).toEqual(["first", "older", "newer"]);
  });

  test("is asked again after a call has failed", async () => {
    const working = current();
    const server = await serve(working);
    await server.call();
    server.handler = () => new Response(null, { status: 500 });
    await expect(server.call("hello", {}, write)).rejects.toThrow("The ERP failed to answer (HTTP 500).");
    server.handler = working;
    server.heard();
    await server.call();
    expect(server.heard()).toEqual(["server/discover", "tools/call"]);
  });
});

describe("a server of a 2025 revision", () => {
  test("keeps its session, so a later call is one request", async () => {
    const server = await serve(withSessions());
    for (const word of ["one", "two", "three"]) expect(await server.call(word)).toBe(word);
    expect(server.heard()).toEqual([...HANDSHAKE, "tools/call", "tools/call", "tools/call"]);
  });

  test("that has lost the session gets a new one, and the write once", async () => {
    const done: string[] = [];
    const server = await serve(withSessions());
    await server.call();
    server.handler = withSessions((word) => done.push(word));
    await server.call("after its restart", {}, write);
    expect(done).toEqual(["after its restart"]);
  });

  test("gives calls at once their own replies, in no more sessions than the limit", async () => {
    const server = await serve(withSessions());
    await server.call();
    const words = Array.from({ length: 12 }, (_, index) => `word ${index}`);
    expect(await Promise.all(words.map((word) => server.call(word, { callsAtOnce: 3 })))).toEqual(words);
    const others = server.heard().filter((method) => method !== "tools/call");
    expect(others.filter((method) => method !== "notifications/initialized")).toEqual([
      "server/discover",
      ...Array(3).fill("initialize"),
    ]);
  });

  test("never shares a session between accounts", async () => {
    const server = await serve(withSessions());
    for (const account of ["one", "other"]) await server.call("hello", { account });
    expect(server.heard()).toEqual([...HANDSHAKE, "tools/call", ...HANDSHAKE, "tools/call"]);
  });

  test("has the session ended when a call times out, and after its tools are listed", async () => {
    const server = await serve(withSessions((word) => word === "slow" && new Promise(() => {})));
    await server.call();
    await expect(server.call("slow", { timeoutMs: 200 })).rejects.toThrow("did not answer within 0.2 s");
    await expect.poll(server.heard).toContain("DELETE");
    expect(await describeServer(server.connection)).toMatchObject({ tools: [{ name: "echo" }] });
    await expect.poll(server.heard).toContain("DELETE");
  });
});

test("a JSON-RPC error in HTTP 200 is shown without our token, and is not retried", async () => {
  const handler = createMcpHandler(() => {
    const server = new Server(INFO, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/call", () => {
      throw new ProtocolError(-32_603, "The period is closed for the-secret-token.");
    });
    return server;
  });
  const statuses: number[] = [];
  const server = await serve((request) =>
    handler.fetch(request).then((one) => (statuses.push(one.status), one)),
  );

  await expect(server.call()).rejects.toMatchObject({
    name: "CallError",
    message: "The ERP answered with an error: The period is closed for [hidden].",
    isFinal: true,
  });
  expect([server.heard(), statuses]).toEqual([
    ["server/discover", "tools/call"],
    [200, 200],
  ]);
});

describe("a busy server", () => {
  async function busyOnce(status: number, retryAfter: () => string) {
    const working = current();
    const server = await serve(() => {
      server.handler = working;
      return new Response(null, { status, headers: { "Retry-After": retryAfter() } });
    });
    return server;
  }

  test.for([
    [503, "seconds", () => "1"],
    [503, "a date", () => new Date(Date.now() + 2100).toUTCString()],
    [429, "seconds", () => "1"],
  ] as const)("that answers %i with a wait in %s is left alone that long", async ([status, , retryAfter]) => {
    const server = await busyOnce(status, retryAfter);
    await server.call();
    const [refused, again] = server.requests;
    expect(again.at - refused.at).toBeGreaterThanOrEqual(1000);
    expect(server.heard()).toEqual(["server/discover", "server/discover", "tools/call"]);
  });

  test("that asks for an hour is not called again, and the error says so", async () => {
    const server = await busyOnce(503, () => "3600");
    await expect(server.call()).rejects.toMatchObject({
      message: "The ERP is busy (HTTP 503), and asks us to wait 3600 s.",
      isFinal: true,
    });
    expect(server.heard()).toHaveLength(1);
  });
});

describe("the limit on calls at once", () => {
  test("is never passed, and every call gets its turn", async () => {
    const waiting: (() => void)[] = [];
    const server = await serve(current({ work: () => new Promise<void>((done) => waiting.push(done)) }));
    const calls = Promise.all(Array.from({ length: 10 }, () => server.call("hello", { callsAtOnce: 5 })));
    for (const batch of [1, 2]) {
      await expect.poll(() => waiting.length).toBe(5);
      expect(server.requests.filter(({ method }) => method === "tools/call")).toHaveLength(5 * batch);
      for (const done of waiting.splice(0)) done();
    }
    expect(await calls).toHaveLength(10);
  });

  test("keeps room on a shared account while one caller's calls hang", async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const server = await serve(current({ work: (word) => word === "held" && held }));
    const as = (caller) => ({ callsAtOnce: 2, share: { caller, callsAtOnce: 1 } });
    const hanging = Promise.all([1, 2, 3].map(() => server.call("held", as("one"))));

    expect(await server.call("hello", as("other"))).toBe("hello");
    release();
    expect(await hanging).toEqual(["held", "held", "held"]);
  });

  test("fails a call that gets no turn, and holds up no other account", async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const server = await serve(current({ work: (word) => word === "held" && held }));
    const [slow, other] = ["slow", "other"].map((account) => ({ account, callsAtOnce: 1 }));
    const first = server.call("held", slow);

    await expect(server.call("next", { ...slow, timeoutMs: 100 })).rejects.toThrow(
      "busy with our other calls",
    );
    expect(await server.call("elsewhere", other)).toBe("elsewhere");
    release();
    expect([await first, await server.call("after", slow)]).toEqual(["held", "after"]);
  });
});

test("a redirect to another origin is not followed", async () => {
  const elsewhere = await serve(current());
  const server = await serve(() => Response.redirect(elsewhere.connection.url, 307));
  await expect(server.call("hello", {}, write)).rejects.toThrow("HTTP 307");
  await expect(describeServer(server.connection)).rejects.toThrow("not followed");
  expect(elsewhere.heard()).toEqual([]);
});
