import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import type { z } from "zod";
import type { ToolContract } from "@/lib/contracts/tool";
import { ERROR_CODE_KEY, ToolError } from "@/lib/mcp/errors";

/** A new workspace, with the official MCP client connected to NetSuite and to BigCommerce. */
export async function openSimulators(url = process.env.TEST_URL!) {
  const created = await fetch(`${url}/api/workspaces`, { method: "POST", body: '{"pace":"instant"}' });
  const { token } = await created.json();
  return {
    token,
    erp: await connect(url, "netsuite", token),
    store: await connect(url, "bigcommerce", token),
  };
}

export async function connect(url: string, system: string, token: string) {
  const contentTypes = new Set<string | null>();
  const client = new Client(
    { name: "test", version: "1" },
    { versionNegotiation: { mode: { pin: "2026-07-28" } } },
  );
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${url}/api/mcp/${system}`), {
      requestInit: { headers: { Authorization: `Bearer ${token}` } },
      fetch: async (input, init) => {
        const response = await fetch(input, init);
        contentTypes.add(response.headers.get("content-type"));
        return response;
      },
    }),
  );

  async function call<Input extends z.ZodObject, Output extends z.ZodObject>(
    tool: ToolContract<Input, Output>,
    input: z.input<Input>,
  ) {
    const result = await client.callTool({ name: tool.name, arguments: input });
    if (result.isError)
      throw new ToolError(String(result._meta?.[ERROR_CODE_KEY]), JSON.stringify(result.content));
    return tool.output.parse(result.structuredContent);
  }
  return Object.assign(call, { client, contentTypes });
}

export const holdOf = (externalId: string, sku: string, quantities: number[], more = {}) => ({
  externalId,
  sequence: 1,
  lines: quantities.map((quantity, index) => ({ id: `line-${index}`, sku, quantity })),
  ...more,
});

export const heldQuantities = (reply: { lines: { allocations: { quantity: number }[] }[] }) =>
  reply.lines.map(({ allocations }) => allocations.reduce((total, { quantity }) => total + quantity, 0));

/** The fields that an Estimate and a Sales Order share, with every unit at 10.00. */
export const transactionOf = (
  externalId: string,
  item: string,
  quantities: number[],
  entity: string | null = null,
) => ({
  externalId,
  entity,
  tranDate: "2030-01-10",
  otherRefNum: null,
  terms: "Net 30",
  currency: "USD",
  shipAddress: "",
  message: "",
  lines: quantities.map((quantity) => ({
    item,
    description: item,
    quantity,
    units: "each",
    price: "Custom",
    rate: "10.00",
    amount: `${quantity * 10}.00`,
    costEstimate: null,
  })),
});

export const orderOf = (...fields: Parameters<typeof transactionOf>) => ({
  ...transactionOf(...fields),
  createdFrom: "EST-5001",
});
