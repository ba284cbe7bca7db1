import { RESOURCE_MIME_TYPE, RESOURCE_URI_META_KEY } from "@modelcontextprotocol/ext-apps/server";
import type { McpServer } from "@modelcontextprotocol/server";

/** An MCP App: a page that the client may show for a tool's result. It reaches the server only through the client. */
export type McpApp = {
  name: string;
  uri: `ui://${string}`;
  /** The names of the tools whose results it shows. */
  tools: readonly string[];
  html(): Promise<string>;
};

/** Every client is told, since one of 2025 names its extensions only once. One without apps ignores it. */
export const toolMeta = (tool: string, app?: McpApp) =>
  app?.tools.includes(tool) ? { ui: { resourceUri: app.uri }, [RESOURCE_URI_META_KEY]: app.uri } : undefined;

export function registerApp(server: McpServer, app: McpApp): void {
  const about = { mimeType: RESOURCE_MIME_TYPE, _meta: { ui: { prefersBorder: true } } };
  server.registerResource(app.name, app.uri, about, async () => ({
    contents: [{ ...about, uri: app.uri, text: await app.html() }],
  }));
}
