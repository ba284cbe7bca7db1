import { curlFor } from "@/components/inspector/curl";
import type { ExampleLine } from "@/components/ui/add-ons";
import type { ListedServer } from "@/lib/contracts/servers";
import { HIDDEN } from "@/lib/platform/wire/calls";
import type { Card } from "./queries";

export type Snippet = { client: string; hint: string; code: string };

const MCP_VERSION = "2026-07-28";
const IN_A_SHELL = "Run it in a shell in which TOKEN is set.";
const runWith = (name: string) =>
  `Run npm install ${name}, save this as client.mts, then npx tsx client.mts with TOKEN set.`;

function rpcCurl(url: string, headers: Record<string, string>, method: string, params: object): string {
  return curlFor({
    method: "POST",
    url,
    headers: { Authorization: `Bearer ${HIDDEN}`, "Content-Type": "application/json", ...headers },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }, null, 2),
  }).command;
}

/** A request to the desk, or else a tool that only reads and needs no argument. */
function exampleCall({ tools }: ListedServer, sku = "HB-M8X40-88") {
  if (tools.some(({ name }) => name === "request_quote"))
    return { name: "request_quote", arguments: { key: "rfq-1", text: `100 x ${sku}` } };
  const tool = tools.find(
    ({ annotations, inputSchema }) => annotations?.readOnlyHint && !inputSchema.required?.length,
  );
  return tool && { name: tool.name, arguments: {} };
}

function mcpCurl(url: string, call: ReturnType<typeof exampleCall>): string {
  const method = call ? "tools/call" : "tools/list";
  const headers = {
    Accept: "application/json, text/event-stream",
    "MCP-Protocol-Version": MCP_VERSION,
    "Mcp-Method": method,
    ...(call && { "Mcp-Name": call.name }),
  };
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": MCP_VERSION,
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  return rpcCurl(url, headers, method, { ...call, _meta });
}

function mcpScript(url: string, call: ReturnType<typeof exampleCall>): string {
  const calling = `
const { structuredContent } = await client.callTool({
  name: ${JSON.stringify(call?.name)},
  arguments: ${JSON.stringify(call?.arguments)},
});
console.log(structuredContent);
`;
  return `import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

const client = new Client(
  { name: "my-client", version: "1.0.0" },
  { versionNegotiation: { mode: "auto" } }, // Without this, it speaks 2025-11-25.
);
const url = new URL(${JSON.stringify(url)});
const headers = { Authorization: \`Bearer \${process.env.TOKEN}\` };
await client.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers } }));

const { tools } = await client.listTools();
console.log(tools.map(({ name }) => name));
${call ? calling : ""}await client.close();`;
}

export function mcpSnippets(
  server: ListedServer,
  url: string,
  token: string | undefined,
  lines?: ExampleLine[],
): Snippet[] {
  const call = exampleCall(server, lines?.[0]?.sku);
  const entry = { url, headers: { Authorization: `Bearer ${token ?? "YOUR_TOKEN"}` } };
  const configuration = (client: string, file: string, list: string, fields: object) => ({
    client,
    hint: `Put this in ${file}. It holds your token, so keep it out of version control.`,
    code: JSON.stringify({ [list]: { [server.slug]: fields } }, null, 2),
  });
  return [
    { client: "curl", hint: IN_A_SHELL, code: mcpCurl(url, call) },
    { client: "TypeScript", hint: runWith("@modelcontextprotocol/client"), code: mcpScript(url, call) },
    configuration("Claude Code", ".mcp.json", "mcpServers", { type: "http", ...entry }),
    configuration("Cursor", ".cursor/mcp.json", "mcpServers", entry),
    configuration("VS Code", ".vscode/mcp.json", "servers", { type: "http", ...entry }),
  ];
}

export function a2aSnippets(
  { supportedInterfaces: [binding], skills }: Card,
  origin: string,
  lines?: ExampleLine[],
): Snippet[] {
  const example = lines
    ? JSON.stringify({ lines }, ["lines", "sku", "quantity"])
    : (skills[0]?.examples[0] ?? "{}");
  const message = { messageId: "basket-1", role: "ROLE_USER", parts: [{ text: example }] };
  const headers = { Accept: "text/event-stream", "A2A-Version": binding.protocolVersion };
  const script = `import { SendMessageRequest } from "@a2a-js/sdk";
import { ClientFactory } from "@a2a-js/sdk/client";

const agent = await new ClientFactory().createFromUrl(${JSON.stringify(origin)});
const data = ${example};
const request = SendMessageRequest.fromJSON({
  message: { messageId: crypto.randomUUID(), role: "ROLE_USER", parts: [{ data }] },
});

const serviceParameters = { Authorization: \`Bearer \${process.env.TOKEN}\` };
for await (const { payload } of agent.sendMessageStream(request, { serviceParameters })) {
  if (payload?.$case === "artifactUpdate") console.log(payload.value.artifact?.artifactId);
}`;
  return [
    {
      client: "curl",
      hint: `${IN_A_SHELL} The same messageId gives the same task.`,
      code: rpcCurl(origin + new URL(binding.url).pathname, headers, "SendStreamingMessage", { message }),
    },
    { client: "TypeScript", hint: runWith("@a2a-js/sdk"), code: script },
  ];
}
