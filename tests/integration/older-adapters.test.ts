import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { erpTools } from "@/lib/contracts/erp";
import { storeTools } from "@/lib/contracts/store";
import type { ToolContract } from "@/lib/platform/mcp/tool";
import { connectAssistant } from "../support/assistant";
import { openDesk } from "../support/desk";
import { doctor } from "../support/doctor";
import { listen } from "../support/listen";
import { connectMcp } from "../support/mcp-client";
import { accept, sent } from "../support/ordering";
import { startServer } from "../support/server";
import { openShop } from "../support/shop-catalog";

/** What the contracts of 0.2.0 lack. */
const NEWER = {
  price_lines: { amountPlaces: true },
  list_sales_orders: { externalId: true },
  upsert_quote: { catalog: true, contact: true, allowCheckout: true, shipping: true },
};

const startAdapter = (tools: ToolContract[], answer) =>
  listen(async (request, response) => {
    const server = new McpServer({ name: "An adapter for 0.2.0", version: "1" });
    for (const { name, input } of tools) {
      const inputSchema = input.omit(NEWER[name] ?? {}).shape;
      server.registerTool(name, { inputSchema }, async (fields) => ({
        content: [],
        structuredContent: await answer(name, fields),
      }));
    }
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    await transport.handleRequest(request, response);
  });

const AS_REALLY_KEPT = {
  "C-1001": {
    email: "dana@alderbrook.example; Stores <stores@carton-way.example>,n/a",
    terms: null,
    priceLevel: undefined,
    shipTo: null,
    credit: { hold: "auto", limit: "10.00", balance: "-250.00", unbilledOrders: "0.00" },
  },
  "C-1002": { credit: { hold: "auto", limit: null, balance: "1,200", unbilledOrders: "0.00" } },
  "C-1003": { email: "none on file", terms: "", priceLevel: "" },
};
const REQUEST = "2 x PULLEY";
const from = (email) => `From: ${email}\nSubject: Parts\n\n${REQUEST}`;

const storeQuotes = new Map<string, any>();
let copy, erp, store, env, server, desk;

beforeAll(async () => {
  copy = await openShop();
  const { call } = await connectMcp(copy.url, "netsuite", copy.token);
  erp = await startAdapter(Object.values(erpTools), async (name, fields) => {
    const reply = await call(name, fields);
    if (name === "upsert_sales_order") return { tranId: reply.tranId, total: reply.total };
    if (name !== "list_customers") return reply;
    return { ...reply, items: reply.items.map((one) => ({ ...one, ...AS_REALLY_KEPT[one.id] })) };
  });
  store = await startAdapter([storeTools.getBuyerPrices, storeTools.upsertQuote], (name, fields) => {
    if (name === "get_buyer_prices") return { lines: [] };
    storeQuotes.set(fields.externalId, fields);
    return { quoteNumber: "S-1" };
  });
  env = { NETSUITE_URL: erp.url, BIGCOMMERCE_URL: store.url, SUPPLIERS: "[]" };
  server = await startServer({ env });
  desk = await openDesk({ url: server.url });
});
afterAll(async () => {
  await server?.stop();
  erp?.stop();
  store?.stop();
});

describe("adapters written to the contracts of 0.2.0", () => {
  test("pass the doctor, which notes the inputs that they lack", async () => {
    const { code, text } = await doctor(env);
    expect(text).toMatch(/note +upsert_quote does not take catalog, contact, allowCheckout, shipping/);
    expect(code, text).toBe(0);
  });

  test("take a quote to its order, and are told each status", async () => {
    const [ordered, cancelled] = [await sent(desk, REQUEST), await sent(desk, REQUEST)];
    expect(storeQuotes.get(ordered.id)).toMatchObject({ status: 2, total: ordered.total });
    expect(await accept(desk, ordered)).toMatchObject({ status: "ordered", notices: [] });
    await desk.act(cancelled, "cancel");
    expect([ordered, cancelled].map(({ id }) => storeQuotes.get(id).status)).toEqual([4, 5]);
    expect(await copy.backOffice("sales-orders")).toMatchObject([
      { externalId: ordered.id, createdFrom: ordered.records.estimate, lines: [{ quantityCommitted: 2 }] },
    ]);
  });
});

describe("customer records as a real ERP has them", () => {
  test("are listed, and one that cannot be read is named", async () => {
    const { customers, unreadable } = await desk.get("/api/customers");
    expect(customers).toHaveLength(11);
    expect(customers.slice(0, 2)).toMatchObject([
      {
        email: "dana@alderbrook.example",
        otherEmails: ["stores@carton-way.example"],
        terms: "",
        priceLevel: "",
        credit: { balance: "-250.00" },
      },
      { id: "C-1003", email: "", terms: "" },
    ]);
    expect(unreadable).toEqual([
      { id: "C-1002", name: "Bexmoor Mechanical", problem: "Missing or not valid: credit.balance." },
    ]);
  });

  test("are found by any of their addresses, and a credit balance counts towards an order", async () => {
    const ready = await desk.quote(from("stores@carton-way.example"));
    expect(ready.customer.id).toBe("C-1001");
    const { call } = await connectAssistant(desk);
    expect((await call("search_customers", { search: "carton-way" })).customers).toMatchObject([
      { id: "C-1001" },
    ]);
    expect(JSON.stringify(ready.approval)).not.toMatch(/credit/i);
    const quote = await desk.sendToBuyer(ready);
    expect((await desk.get(`/api/quotes/${quote.id}/email`)).to).toBe("dana@alderbrook.example");
    expect((await accept(desk, quote)).status).toBe("ordered");
    expect((await copy.backOffice("sales-orders"))[0].terms).toBe("Payment with order");
  });

  test("that cannot be read are named wherever they are wanted, and keep their name", async () => {
    const named = expect.stringContaining("Bexmoor Mechanical (C-1002) cannot be read");
    expect(await desk.quote(from("luis@bexmoor.example"))).toMatchObject({
      customer: null,
      notices: [named],
    });
    const refused = await desk.send("POST", "/api/quotes", { text: REQUEST, customerId: "C-1002" });
    expect(refused).toMatchObject({ status: 422, body: { detail: named } });
    const token = await desk.send("POST", "/api/customers/C-1002/tokens");
    expect(token).toMatchObject({ status: 422, body: { detail: named } });
    const { call } = await connectAssistant(desk);
    expect(await call("search_customers", { search: "bexmoor" })).toMatchObject({ unreadable: [named] });
    for (const name of ["Bexmoor Mechanical", "Alderbrook Packaging"]) {
      const added = await desk.send("POST", "/api/customers", { name, priceLevel: "OEM", terms: "Net 30" });
      expect(added.status).toBe(409);
    }
  });
});
