import { describe, expect, test } from "vitest";
import { connectAssistant, postModern } from "../support/assistant";
import { openDesk } from "../support/desk";
import { MCP_ENDPOINTS } from "../support/mcp-endpoints";

const JSON_ONLY = { "Content-Type": "application/json", Accept: "application/json" };
const message = (method, params, id = 1) => ({ jsonrpc: "2.0", id, method, params });

describe.each(MCP_ENDPOINTS)("$path", ({ path, write, read }) => {
  test("gives every tool a title and all four hints", async () => {
    const { result } = await (await postModern(await openDesk(), path, "tools/list")).json();
    expect(result.tools.length).toBeGreaterThan(0);
    for (const { name, title, annotations } of result.tools) {
      expect(title, name).toMatch(/^[A-Z][^_]+$/);
      expect(annotations, name).toEqual({
        title,
        readOnlyHint: expect.any(Boolean),
        idempotentHint: expect.any(Boolean),
        destructiveHint: annotations.readOnlyHint ? false : expect.any(Boolean),
        openWorldHint: expect.any(Boolean),
      });
    }
  });

  test.each(["application/json", "*/*"])("answers Accept: %s in JSON, in either era", async (Accept) => {
    const desk = await openDesk();
    const old = await desk.send("POST", path, message("tools/call", write), { ...JSON_ONLY, Accept });
    expect([old.status, old.body.result.isError]).toEqual([200, undefined]);
    const modern = await postModern(desk, path, "tools/call", read(old.body.result.structuredContent), {
      Accept,
    });
    expect((await modern.json()).result.structuredContent).toBeDefined();
  });

  test("takes null for params, and for what is in them", async () => {
    const desk = await openDesk();
    for (const params of [null, { cursor: null, _meta: null }]) {
      const { body } = await desk.send("POST", path, message("tools/list", params), JSON_ONLY);
      expect(body.result.tools.map(({ name }) => name)).toContain(write.name);
    }
    const initialized = { jsonrpc: "2.0", method: "notifications/initialized", params: null };
    expect((await desk.fetchRaw("POST", path, initialized, JSON_ONLY)).status).toBe(202);
  });

  test("takes null for every optional argument, and not for a required one", async () => {
    const desk = await openDesk();
    const call = async (params) => (await (await postModern(desk, path, "tools/call", params)).json()).result;
    const { tools } = (await (await postModern(desk, path, "tools/list")).json()).result;
    const schemaOf = ({ name }) => tools.find((tool) => tool.name === name).inputSchema;
    function filledWithNulls(params) {
      const nulls = Object.keys(schemaOf(params).properties).map((name) => [name, null]);
      return { ...params, arguments: { ...Object.fromEntries(nulls), ...params.arguments } };
    }

    const written = await call(filledWithNulls(write));
    for (const result of [written, await call(filledWithNulls(read(written.structuredContent)))])
      expect(result.isError, result.content[0].text).toBeUndefined();
    const [required] = schemaOf(write).required;
    const refused = await call({ ...write, arguments: { ...write.arguments, [required]: null } });
    expect([refused.isError, refused.content[0].text]).toEqual([true, expect.stringContaining(required)]);
  });
});

describe("the desk", () => {
  const path = "/api/mcp/quoting";

  test("marks what destroys, and what reaches the buyer", async () => {
    const { tools } = await connectAssistant(await openDesk());
    const marked = (hint) => tools.filter(({ annotations }) => annotations[hint]).map(({ name }) => name);
    expect(marked("destructiveHint")).toEqual(["edit_quote", "cancel_quote", "send_quote"]);
    expect(marked("openWorldHint")).toEqual(["send_quote"]);
    expect(marked("readOnlyHint")).toEqual(["get_quote", "list_quotes", "search_items", "search_customers"]);
  });

  test("clears a detail for a null that is meant, and not for a client that fills in nulls", async () => {
    const { call, request } = await connectAssistant(await openDesk());
    const { quote } = await request("100 x HB-M8X40-88", { customerId: "C-1001" });
    const changes = [{ op: "set_details", notes: "Thank you", customerId: null }];
    expect(await call("edit_quote", { quote, revision: 1, changes, instruction: null })).toMatchObject({
      notes: "Thank you",
      customer: { id: "C-1001" },
    });
    expect((await call("edit_quote", { quote, revision: 2, changes })).customer).toBeNull();
  });

  test("streams progress only to a client that can take a stream", async () => {
    const desk = await openDesk();
    async function typeFor(Accept) {
      const input = { key: Accept, text: "100 x HB-M8X40-88" };
      const params = { name: "request_quote", arguments: input, _meta: { progressToken: 1 } };
      const reply = await postModern(desk, path, "tools/call", params, { Accept });
      expect(await reply.text()).toContain('"status":"ready"');
      return reply.headers.get("content-type");
    }
    expect(await typeFor("application/json")).toBe("application/json");
    expect(await typeFor("*/*")).toBe("text/event-stream");
  });

  test("answers a batch of 2025-03-26 in JSON, with no content of a later revision", async () => {
    const desk = await openDesk();
    const { id } = await desk.quote("100 x HB-M8X40-88");
    const batch = [
      message("tools/call", { name: "get_quote", arguments: { quote: id } }),
      message("tools/call", { name: "list_quotes", arguments: null }, 2),
    ];
    const { body } = await desk.send("POST", path, batch, JSON_ONLY);
    expect(body.map(({ result }) => [result.isError, result.content.map(({ type }) => type)])).toEqual([
      [undefined, ["text"]],
      [undefined, ["text"]],
    ]);
  });

  test("still refuses a type that it cannot give, and a body that is not JSON", async () => {
    const desk = await openDesk();
    const html = await desk.send("POST", path, message("tools/list", {}), {
      ...JSON_ONLY,
      Accept: "text/html",
    });
    expect(html.status).toBe(406);
    const headers = { ...JSON_ONLY, Authorization: `Bearer ${desk.token}` };
    const broken = await fetch(desk.url + path, { method: "POST", headers, body: "{" });
    expect([broken.status, (await broken.json()).error.code]).toEqual([400, -32700]);
  });
});
