// The routes run in this process, so that a test can move the clock and play the host of a metadata document.
import { PGlite } from "@electric-sql/pglite";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { DAY_MS } from "@/lib/domain/calendar";
import { serveOnSocket } from "@/lib/platform/db/embedded/socket";
import { readMigrations } from "@/lib/platform/db/migrate";
import { authorizationRequest, DESK } from "../support/oauth";

const { documents, fetched } = vi.hoisted(() => ({ documents: new Map(), fetched: [] as string[] }));
// The library's transport calls public addresses only.
vi.mock("@better-auth/cimd/node", () => ({
  async fetchClientMetadataResource(url) {
    fetched.push(url);
    return Response.json(documents.get(url));
  },
}));

const database = await PGlite.create();
for (const { sql } of readMigrations()) await database.exec(sql);
const socket = await serveOnSocket(database);
const site = "https://desk.example.com";
vi.stubEnv("DATABASE_URL", "");
vi.stubEnv("EMBEDDED_DATABASE_SOCKET", socket.folder);
vi.stubEnv("PUBLIC_URL", site);
vi.stubEnv("OAUTH_CLIENT_HOSTS", "Apps.example.com");
vi.stubEnv("MAX_NEW_APPS_PER_MINUTE", "5");
const { db, pool } = await import("@/lib/platform/db/client");
const { callerOfToken } = await import("@/lib/accounts/auth");
const { approve, readAuthorization } = await import("@/lib/accounts/oauth/authorize");
const { forgetUnusedApps } = await import("@/lib/accounts/oauth/grants");
const { createWorkspace } = await import("@/lib/server/create-workspace");
const routes = {
  metadata: (await import("@/app/.well-known/oauth-authorization-server/route")).GET,
  register: (await import("@/app/oauth2/register/route")).POST,
  token: (await import("@/app/oauth2/token/route")).POST,
};

afterEach(async () => {
  vi.useRealTimers();
  await db.rateWindow.deleteMany();
});
afterAll(async () => {
  await pool.end();
  await socket.stop();
  await database.close();
});

const redirect_uris = ["https://apps.example.com/callback"];

async function call(name, body?) {
  const request = new Request(site, { method: "POST", headers: { Host: "desk.example.com" }, body });
  const response = await routes[name](request, { params: Promise.resolve({}) });
  return { status: response.status, ...(await response.json()) };
}
const register = () =>
  call("register", JSON.stringify({ redirect_uris, token_endpoint_auth_method: "none" }));
const token = ({ client_id }, form) => call("token", new URLSearchParams({ client_id, ...form }));
const refresh = (client, { refresh_token }) => token(client, { grant_type: "refresh_token", refresh_token });
const works = ({ access_token }) => callerOfToken(access_token, DESK).then(Boolean, () => false);
const pass = (ms) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms });

async function getCode(client) {
  const workspace = await createWorkspace("instant", []);
  const { query, verifier } = authorizationRequest(client);
  const address = await approve(site, query, {
    workspace,
    role: "rep",
    user: null,
    scopes: [],
    expiresAt: 0,
  });
  const code = new URL(address).searchParams.get("code");
  return { grant_type: "authorization_code", code, code_verifier: verifier, redirect_uri: redirect_uris[0] };
}
const connect = async (client, more = {}) => token(client, { ...(await getCode(client)), ...more });

function publish(url, changes = {}) {
  const document = { client_id: url, client_name: "Listed", redirect_uris, ...changes };
  documents.set(url, document);
  return document;
}

test("registrations from one address are limited", async () => {
  for (let count = 0; count < 5; count++) expect((await register()).status).toBe(201);
  expect(await register()).toMatchObject({
    status: 429,
    error_description: expect.stringContaining("MAX_NEW_APPS_PER_MINUTE"),
  });
});

test("a code lasts ten minutes, an access token an hour, and a refresh token 30 days", async () => {
  const client = await register();
  const [code, first] = [await getCode(client), await connect(client)];
  pass(11 * 60_000);
  expect([(await token(client, code)).error, await works(first)]).toEqual(["invalid_grant", true]);
  pass(29 * DAY_MS);
  await forgetUnusedApps();
  const second = await refresh(client, first);
  expect([await works(first), await works(second)]).toEqual([false, true]);
  pass(31 * DAY_MS);
  expect((await refresh(client, second)).error).toBe("invalid_grant");
});

test("a refresh token that is used again later ends its grant, and no other", async () => {
  const client = await register();
  const [first, other] = [await connect(client), await connect(client)];
  const second = await refresh(client, first);
  pass(11_000);
  expect((await refresh(client, first)).error).toBe("invalid_grant");
  expect([await works(second), await works(other)]).toEqual([false, true]);
});

test("a client is forgotten after a day if it was never approved, and else 90 days after its last grant", async () => {
  const clients = [await register(), await register()];
  await connect(clients[1]);
  async function knownAfter(days) {
    pass(days * DAY_MS);
    await forgetUnusedApps();
    const read = (client) => readAuthorization(site, authorizationRequest(client).query);
    return (await Promise.all(clients.map(read))).map(({ asked }) => asked !== undefined);
  }
  expect(await knownAfter(0.9)).toEqual([true, true]);
  expect(await knownAfter(0.2)).toEqual([false, true]);
  expect(await knownAfter(30)).toEqual([false, true]);
  expect(await knownAfter(89)).toEqual([false, true]);
  expect(await knownAfter(2)).toEqual([false, false]);
  expect([await db.oauthGrant.count(), await db.oauthRefreshToken.count()]).toEqual([0, 0]);
});

test("a metadata document on a listed host stands in for registration, and is read again when it is stale", async () => {
  expect(await call("metadata")).toMatchObject({ issuer: site, client_id_metadata_document_supported: true });
  const links = { client_uri: "https://apps.example.com", logo_uri: "https://apps.example.com/logo.png" };
  const client = publish("https://apps.example.com/client.json", links);
  const tokens = await connect(client);
  expect(await works(tokens)).toBe(true);

  publish(client.client_id, { client_name: "Renamed" });
  pass(DAY_MS);
  expect(await works(await refresh(client, tokens))).toBe(true);
  const { asked } = await readAuthorization(site, authorizationRequest(client).query);
  expect(asked).toMatchObject({ name: "Renamed", redirectHost: "apps.example.com" });
});

test("a document's client can sign its requests, each of which works once", async () => {
  const { publicKey, privateKey } = await generateKeyPair("ES256");
  const client = publish("https://apps.example.com/signing.json", {
    token_endpoint_auth_method: "private_key_jwt",
    jwks: { keys: [await exportJWK(publicKey)] },
  });
  const claims = { iss: client.client_id, sub: client.client_id, aud: `${site}/oauth2/token`, jti: "1" };
  const signed = {
    client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
    client_assertion: await new SignJWT(claims)
      .setProtectedHeader({ alg: "ES256" })
      .setExpirationTime("1m")
      .sign(privateKey),
  };
  expect((await connect(client)).error).toBe("invalid_client");
  expect(await works(await connect(client, signed))).toBe(true);
  expect((await connect(client, signed)).error).toBe("invalid_client");
});

test.each([
  "https://other.example.com/client.json",
  "https://apps.example.com.other.example.com/client.json",
  "https://more.apps.example.com/client.json",
  "https://apps.example.com:8443/client.json",
  "https://apps.example.com@other.example.com/client.json",
  "http://apps.example.com/client.json",
])("%s is not fetched", async (url) => {
  const client = publish(url);
  const { refusal } = await readAuthorization(site, authorizationRequest(client).query);
  expect(refusal).toEqual({ reason: expect.stringMatching(/client/) });
  expect((await refresh(client, { refresh_token: "any" })).status).toBeGreaterThanOrEqual(400);
  expect(fetched).not.toContain(url);
});
