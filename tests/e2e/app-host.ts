// Runs in the browser: an assistant's side of an MCP App, on the official client and the official bridge.
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import {
  AppBridge,
  getToolUiResourceUri,
  PostMessageTransport,
} from "@modelcontextprotocol/ext-apps/app-bridge";

/** What the specification has a host enforce on an app that names no domains. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

async function showCard(token, name, input, hostContext) {
  const extensions = { "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] } };
  const about = { name: "host", version: "1" };
  const client = new Client(about, { capabilities: { extensions }, versionNegotiation: { mode: "auto" } });
  const authProvider = { token: async () => token };
  const endpoint = new URL("/api/mcp/quoting", location.href);
  await client.connect(new StreamableHTTPClientTransport(endpoint, { authProvider }));
  const tool = (await client.listTools()).tools.find((one) => one.name === name);
  const { contents } = await client.readResource({ uri: getToolUiResourceUri(tool) });

  const frame = document.body.appendChild(document.createElement("iframe"));
  Object.assign(frame, { title: "Card", sandbox: "allow-scripts" });
  const capabilities = { serverTools: {}, openLinks: {}, updateModelContext: { text: {} } };
  const bridge = new AppBridge(client, about, capabilities, { hostContext });
  const heard = { links: [], context: [] };
  bridge.onopenlink = async ({ url }) => (heard.links.push(url), {});
  bridge.onupdatemodelcontext = async ({ content }) => (heard.context.push(content[0].text), {});
  bridge.addEventListener("sizechange", ({ height }) => (frame.style.height = `${height}px`));
  const isReady = new Promise((resolve) => bridge.addEventListener("initialized", resolve));
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  frame.srcdoc = contents[0].text.replace("<head>", `<head>${policy}`);
  await isReady;

  Object.assign(window, { bridge, heard });
  await bridge.sendToolInput({ arguments: input });
  await bridge.sendToolResult(await client.callTool({ name, arguments: input }));
}

Object.assign(window, { showCard });
