import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { ERROR_CODE_KEY } from "@/lib/platform/mcp/errors";

export const DESK_TOOLS = [
  "request_quote",
  "get_quote",
  "list_quotes",
  "search_items",
  "search_customers",
  "edit_quote",
  "cancel_quote",
  "send_quote",
  "answer_question",
];

export const accept = (content) => ({ action: "accept", content });

/** The official client at the desk's endpoint. It shows forms if it is given `onForm`, which replies for the user. */
export async function connectAssistant({ url, token }, { onForm, version = "2026-07-28" }: any = {}) {
  const forms: any[] = [];
  const client = new Client(
    { name: "assistant", version: "1" },
    {
      capabilities: onForm ? { elicitation: { form: {} } } : {},
      ...(version === "2026-07-28" && { versionNegotiation: { mode: { pin: version } } }),
    },
  );
  if (onForm) {
    client.setRequestHandler("elicitation/create", ({ params }) => {
      forms.push(params);
      return onForm(params);
    });
  }
  const authProvider = { token: async () => token };
  await client.connect(new StreamableHTTPClientTransport(new URL("/api/mcp/quoting", url), { authProvider }));
  // Having listed the tools, the client checks each result against its output schema.
  const { tools } = await client.listTools();

  /** Rejects with "code: message" if the tool refuses. */
  async function call(name, input = {}): Promise<any> {
    const result = await client.callTool({ name, arguments: input });
    if (result.isError)
      throw new Error(`${String(result._meta?.[ERROR_CODE_KEY])}: ${result.content[0].text}`);
    return result.structuredContent;
  }
  const request = (text, details = {}) =>
    call("request_quote", { key: crypto.randomUUID(), text, waitSeconds: 50, ...details });

  return { client, tools, call, request, forms };
}

export async function readCard(desk): Promise<string> {
  const { client } = await connectAssistant(desk);
  const [{ uri }] = (await client.listResources()).resources;
  return (await client.readResource({ uri })).contents[0].text;
}

/** One request of revision 2026-07-28, written out, from a client that shows forms. */
export function postModern(desk, path, method, params = {}, headers = {}) {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientInfo": { name: "test", version: "1" },
    "io.modelcontextprotocol/clientCapabilities": { elicitation: {} },
    ...params._meta,
  };
  return desk.fetchRaw(
    "POST",
    path,
    { jsonrpc: "2.0", id: 1, method, params: { ...params, _meta } },
    {
      "Content-Type": "application/json",
      Accept: "application/json, text/event-stream",
      "MCP-Protocol-Version": "2026-07-28",
      "Mcp-Method": method,
      ...(params.name && { "Mcp-Name": params.name }),
      ...headers,
    },
  );
}
