import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { storeTools } from "@/lib/contracts/store";
import { freePort } from "@/scripts/free-port";
import { doctor } from "../support/doctor";
import { listen } from "../support/listen";
import { startMinimalAgent } from "../support/minimal-agent";
import { startOAuthGateway } from "../support/oauth-gateway";
import { secondCopy } from "../support/second-copy";

function stoppedLater<Server extends { stop: () => void }>(server: Server) {
  onTestFinished(server.stop);
  return server;
}

test("the built-in systems pass, whether or not the server is running", async () => {
  const [stopped, running] = await Promise.all([
    doctor({}),
    doctor({ PORT: new URL(process.env.TEST_URL!).port }),
  ]);
  expect([stopped.code, running.code]).toEqual([0, 0]);
  expect(stopped.text.match(/is not running/g)).toHaveLength(6);
  expect(running.text.match(/is being served/g)).toHaveLength(6);
});

test("a store that is turned off is not checked, whatever its URL", async () => {
  const BIGCOMMERCE_URL = `http://127.0.0.1:${await freePort()}/mcp`;
  const { code, text } = await doctor({ STORE_ENABLED: "false", BIGCOMMERCE_URL });
  expect([code, text]).toEqual([0, expect.not.stringContaining("BigCommerce")]);
});

test("a second copy passes with a token that can only read, and through OAuth", async () => {
  const { copy, env } = await secondCopy();
  const { token } = await copy.post("/api/tokens", { readOnly: true });
  const gateway = stoppedLater(await startOAuthGateway({ url: copy.url, token }));
  const { code, text } = await doctor({
    ...Object.fromEntries(
      Object.entries(env).map(([name, value]) => [name, value === copy.token ? token : value]),
    ),
    NETSUITE_URL: `${gateway.url}/api/mcp/netsuite`,
    NETSUITE_TOKEN: "",
    ...gateway.settingsFor("NETSUITE"),
    PRICING_AGENT_URL: `${copy.url}/api/a2a/pricing`,
    PRICING_AGENT_TOKEN: token,
  });
  expect(text).not.toMatch(/PROBLEM|note/);
  expect(text.match(/speaks MCP 2026-07-28[^]*? (\d+) of \1 tools fit/g)).toHaveLength(5);
  expect(text).toContain("speaks A2A 1.0");
  expect(code).toBe(0);
});

test("it says what is wrong with each system, calls no tool, and fails", async () => {
  const { copy } = await secondCopy();
  const called: string[] = [];
  const oldStore = stoppedLater(
    await listen(async (request, response) => {
      const server = new McpServer({ name: "An older store", version: "1" });
      const inputSchema = storeTools.getBuyerPrices.input.shape;
      const outputSchema = { lines: z.array(z.object({ id: z.string(), unitPrice: z.number() })) };
      server.registerTool(
        "get_buyer_prices",
        { inputSchema, outputSchema },
        () => (called.push("it"), { content: [] }),
      );
      const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
      await server.connect(transport);
      await transport.handleRequest(request, response);
    }),
  );
  const website = stoppedLater(await listen((_, response) => response.end("<html>")));
  const agent = stoppedLater(await startMinimalAgent((authorization) => authorization === "Bearer right"));
  agent.behave({ streaming: false, award: async () => ({}) });
  const suppliers = {
    down: `http://127.0.0.1:${await freePort()}/mcp?key=in-the-query`,
    website: website.url,
    locked: `${copy.url}/api/mcp/suppliers/tarn`,
  };

  const { code, text } = await doctor({
    NETSUITE_URL: `${copy.url}/api/mcp/netsuite`,
    NETSUITE_TOKEN: "a-mistaken-token",
    BIGCOMMERCE_URL: oldStore.url,
    SUPPLIERS: JSON.stringify(Object.entries(suppliers).map(([slug, url]) => ({ slug, name: slug, url }))),
    PRICING_AGENT_URL: agent.url,
    PRICING_AGENT_TOKEN: "a-mistaken-token",
  });

  expect([...text.matchAll(/PROBLEM +(.*)/g)].map(([, sentence]) => sentence)).toEqual([
    "It refused the credentials in NETSUITE_… (HTTP 401).",
    "get_buyer_prices may return lines[].unitPrice as number, but the desk needs string or null.",
    "The tool upsert_quote is missing.",
    "It cannot be reached (ECONNREFUSED). Is it running, at that URL?",
    "It answers (HTTP 200), but not in MCP over Streamable HTTP. Is that its endpoint's full URL?",
    "It wants credentials. Set SUPPLIER_LOCKED_TOKEN, or SUPPLIER_LOCKED_CLIENT_ID and the rest of its OAuth settings. " +
      "If it is a proxy to this server or shares its TOKEN_SECRET, set SUPPLIER_LOCKED_SEND_OWN_TOKEN=true.",
    "It refused the credentials in PRICING_AGENT_… (HTTP 401).",
  ]);
  expect(text).toMatch(/speaks MCP 2025-11-25[^]*list_quotes is missing. Quoting works[^]*will poll/);
  expect(text).not.toMatch(/mistaken-token|in-the-query/);
  expect([code, called]).toEqual([1, []]);
});
