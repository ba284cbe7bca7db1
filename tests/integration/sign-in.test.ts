import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { APP_ROUTES } from "../support/app-routes";
import { DESK_TOOLS } from "../support/assistant";
import { apiClient, deskAt, fileForm, openDesk } from "../support/desk";
import { assistant, DESK } from "../support/oauth";
import { sample } from "../support/samples";
import { newDataFolder, startServer } from "../support/server";
import { cookieOf, PASSWORD, runUser, signIn, TEAM_SETTINGS, trySignIn } from "../support/team";

// One database throughout: first an open demo, then a team's desk, and at last an open demo again.
const dataDir = newDataFolder();
let server, demo, manager, sent;

const statusOf = async (reply) => (await reply).status;

beforeAll(async () => {
  server = await startServer({ dataDir });
  const visitor = await openDesk({ url: server.url });
  demo = {
    token: visitor.token,
    cookie: cookieOf(await visitor.send("PUT", "/api/session", { role: "manager" })),
    quote: await visitor.sendToBuyer(await visitor.start("100 x HB-M8X40-88")),
  };
  await server.stop();

  const added = await runUser({ DATA_DIR: dataDir }, ["add", "Mia@Example.com", "Mia Okafor"]);
  expect(added.output).toContain("Added Mia Okafor <mia@example.com>, manager.");
  server = await startServer({ dataDir, env: TEAM_SETTINGS });
  manager = await signIn(server.url, "mia@example.com");
  const desk = await manager.newToken();
  sent = await desk.sendToBuyer(await desk.start(sample("split-award")));
});

afterAll(async () => {
  await server?.stop();
  rmSync(dataDir, { recursive: true, force: true });
});

async function newMember(name = "Ray Lind", role = "rep") {
  const email = `${randomUUID()}@example.com`;
  await manager.post("/api/team", { name, email, role, password: PASSWORD });
  return signIn(server.url, email);
}

const offerTokenOf = (quote) => quote.offer.buyerUrl.split("/").at(-1);

describe("a stranger", () => {
  /** Written out again here, so that opening a path takes two deliberate edits. */
  const PUBLIC = [
    "/.well-known/agent-card.json",
    "/.well-known/oauth-authorization-server",
    "/.well-known/oauth-protected-resource/[...path]",
    "/api/a2a/[agent]/.well-known/agent-card.json",
    "/api/auth/sign-in/email",
    "/api/auth/sign-out",
    "/api/drafts/[token]",
    "/api/health",
    "/api/offers/[token]",
    "/api/offers/[token]/[format]",
    "/api/offers/[token]/accept",
    "/api/offers/[token]/decline",
    "/api/offers/[token]/request-change",
    "/api/openapi.json",
    "/api/session",
    "/oauth2/register",
    "/oauth2/revoke",
    "/oauth2/token",
    "/offers/[token]",
    "/sign-in",
  ];
  const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

  /** A refusal, or Next's own answer for a method that has no handler. Neither may carry anything else. */
  async function isRefusal(response, method, path) {
    const { status, headers } = response;
    const body = await response.text();
    if (headers.has("set-cookie")) return false;
    if (status === 307) return headers.get("location") === `/sign-in?next=${encodeURIComponent(path)}`;
    if (status === 401) return body.length < 250;
    return body === "" && status === (method === "OPTIONS" ? 204 : 405);
  }

  const bearer = (token) => ({ Authorization: `Bearer ${token}` });

  async function connectApp() {
    const app = assistant(server.url + DESK, "http://127.0.0.1/callback");
    const { search: query } = await app.start();
    await app.finish((await manager.post("/api/connected-apps", { query })).redirectUrl);
    return bearer(app.saved.tokens.access_token);
  }

  test.for<[string, () => any, string?]>([
    ["nothing", () => ({})],
    ["the open demo's token", () => bearer(demo.token)],
    ["the open demo's cookie", () => demo.cookie],
    ["a customer's token", async () => bearer((await manager.post("/api/customers/C-1002/tokens")).token)],
    ["a connected app's token", connectApp, DESK],
  ])(
    "who has %s gets only the public paths, of every route and page in app/",
    async ([, credential, own]) => {
      const headers = await credential();
      const real = {
        id: sent.id,
        format: "pdf",
        action: "pdf",
        agent: "pricing",
        slug: "brennick",
        "...path": "api",
      };
      const answering = new Set();
      for (const route of APP_ROUTES) {
        const path = route.path.replaceAll(/\[+(.+?)\]+/g, (_all, name) => real[name] ?? "unknown");
        const ask = async (method) => {
          const body = ["POST", "PUT", "PATCH"].includes(method) ? "{}" : undefined;
          const response = await fetch(server.url + path, {
            method,
            body,
            headers,
            redirect: "manual",
          });
          if (!(await isRefusal(response, method, path))) answering.add(route.path);
        };
        await Promise.all(METHODS.map(ask));
      }
      expect(APP_ROUTES.length).toBeGreaterThan(PUBLIC.length);
      expect([...answering].map(String).toSorted()).toEqual(PUBLIC.concat(own ?? []).toSorted());
    },
  );

  test("is refused at a path that nobody has written yet, and cannot sign up", async () => {
    const stranger = apiClient(server.url);
    const person = { name: "Eve", email: "eve@example.com", password: PASSWORD, role: "manager" };
    for (const path of [
      "/api/later",
      "/api/mcp/later",
      "/api/quotes/x/y/z",
      "/api/auth/sign-up/email",
      "/later",
    ])
      expect(await statusOf(stranger.send("POST", path, person)), path).toBe(401);
    expect(await statusOf(trySignIn(server.url, person.email))).toBe(401);
  });

  test("has no session, and cannot switch into one", async () => {
    const stranger = apiClient(server.url, undefined, demo.cookie);
    expect(await stranger.get("/api/session")).toEqual({ session: null, mustSignIn: true });
    expect(await statusOf(stranger.send("PUT", "/api/session", { role: "manager" }))).toBe(401);
  });

  test("cannot use a buyer's link from the open demo", async () => {
    const [buyer, token] = [apiClient(server.url), offerTokenOf(demo.quote)];
    expect(await statusOf(buyer.fetchRaw("GET", `/offers/${token}`))).toBe(404);
    expect(await statusOf(buyer.send("POST", `/api/offers/${token}/accept`))).toBe(404);
  });

  test("with a buyer's link can order, and the agents' own tokens carry that out", async () => {
    const [buyer, token] = [apiClient(server.url), offerTokenOf(sent)];
    expect(await (await buyer.fetchRaw("GET", `/offers/${token}`)).text()).toContain(sent.number);
    await buyer.post(`/api/offers/${token}/accept`);
    expect((await (await manager.newToken()).settled(sent.id)).status).toBe("ordered");
  });

  test("is not told who has an account, and is stopped after ten guesses", async () => {
    const { email } = await newMember();
    const [wrong, unknown] = await Promise.all(
      [email, "nobody@example.com"].map((address) => trySignIn(server.url, address, "a wrong guess")),
    );
    expect([wrong.status, wrong.body]).toEqual([401, unknown.body]);

    const guesses = Array.from({ length: 12 }, () =>
      trySignIn(server.url, "Guessed@example.com", "a wrong guess"),
    );
    const statuses = await Promise.all(guesses.map(statusOf));
    expect(statuses.toSorted((a, b) => a - b)).toEqual([...Array(10).fill(401), 429, 429]);
    expect(await statusOf(trySignIn(server.url, "guessed@example.com"))).toBe(429);
    expect(await statusOf(trySignIn(server.url, email))).toBe(200);
  });
});

describe("a rep", () => {
  test("cannot approve by any road, and the history names who did what", async () => {
    const rep = await newMember();
    const desk = await rep.newToken();
    const quote = await desk.quote(sample("margin-approval"));
    expect(quote.status).toBe("needs_approval");

    const attempts = [
      [403, "POST", `/api/quotes/${quote.id}/approve`],
      [403, "POST", `/api/quotes/${quote.id}/send-back`, { reason: "No" }],
      [409, "POST", `/api/quotes/${quote.id}/send`],
      [409, "POST", `/api/quotes/${quote.id}/record-order`],
      [404, "PUT", "/api/session", { role: "manager" }],
      [403, "PATCH", "/api/workspace", { currency: "JPY" }],
      [403, "POST", "/api/catalog", fileForm("cheap.csv", "sku,name,cost\nA,Bolt,0")],
      [403, "POST", "/api/catalog/undo"],
      [403, "PATCH", `/api/team/${rep.id}`, { role: "manager" }],
      [403, "PATCH", `/api/team/${manager.id}`, { password: "one of my choosing" }],
      [
        403,
        "POST",
        "/api/team",
        { name: "Me", email: "me@example.com", role: "manager", password: PASSWORD },
      ],
      [403, "DELETE", `/api/team/${manager.id}`],
    ];
    for (const client of [rep, desk, await rep.newToken({ role: "manager" })]) {
      for (const [status, method, path, body] of attempts)
        expect(await statusOf(client.send(method, path, body)), JSON.stringify([method, path])).toBe(status);
    }

    const mcp = new Client({ name: "test", version: "1" });
    const requestInit = { headers: { Authorization: `Bearer ${desk.token}` } };
    await mcp.connect(
      new StreamableHTTPClientTransport(new URL("/api/mcp/quoting", server.url), { requestInit }),
    );
    onTestFinished(() => mcp.close());
    const { tools } = await mcp.listTools();
    expect(tools.map(({ name }) => name)).toEqual(DESK_TOOLS);
    const answer = { quote: quote.id, questionId: "approval", optionId: "approve" };
    expect((await mcp.callTool({ name: "answer_question", arguments: answer })).isError).toBe(true);
    expect((await desk.read(quote.id)).status).toBe("needs_approval");

    await manager.post(`/api/quotes/${quote.id}/approve`);
    const { history } = await desk.act(quote, "send");
    expect(history.map(({ by, name, changes }) => [by, name, changes[0]])).toEqual([
      ["rep", "Ray Lind", "Received the request"],
      ["manager", "Mia Okafor", "Approved"],
      ["rep", "Ray Lind", "Sent to the buyer"],
    ]);
  });

  test("shares the team's quotes but not its idempotency keys, and sees none of the open demo's", async () => {
    const rep = await newMember();
    const start = (client) =>
      client.post("/api/quotes", { text: "5 x HB-M8X40-88" }, { "Idempotency-Key": "1" });
    const [own, again, managers] = [await start(rep), await start(rep), await start(manager)];
    expect(again).toEqual(own);
    expect(managers).not.toEqual(own);
    expect(await statusOf(rep.send("GET", `/api/quotes/${managers.id}`))).toBe(200);
    expect(await statusOf(rep.send("GET", `/api/quotes/${demo.quote.id}`))).toBe(404);
  });

  test("changes their password, which signs their other browsers out", async () => {
    const rep = await newMember();
    const other = await signIn(server.url, rep.email);
    const change = (currentPassword, newPassword = "a new and long one") =>
      rep.send("POST", "/api/auth/change-password", { currentPassword, newPassword });
    expect([await statusOf(change("not the password")), await statusOf(change(PASSWORD, "short"))]).toEqual([
      403, 400,
    ]);

    const changed = apiClient(server.url, undefined, cookieOf(await change(PASSWORD)));
    expect(await statusOf(changed.send("GET", "/api/quotes"))).toBe(200);
    expect(await statusOf(other.send("GET", "/api/quotes"))).toBe(401);
    expect(await statusOf(trySignIn(server.url, rep.email))).toBe(401);
    await signIn(server.url, rep.email, "a new and long one");
  });
});

describe("an API token", () => {
  test("has its owner's role of the moment, and dies with their password or their account", async () => {
    const member = await newMember();
    const token = await member.newToken();
    for (const [role, status] of [
      ["manager", 200],
      ["rep", 403],
    ]) {
      await manager.patch(`/api/team/${member.id}`, { role });
      for (const client of [token, member])
        expect(await statusOf(client.send("PATCH", "/api/workspace", { validDays: 30 }))).toBe(status);
    }

    await manager.patch(`/api/team/${member.id}`, { password: "set by a manager" });
    const again = await signIn(server.url, member.email, "set by a manager");
    for (const client of [token, member]) expect(await statusOf(client.send("GET", "/api/quotes"))).toBe(401);

    const later = await again.newToken();
    await manager.send("DELETE", `/api/team/${member.id}`);
    for (const client of [later, again]) expect(await statusOf(client.send("GET", "/api/quotes"))).toBe(401);
  });

  test("opens no system behind the desk, and gives no further access", async () => {
    const token = await manager.newToken();
    for (const path of ["mcp/netsuite", "mcp/bigcommerce", "mcp/suppliers/tarn", "a2a/pricing"]) {
      for (const client of [token, manager])
        expect(await statusOf(client.send("POST", `/api/${path}`, {})), path).toBe(401);
    }
    for (const path of ["/api/tokens", "/api/team", "/api/auth/change-password"])
      expect(await statusOf(token.send("POST", path, {})), path).toBe(403);

    const reader = await manager.newToken({ readOnly: true });
    expect(await statusOf(reader.send("GET", "/api/quotes"))).toBe(200);
    expect(await statusOf(reader.send("POST", "/api/quotes", { text: "1 bolt" }))).toBe(403);
  });

  test("is listed without its secret, for its owner and for a manager, who alone can revoke it", async () => {
    const [owner, other] = await Promise.all([newMember(), newMember()]);
    const token = await owner.newToken({ name: "CRM" });
    const listed = async (client) =>
      (await client.get("/api/tokens")).tokens.filter(({ id }) => id === token.id);
    expect(await listed(owner)).toMatchObject([{ name: "CRM", owner: { id: owner.id } }]);
    expect(await listed(manager)).toEqual(await listed(owner));
    expect(JSON.stringify(await listed(owner))).not.toContain(token.token);
    expect(await listed(other)).toEqual([]);

    expect(await statusOf(other.send("DELETE", `/api/tokens/${token.id}`))).toBe(404);
    await other.send("DELETE", "/api/tokens");
    expect(await statusOf(token.send("GET", "/api/quotes"))).toBe(200);
    await manager.send("DELETE", `/api/tokens/${token.id}`);
    expect(await statusOf(token.send("GET", "/api/quotes"))).toBe(401);
  });
});

test("an open stream ends once its session or its token is revoked, and no other does", async () => {
  const rep = await newMember();
  const [token, kept] = [await rep.newToken(), await rep.newToken()];
  const quote = await kept.quote("7 x HB-M8X40-88");
  const going = kept.events(quote, ({ status }) => status === "cancelled");
  const streams = await Promise.all(
    [rep, token, token].map((client) => client.fetchRaw("GET", `/api/quotes/${quote.id}/events`)),
  );

  await rep.send("DELETE", `/api/tokens/${token.id}`);
  await rep.post("/api/auth/sign-out");
  for (const stream of streams) expect(await stream.text()).toContain('"status":"ready"');
  await kept.act(quote, "cancel");
  expect((await going).at(-1).status).toBe("cancelled");
});

test("not even a manager has the open demo's workspaces, faults, walkthrough or lab", async () => {
  for (const route of [
    "POST /api/workspaces",
    "DELETE /api/workspace",
    "PUT /api/session",
    "PUT /api/demo/faults",
    "GET /api/demo/walkthrough",
    "POST /api/demo/lab",
    "GET /walkthrough",
    "GET /lab",
  ]) {
    const [method, path] = route.split(" ");
    expect(await statusOf(manager.fetchRaw(method, path)), route).toBe(404);
  }
});

test("a body that is too large is still refused as that, after passing the proxy", async () => {
  const { status, body } = await manager.send("POST", "/api/customers", { name: "x".repeat(12 * 2 ** 20) });
  expect([status, body.detail]).toEqual([413, expect.stringContaining("MAX_REQUEST_MB")]);
});

test("the last manager stays, and an address has one account", async () => {
  expect(await statusOf(manager.send("PATCH", `/api/team/${manager.id}`, { role: "rep" }))).toBe(409);
  expect(await statusOf(manager.send("DELETE", `/api/team/${manager.id}`))).toBe(409);
  const twin = { name: "Twin", email: " MIA@example.com", role: "rep", password: PASSWORD };
  expect((await manager.send("POST", "/api/team", twin)).body.detail).toBe(
    "mia@example.com already has an account.",
  );
  expect((await manager.get("/api/session")).session.role).toBe("manager");
});

test("the command line says to stop the server that holds the embedded database", async () => {
  const { failed, output } = await runUser({ DATA_DIR: dataDir }, ["list"]);
  expect([failed, output]).toEqual([true, expect.stringContaining("Stop the server")]);
});

test("with sign-in off again, the demo's data is whole, and the team's is out of reach", async () => {
  const { token } = await manager.newToken();
  await server.stop();
  server = await startServer({ dataDir });

  expect(await deskAt(server.url, demo.token).read(demo.quote.id)).toMatchObject({
    status: "sent",
    version: demo.quote.version,
  });
  for (const client of [apiClient(server.url, token), apiClient(server.url, undefined, manager.cookie)])
    expect(await statusOf(client.send("GET", "/api/quotes"))).toBe(401);
  expect(await statusOf(apiClient(server.url).send("GET", `/api/offers/${offerTokenOf(sent)}`))).toBe(404);
  expect(await statusOf(trySignIn(server.url, manager.email))).toBe(404);
});
