import { describe, expect, test } from "vitest";
import { A2A_HEADERS, filePart, newAgent, quoteOf } from "../support/customer-agent";
import { fileForm } from "../support/desk";
import { openShop } from "../support/shop-catalog";

const desk = await openShop();
const agent = await newAgent(desk);
const isWhole = (value) => !/\\u(0000|d[89a-f])/.test(JSON.stringify(value));

describe("text that is cut inside an emoji", () => {
  const LIST = "sku,qty\nPULLEY,2";
  // One of each two has the cut in the middle of a pair.
  const NAMES = ["", "a"].map((odd) => `${odd}${"😀".repeat(150)}${odd}.csv`);

  test.each(NAMES)("in a file's name %#", async (name) => {
    const uploaded = await desk.quote(fileForm(name, LIST));
    const asked = await quoteOf(desk, await agent.ask([filePart(name, LIST)]));
    for (const quote of [uploaded, asked]) expect([quote.status, isWhole(quote)]).toEqual(["ready", true]);

    const shop = await openShop();
    expect((await shop.post("/api/catalog", fileForm(name, "sku,name,price\nA,Bolt,2"))).imported).toBe(1);
    expect(isWhole(await shop.get("/api/catalog"))).toBe(true);
  });

  test.each(["", "a"])("in a request's subject, lines and signature %#", async (odd) => {
    const long = odd + "😀".repeat(1200);
    const text = `Subject: ${long}\nReference: ${long}\n\n2 x PULLEY\n3 x CLAMP ${long}\n\nRegards,\nAcme Inc ${long}`;
    const quote = await desk.sendToBuyer(await desk.start(text));
    expect([quote.status, isWhole(quote)]).toEqual(["sent", true]);
  });
});

test("a NUL or half a pair in a message is dropped or refused", async () => {
  for (const odd of ["\0", "\ud83d"]) {
    expect((await desk.quote(`2 x PULLEY${odd}`)).status).toBe("ready");
    expect((await desk.send("PATCH", "/api/workspace", { companyName: `A${odd}B` })).status).toBe(400);
    for (const content of [`2 x PULLEY ${odd}`, { [odd]: odd }, [filePart(`a${odd}.csv`, `x${odd}`, odd)]])
      expect((await agent.trySend(content)).status).toBe(200);
  }
});

describe("JSON that is nested 20,000 deep", () => {
  const DEEP = `${'{"a":['.repeat(10_000)}${"]}".repeat(10_000)}`;
  const rpc = (method, params) => `{"jsonrpc":"2.0","id":1,"method":"${method}","params":${params}}`;
  const message = (part) =>
    rpc(
      "SendMessage",
      `{"message":{"messageId":"${crypto.randomUUID()}","role":"ROLE_USER","parts":[${part}]}}`,
    );
  async function post(path, body) {
    const token = path.endsWith("sales") ? agent.token : desk.token;
    const headers = { ...A2A_HEADERS, Authorization: `Bearer ${token}` };
    const response = await fetch(desk.url + path, { method: "POST", headers, body });
    return { status: response.status, text: await response.text() };
  }

  test.each([
    ["/api/quotes", 400, DEEP],
    ["/oauth2/register", 400, DEEP],
    [
      "/api/mcp/quoting",
      400,
      rpc("tools/call", `{"name":"get_quote","arguments":{"quote":null,"a":${DEEP}}}`),
    ],
    ["/api/a2a/pricing", 200, message(`{"data":${DEEP}}`)],
    ["/api/a2a/sales", 200, message(`{"text":"2 x PULLEY","metadata":${DEEP}}`)],
  ])("is refused at %s", async (path, status, body) => {
    expect(await post(path, body)).toEqual({ status, text: expect.stringContaining("more than 64 levels") });
  });

  test.each(["/api/a2a/pricing", "/api/a2a/sales"])("is only words in a text part at %s", async (path) => {
    const { text } = await post(path, message(JSON.stringify({ text: DEEP })));
    expect(JSON.parse(text).result.task.id).toBeTruthy();
  });
});

test.each(["%ED%A0%80", "%", "%ff", "%00"])("a path with %s is not found", async (odd) => {
  const ROUTES = [
    "GET /api/quotes/?",
    "GET /api/offers/?/pdf",
    "POST /api/a2a/?",
    "GET /offers/?",
    "GET /?",
    "GET /_next/static/?",
  ];
  for (const [method, path] of ROUTES.map((route) => route.replace("?", odd).split(" ")))
    expect([path, (await desk.fetchRaw(method, path)).status]).toEqual([path, 404]);
});
