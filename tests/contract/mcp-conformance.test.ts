import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { mintToken } from "@/lib/accounts/tokens";
import { DEFAULT_SETTINGS } from "@/lib/contracts/workspace";
import { createMcpEndpoint } from "@/lib/server/endpoints";
import { openRoute } from "@/lib/server/route";
import { programs } from "@/scripts/programs";
import { openDesk } from "../support/desk";
import { temporaryFolder } from "../support/temporary-folder";

// Our factory, in this process only, builds servers that also have the suite's diagnostic tools.
vi.mock("@modelcontextprotocol/server", async (original) => {
  const sdk = await original();
  const { mountDiagnostics } = await import("./mcp-conformance-diagnostics");
  class McpServer extends sdk.McpServer {
    constructor(...options) {
      super(...options);
      mountDiagnostics(this, sdk.inputRequired);
    }
  }
  return { ...sdk, McpServer };
});
// This process has no database, so its one workspace is made up. Tokens are signed and checked as ever.
vi.hoisted(() => vi.stubEnv("TOKEN_SECRET", "a secret for this test and for no other"));
vi.mock("@/lib/platform/db/client", () => ({
  db: {},
  queryRows: async (_client, { values: [id] }) => [
    { id, pace: "instant", settings: DEFAULT_SETTINGS, tokenGeneration: 0, usedAt: new Date() },
  ],
}));

const SUITE = "node_modules/@modelcontextprotocol/conformance/dist/index.js";

/** Serves on loopback, and adds the token that the suite cannot send. */
async function listen(token: string, listener) {
  const server = createServer((incoming, outgoing) => {
    incoming.headers.authorization = `Bearer ${token}`;
    incoming.rawHeaders.push("Authorization", `Bearer ${token}`);
    listener(incoming, outgoing);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

async function productAt(path: string) {
  const { url, token } = await openDesk();
  const relay = await listen(token, (incoming, outgoing) => {
    const upstream = request(url + path, { method: incoming.method, headers: incoming.headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(upstream.on("error", () => outgoing.destroy()));
  });
  return relay + path;
}

async function handlerWithDiagnostics() {
  const path = "/api/mcp/diagnostics";
  const endpoint = createMcpEndpoint({
    name: "Diagnostics",
    path,
    instructions: "For the suite.",
    tools: [],
  });
  const route = openRoute((context) => endpoint(context.request));
  const grant = { workspaceId: "w", role: "rep", audiences: [path], scopes: ["read", "write"] } as const;
  const url = await listen(
    await mintToken({ ...grant, lifetimeSeconds: 600 }),
    getRequestListener((incoming) => route(incoming, { params: Promise.resolve({}) }), {
      overrideGlobalObjects: false,
    }),
  );
  return url + path;
}

/** The scenario's checks: how many passed, and each one that did not. */
async function run(scenario: string, url: string) {
  const folder = temporaryFolder();
  const options = [
    "--url",
    url,
    "--scenario",
    scenario,
    "--spec-version",
    "2026-07-28",
    "--output-dir",
    folder,
  ];
  const output = await new Promise<string>((resolve) =>
    execFile(programs.recentNode.path, [SUITE, "server", ...options], (error, text) =>
      resolve(error?.message ?? text),
    ),
  );
  const report = readdirSync(folder, { recursive: true }).find((name) => name.endsWith("checks.json"));
  if (!report) throw new Error(`The suite wrote no report:\n${output}`);
  const checks = JSON.parse(readFileSync(join(folder, report), "utf8")).filter(
    ({ status }) => status !== "INFO",
  );
  const others = checks.filter(({ status }) => status !== "SUCCESS");
  return {
    passed: checks.length - others.length,
    others: others.map(({ status, id, errorMessage = "" }) => `${status} ${id} ${errorMessage}`.trim()),
  };
}

describe.skipIf(!programs.recentNode.path)("the official MCP suite", () => {
  test.each([
    ["tools-list", "netsuite", 4],
    ["tools-list", "bigcommerce", 4],
    ["tools-list", "suppliers/tarn", 4],
    ["tools-list", "quoting", 4],
    ["dns-rebinding-protection", "netsuite", 2],
    ["http-header-validation", "netsuite", 14],
    ["server-sse-multiple-streams", "netsuite", 1],
  ])("%s passes at the running product's %s", async (scenario, endpoint, passed) => {
    expect(await run(scenario, await productAt(`/api/mcp/${endpoint}`))).toEqual({ passed, others: [] });
  });

  test("caching passes", async () => {
    expect(await run("caching", await handlerWithDiagnostics())).toEqual({ passed: 8, others: [] });
  });

  // The suite gives some replies only half a second, which a busy machine can miss.
  test("server-stateless passes", { retry: 2 }, async () => {
    expect(await run("server-stateless", await handlerWithDiagnostics())).toEqual({
      passed: 28,
      // Our lists never change, and the server says so.
      others: [
        "SKIPPED sep-2575-server-sends-prompts-list-changed-on-subscription",
        "SKIPPED sep-2575-server-sends-tools-list-changed-on-subscription",
      ],
    });
  });
});
