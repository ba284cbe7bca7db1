import { get } from "node:http";
import { beforeAll, describe, expect, test } from "vitest";
import { apiClient, openDesk } from "../support/desk";
import { connectMcp } from "../support/mcp-client";
import { assistant, authorizationRequest, DESK, statusAtDesk } from "../support/oauth";
import { cookieOf } from "../support/team";

const site = process.env.TEST_URL!;
const stranger = apiClient(site);
// No test follows a redirect, so nothing is sent to either.
const LOCAL = "http://127.0.0.1/callback";
const HOSTED = "https://assistant.example/callback";

const register = (metadata) =>
  stranger.send("POST", "/oauth2/register", { token_endpoint_auth_method: "none", ...metadata });

let client;
beforeAll(async () => {
  client = (await register({ client_name: "Quote assistant", redirect_uris: [LOCAL, HOSTED] })).body;
});

async function post(path, form) {
  const body = new URLSearchParams({ client_id: client.client_id, ...form });
  const response = await fetch(site + path, { method: "POST", body });
  return { status: response.status, ...JSON.parse((await response.text()) || "{}") };
}
const refresh = ({ refresh_token }, more = {}) =>
  post("/oauth2/token", { grant_type: "refresh_token", refresh_token, ...more });
const statusOf = ({ access_token }) => statusAtDesk(site, access_token);
const INVALID_GRANT = { status: 400, error: "invalid_grant" };

async function newVisitor() {
  const desk = await openDesk();
  const cookie = cookieOf(await desk.send("PUT", "/api/session", { role: "rep" }));
  const browser = apiClient(site, undefined, cookie);
  const approve = async (query) =>
    (await browser.post("/api/connected-apps", { query: String(query) })).redirectUrl;

  /** Gives a function that exchanges the code. */
  async function getCode(changes = {}) {
    const { query, verifier } = authorizationRequest(client, changes);
    const code = new URL(await approve(query)).searchParams.get("code");
    const form = { code, code_verifier: verifier, redirect_uri: query.get("redirect_uri") };
    return (wrong = {}) => post("/oauth2/token", { grant_type: "authorization_code", ...form, ...wrong });
  }
  const apps = async () => (await browser.get("/api/connected-apps")).apps;
  return { desk, browser, approve, getCode, apps, connect: async (changes?) => (await getCode(changes))() };
}

describe("discovery", () => {
  test.each([site, site.replace("127.0.0.1", "localhost")])(
    "leads from a 401 at %s to its issuer",
    async (url) => {
      const challenge = (await fetch(url + DESK, { method: "POST" })).headers.get("www-authenticate")!;
      expect(challenge).toContain('scope="read write"');
      const resource = await (await fetch(/resource_metadata="(.+?)"/.exec(challenge)![1])).json();
      expect(resource).toMatchObject({ resource: url + DESK, authorization_servers: [url] });
      const metadata = await apiClient(url).get("/.well-known/oauth-authorization-server");
      expect(metadata).toMatchObject({
        issuer: url,
        token_endpoint: `${url}/oauth2/token`,
        code_challenge_methods_supported: ["S256"],
        grant_types_supported: ["authorization_code", "refresh_token"],
      });
      expect(metadata).not.toHaveProperty("client_id_metadata_document_supported");
    },
  );

  test("offers OAuth at no other endpoint", async () => {
    for (const path of ["/api", "/api/a2a/pricing", "/api/mcp/netsuite"]) {
      const resource = await stranger.get(`/.well-known/oauth-protected-resource${path}`);
      expect(resource).not.toHaveProperty("authorization_servers");
    }
  });
});

describe("registration", () => {
  test.each([
    ["a hosted assistant", [HOSTED]],
    ["an editor", ["https://editor.example/redirect", "http://127.0.0.1:33418/", "http://localhost/cb"]],
    ["an app with its own scheme", ["editor://publisher.extension/oauth/callback"]],
  ])("takes %s, and drops what it does not need", async (_, redirect_uris) => {
    const extras = { scope: "openid mcp", logo_uri: null, jwks_uri: `${site}/keys`, client_name: null };
    const { status, body } = await register({ redirect_uris, ...extras });
    expect([status, body.redirect_uris, body.jwks_uri]).toEqual([201, redirect_uris, undefined]);
  });

  test.each([
    ["none", undefined],
    ["plain HTTP", ["http://assistant.example/callback"]],
    ["a script", ["javascript:alert(1)"]],
    ["a fragment", [`${HOSTED}#part`]],
    ["a NUL", [`${HOSTED}\0`]],
    ["too many", Array.from({ length: 11 }, (_, index) => HOSTED + index)],
  ])("refuses redirect addresses: %s", async (_, redirect_uris) => {
    expect(await register({ redirect_uris })).toMatchObject({
      status: 400,
      body: { error: "invalid_redirect_uri" },
    });
  });

  test.each(["none", "client_secret_basic", "client_secret_post"])(
    "the official client connects with the method %s",
    async (method) => {
      const app = assistant(site + DESK, LOCAL, { token_endpoint_auth_method: method });
      const { approve } = await newVisitor();
      const connected = await app.finish(await approve((await app.start()).searchParams));
      expect((await connected.listTools()).tools.length).toBeGreaterThan(0);
      const { client_id, client_secret } = app.saved.client;
      expect(client_secret === undefined).toBe(method === "none");
      expect((await refresh(app.saved.tokens, { client_id })).status).toBe(client_secret ? 401 : 200);
    },
  );
});

describe("an authorization request", () => {
  async function open(changes) {
    const { query } = authorizationRequest(client, changes);
    const page = await fetch(`${site}/oauth2/authorize?${query}`, { redirect: "manual" });
    const { browser } = await newVisitor();
    const approval = await browser.send("POST", "/api/connected-apps", { query: String(query) });
    return { location: page.headers.get("location"), html: await page.text(), approval: approval.status };
  }

  test.each([
    ["an unknown client", { client_id: "nobody" }],
    ["a metadata document, with no host listed", { client_id: `${site.replace("http", "https")}/app.json` }],
    ["another path", { redirect_uri: `${HOSTED}/more` }],
    ["another host", { redirect_uri: "https://other.example/callback" }],
    ["no redirect address", { redirect_uri: undefined }],
  ])("with %s is refused here, with no way back", async (_, changes) => {
    const { location, html, approval } = await open(changes);
    expect([location, approval]).toEqual([null, 400]);
    expect(html).toContain("This app cannot connect");
    expect(html).not.toContain("Return to");
  });

  test.each([
    ["invalid_request", { code_challenge: undefined, code_challenge_method: undefined }],
    ["invalid_request", { code_challenge_method: "plain" }],
    ["unsupported_response_type", { response_type: "none" }],
    ["invalid_target", { resource: `${site}/api/mcp/netsuite` }],
  ])("goes back to a program on this device with %s for %j", async (error, changes) => {
    const { location, approval } = await open(changes);
    expect(Object.fromEntries(new URL(location!).searchParams)).toMatchObject({
      error,
      state: "s1",
      iss: site,
    });
    expect(approval).toBe(400);
  });

  test("never sends the browser to another site by itself", async () => {
    const { location, html } = await open({ redirect_uri: HOSTED, code_challenge_method: "plain" });
    expect(location).toBeNull();
    expect(html).toContain(`href="${HOSTED}?error=invalid_request`);
  });

  test("is asked about again after an approval, whatever its prompt", async () => {
    const { browser, connect } = await newVisitor();
    await connect();
    const { query } = authorizationRequest(client, { prompt: "none" });
    expect(await (await browser.fetchRaw("GET", `/oauth2/authorize?${query}`)).text()).toContain("Approve");
  });

  test("is approved only by a cookie, from this site", async () => {
    const { desk, browser } = await newVisitor();
    const body = { query: String(authorizationRequest(client).query) };
    const attempts = [
      stranger.send("POST", "/api/connected-apps", body),
      desk.send("POST", "/api/connected-apps", body),
      browser.send("POST", "/api/connected-apps", body, { Origin: "https://assistant.example" }),
      browser.send("POST", "/api/connected-apps", body, { Origin: "null" }),
    ];
    expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual([401, 403, 403, 403]);
  });
});

describe("a code", () => {
  test("is refused with a wrong verifier, redirect address, client or audience", async () => {
    const exchange = await (await newVisitor()).getCode({ redirect_uri: "http://127.0.0.1:49152/callback" });
    const other = (await register({ redirect_uris: [LOCAL] })).body;
    for (const wrong of [
      { code_verifier: "v".repeat(43) },
      { redirect_uri: LOCAL },
      { client_id: other.client_id },
    ])
      expect(await exchange(wrong), JSON.stringify(wrong)).toMatchObject(INVALID_GRANT);
    expect(await exchange({ code_verifier: "" })).toMatchObject({ status: 400 });
    expect(await exchange({ resource: `${site}/api` })).toMatchObject({
      status: 400,
      error: "invalid_target",
    });
    expect(await exchange({ client_id: "expired" })).toMatchObject({ status: 401, error: "invalid_client" });
    expect(await statusOf(await exchange({ resource: `${site}${DESK}/` }))).toBe(200);
  });

  test("works once, and a second use ends the tokens of that grant alone", async () => {
    const visitor = await newVisitor();
    const [exchange, other] = [await visitor.getCode(), await visitor.connect()];
    const tokens = await exchange();
    expect(await statusOf(tokens)).toBe(200);
    expect(await exchange()).toMatchObject(INVALID_GRANT);
    expect([await statusOf(tokens), await statusOf(other)]).toEqual([401, 200]);
    expect(await refresh(tokens)).toMatchObject(INVALID_GRANT);
    expect(await visitor.apps()).toHaveLength(1);
  });
});

describe("a grant", () => {
  test("is for its visitor's workspace, at the desk's MCP server alone", async () => {
    const [visitor, other] = [await newVisitor(), await newVisitor()];
    const { access_token, refresh_token } = await visitor.connect({ scope: "openid mcp" });
    const { call } = await connectMcp(site, "quoting", access_token);
    await call("request_quote", { key: "k", text: "100 x HB-M8X40-88", waitSeconds: 0 });
    const quotesOf = async ({ desk }) => (await desk.get("/api/quotes")).quotes.length;
    expect([await quotesOf(visitor), await quotesOf(other)]).toEqual([1, 0]);

    for (const path of ["/api/quotes", "/api/tokens", "/api/mcp/netsuite", "/api/a2a/pricing"])
      expect(await statusAtDesk(site, access_token, path), path).toBe(401);
    const asCookie = { Cookie: `quotewire=${access_token}` };
    expect((await stranger.send("GET", "/api/quotes", undefined, asCookie)).status).toBe(401);
    expect(await statusAtDesk(site, refresh_token)).toBe(401);

    const [{ id }] = await visitor.apps();
    expect(await other.apps()).toEqual([]);
    expect((await other.desk.send("DELETE", `/api/connected-apps/${id}`)).status).toBe(404);
  });

  test("for reading cannot write, or refresh into more", async () => {
    const visitor = await newVisitor();
    const tokens = await visitor.connect({ scope: "read" });
    const { call } = await connectMcp(site, "quoting", tokens.access_token);
    await expect(call("request_quote", { key: "k", text: "1 x HB-M8X40-88" })).rejects.toThrow(/scope/i);
    expect(await refresh(tokens, { scope: "read write" })).toMatchObject({ error: "invalid_scope" });
    expect(await visitor.apps()).toMatchObject([{ readOnly: true, redirectHost: "127.0.0.1", owner: null }]);
  });

  test("gets a new refresh token each time, and refreshes that overlap get the same one", async () => {
    const first = await (await newVisitor()).connect();
    const second = await refresh(first, { scope: "read write", resource: site + DESK });
    const [third, ...others] = await Promise.all([refresh(second), refresh(second), refresh(second)]);
    expect(new Set([first, second, third].map((tokens) => tokens.refresh_token)).size).toBe(3);
    expect(others.map((tokens) => tokens.refresh_token)).toEqual([third.refresh_token, third.refresh_token]);
    expect(await statusOf(third)).toBe(200);
  });

  test.each([
    ["it is revoked", async (visitor) => `/api/connected-apps/${(await visitor.apps())[0].id}`],
    ["the workspace's tokens are revoked", async () => "/api/tokens"],
    ["the workspace is erased", async () => "/api/workspace"],
  ])("ends at once when %s", async (_, pathFor) => {
    const visitor = await newVisitor();
    const tokens = await visitor.connect();
    expect(await statusOf(tokens)).toBe(200);
    expect((await visitor.browser.send("DELETE", await pathFor(visitor))).status).toBe(200);
    expect(await statusOf(tokens)).toBe(401);
    expect(await refresh(tokens)).toMatchObject(INVALID_GRANT);
  });

  test("can be given up by its app", async () => {
    const visitor = await newVisitor();
    const tokens = await visitor.connect();
    for (const token of [tokens.refresh_token, tokens.refresh_token, "unknown"])
      expect(await post("/oauth2/revoke", { token, token_type_hint: "access_token" })).toEqual({
        status: 200,
      });
    expect([await statusOf(tokens), await visitor.apps()]).toEqual([401, []]);
  });
});

describe("another site", () => {
  const OPEN = [
    "/.well-known/oauth-authorization-server",
    `/.well-known/oauth-protected-resource${DESK}`,
    "/oauth2/register",
    "/oauth2/token",
    "/oauth2/revoke",
  ];
  const preflight = (path) =>
    stranger.fetchRaw("OPTIONS", path, undefined, {
      Origin: "https://assistant.example",
      "Access-Control-Request-Method": "POST",
      "Access-Control-Request-Headers": "authorization, mcp-protocol-version",
    });

  test.each(OPEN)("may call %s without cookies, under our host name", async (path) => {
    const { status, headers } = await preflight(path);
    expect([status, headers.get("access-control-allow-origin")]).toEqual([204, "*"]);
    expect(headers.has("access-control-allow-credentials")).toBe(false);
    const rebound = await new Promise((resolve) => {
      get(site + path, { method: "OPTIONS", headers: { Host: "other.example" } }, (reply) =>
        resolve(reply.resume().statusCode),
      );
    });
    expect(rebound).toBe(403);
  });

  test.each([DESK, "/api/connected-apps", "/oauth2/authorize"])("may not call %s", async (path) => {
    expect((await preflight(path)).headers.has("access-control-allow-origin")).toBe(false);
  });
});
