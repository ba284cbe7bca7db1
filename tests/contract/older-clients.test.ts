import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDesk } from "../support/desk";
import { MCP_ENDPOINTS } from "../support/mcp-endpoints";

async function connect({ url, token }, path) {
  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  const transport = new StreamableHTTPClientTransport(new URL(path, url), { requestInit });
  await client.connect(transport);
  onTestFinished(() => client.close());
  expect([transport.protocolVersion, transport.sessionId]).toEqual(["2025-11-25", undefined]);
  return client;
}

describe("the v1 SDK's client", () => {
  test.each(MCP_ENDPOINTS)("writes and reads at $path", async ({ path, write, read }) => {
    const client = await connect(await openDesk(), path);
    // Having listed the tools, the client checks each result against its output schema.
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain(write.name);
    const written = await client.callTool(write);
    for (const result of [written, await client.callTool(read(written.structuredContent))]) {
      expect(result.isError, result.content[0].text).toBeUndefined();
      expect(JSON.parse(result.content[0].text)).toEqual(result.structuredContent);
    }
  });

  test("hears of progress, and gets the finished quote", async () => {
    const client = await connect(await openDesk(), "/api/mcp/quoting");
    const steps = [];
    const { structuredContent } = await client.callTool(
      { name: "request_quote", arguments: { key: "k", text: "100 x HB-M8X40-88", waitSeconds: 50 } },
      undefined,
      { onprogress: ({ message }) => steps.push(message) },
    );
    expect(structuredContent).toMatchObject({
      status: "ready",
      lines: [{ sku: "HB-M8X40-88", quantity: 100 }],
    });
    expect(steps[0]).toMatch(/^Step: /);
  });
});

describe.each([
  // The version header arrived in June.
  ["2025-03-26", {}],
  ["2025-06-18", { "MCP-Protocol-Version": "2025-06-18" }],
])("plain requests of %s", (protocolVersion, versionHeader) => {
  const [{ path, write, read }] = MCP_ENDPOINTS;
  const HEADERS = { "Content-Type": "application/json", Accept: "application/json, text/event-stream" };
  const toolCall = (params, id = 2) => ({ jsonrpc: "2.0", id, method: "tools/call", params });
  const resultOf = async (response) => JSON.parse(/^data: (.+)$/m.exec(await response.text())[1]).result;

  test("initialize, and call a tool with no session", async () => {
    const desk = await openDesk();
    const params = { protocolVersion, capabilities: {}, clientInfo: { name: "test", version: "1" } };
    const greeting = await desk.fetchRaw(
      "POST",
      path,
      { jsonrpc: "2.0", id: 1, method: "initialize", params },
      HEADERS,
    );
    expect(greeting.headers.has("mcp-session-id")).toBe(false);
    expect(await resultOf(greeting)).toMatchObject({
      protocolVersion,
      capabilities: { tools: { listChanged: false } },
    });

    const post = (body) => desk.fetchRaw("POST", path, body, { ...HEADERS, ...versionHeader });
    expect((await post({ jsonrpc: "2.0", method: "notifications/initialized" })).status).toBe(202);
    await resultOf(await post(toolCall(write)));
    const { content } = await resultOf(await post(toolCall(read())));
    expect(JSON.parse(content[0].text).items).toMatchObject([{ externalId: "k" }]);
  });

  test("cannot write with a read-only token, alone or in a batch", async () => {
    const desk = await openDesk();
    const { token } = await desk.post("/api/tokens", { readOnly: true });
    const headers = { ...HEADERS, ...versionHeader, Authorization: `Bearer ${token}` };
    for (const body of [toolCall(write), [toolCall(read()), toolCall(write, 3)]])
      expect((await desk.fetchRaw("POST", path, body, headers)).status).toBe(403);
    expect(await desk.backOffice("holds")).toEqual([]);
  });
});
