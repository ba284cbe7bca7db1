const LINES = [{ sku: "HB-M8X40-88", quantity: 100 }];
const STORE_QUOTE = {
  externalId: "k",
  sequence: 1,
  status: 0,
  title: "",
  customerId: null,
  contact: { name: "Ina Roth", email: "ina@roth.example" },
  expiredAt: "2030-02-10",
  currency: "USD",
  notes: "",
  total: "0.00",
  lines: [],
};

const call = (name, input = {}) => ({ name, arguments: input });

/** Every MCP endpoint, with a call that writes, and one that reads, given what the write returned. */
export const MCP_ENDPOINTS = [
  {
    path: "/api/mcp/netsuite",
    write: call("set_holds", { externalId: "k", sequence: 1, lines: [{ id: "1", ...LINES[0] }] }),
    read: () => call("list_holds"),
  },
  { path: "/api/mcp/bigcommerce", write: call("upsert_quote", STORE_QUOTE), read: () => call("list_quotes") },
  ...["brennick", "calloway", "tarn"].map((slug) => ({
    path: `/api/mcp/suppliers/${slug}`,
    write: call("open_negotiation", { key: "k", lines: LINES }),
    read: () => call("check_availability", { lines: LINES }),
  })),
  {
    path: "/api/mcp/quoting",
    write: call("request_quote", { key: "k", text: "100 x HB-M8X40-88", waitSeconds: 0 }),
    read: ({ quote }) => call("get_quote", { quote, waitSeconds: 0 }),
  },
];
