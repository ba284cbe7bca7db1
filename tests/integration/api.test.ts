import { request } from "node:http";
import { describe, expect, test } from "vitest";
import { apiClient, fileForm, openDesk } from "../support/desk";
import { openShop } from "../support/shop-catalog";

const stranger = () => apiClient(process.env.TEST_URL);

describe("who may call", () => {
  test("without a valid token there is only a problem report", async () => {
    for (const headers of [{}, { Authorization: "Bearer not-a-token" }]) {
      const reply = await stranger().send("GET", "/api/quotes", undefined, headers);
      expect([reply.status, reply.headers.get("content-type")]).toEqual([401, "application/problem+json"]);
      expect(reply.body).toMatchObject({ code: "unauthorized", detail: expect.stringContaining("token") });
    }
  });

  test("another workspace's quote, stream, documents and commands do not exist", async () => {
    const [owner, other] = [await openShop(), await openDesk()];
    const quote = await owner.sendToBuyer(await owner.start("1 x PULLEY"));
    const path = `/api/quotes/${quote.id}`;
    const attempts = [
      ...["", "/events", "/pdf", "/csv", "/email", "/eml"].map((tail) => other.send("GET", path + tail)),
      ...["cancel", "approve", "send", "requote", "reread", "record-order"].map((action) =>
        other.send("POST", `${path}/${action}`, {}),
      ),
      other.send("POST", `${path}/answers`, { questionId: "q", optionId: "o" }),
      other.send("PATCH", path, { revision: 1, changes: [{ op: "drop_line", lineId: "L1" }] }),
      other.send("GET", `/api/catalog/items?search=pulley&quoteId=${quote.id}`),
    ];
    expect(new Set((await Promise.all(attempts)).map(({ status }) => status))).toEqual(new Set([404]));
    expect((await other.get("/api/quotes")).quotes).toEqual([]);
    expect((await owner.read(quote.id)).version).toBe(quote.version);
  });

  test("a write from another origin, and any request to another host name, is refused", async () => {
    const { url } = await openDesk();
    expect(
      (await stranger().send("POST", "/api/workspaces", {}, { Origin: "https://other.example" })).status,
    ).toBe(403);
    expect((await stranger().send("POST", "/api/workspaces", {}, { Origin: url })).status).toBe(201);
    const status = await new Promise((resolve) =>
      request(`${url}/api/session`, { headers: { Host: "other.example" } }, (reply) =>
        resolve(reply.resume().statusCode),
      ).end(),
    );
    expect(status).toBe(403);
  });
});

describe("bad input", () => {
  test.each([
    [{}, 400, "text"],
    [{ text: "1 x PULLEY", scenario: "walkthrough" }, 400, "one of"],
    [{ text: "1 x PULLEY", needBy: "2027-02-30" }, 400, "needBy"],
    [{ text: "1 x PULLEY", customerId: "nobody" }, 422, "nobody"],
    [{ scenario: "constructor" }, 422, "constructor"],
    [{ text: "  \n " }, 422, "empty"],
    [{ text: "1 x PULLEY\n".repeat(2001) }, 413, "MAX_REQUEST_LINES"],
    [{ text: "Hi Sam,\n\nThanks,\nJoe" }, 422, "Nothing in the request"],
    [{ text: "lorem ipsum ".repeat(100_000) }, 413, "MAX_REQUEST_LINES"],
    [fileForm("big.csv", "x".repeat(11 * 1024 * 1024)), 413, "MAX_REQUEST_MB"],
  ])("request %# is refused with its cause, and leaves no quote", async (body, status, cause) => {
    const desk = await openDesk();
    const reply = await desk.send("POST", "/api/quotes", body);
    expect([reply.status, reply.body.detail]).toEqual([status, expect.stringContaining(cause)]);
    expect((await desk.get("/api/quotes")).quotes).toEqual([]);
  });

  test("an Idempotency-Key is not reused for another request", async () => {
    const desk = await openShop();
    const send = (text) => desk.send("POST", "/api/quotes", { text }, { "Idempotency-Key": "one" });
    expect((await send("1 x HUB")).body).toEqual((await send("1 x HUB")).body);
    expect((await send("2 x HUB")).status).toBe(409);
  });

  test("characters that a database cannot store do no harm", async () => {
    const desk = await openShop();
    expect((await desk.quote("3 x PULLEY\u0000 \ud83d")).lines).toHaveLength(1);
    expect((await desk.send("GET", "/api/quotes/%00")).status).toBe(404);
    expect((await desk.send("GET", "/api/quotes?search=%00")).status).toBe(400);
  });

  test("a setting that would break formatting is refused", async () => {
    const desk = await openDesk();
    for (const setting of [{ currency: "dollars" }, { locale: "en_US" }, { timeZone: "Mars/Olympus" }]) {
      expect((await desk.send("PATCH", "/api/workspace", setting)).status).toBe(400);
    }
  });
});

test("the list searches, filters and pages", async () => {
  const desk = await openShop();
  await desk.quote({ text: "1 x PULLEY", customerId: "C-1001" });
  await desk.act(await desk.quote("1 x HUB"), "cancel");
  await desk.quote("1 x CRATE");
  const numbers = async (query) =>
    (await desk.get(`/api/quotes?${query}`)).quotes.map(({ number }) => number);

  expect(await numbers("search=ALDERBROOK")).toEqual(["Q-1001"]);
  expect(await numbers("search=hub")).toEqual(["Q-1002"]);
  expect(await numbers("search=%25")).toEqual([]);
  expect(await numbers("status=needs_input")).toEqual(["Q-1003"]);
  const { nextCursor } = await desk.get("/api/quotes?limit=2");
  expect(await numbers(`limit=2&cursor=${nextCursor}`)).toEqual(["Q-1001"]);
});
