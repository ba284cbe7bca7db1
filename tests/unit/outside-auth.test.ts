import { generateKeyPairSync } from "node:crypto";
import { text } from "node:stream/consumers";
import { decodeJwt, jwtVerify } from "jose";
import { expect, onTestFinished, test, vi } from "vitest";
import { readConfig } from "@/lib/config/config";
import { outsideAuth } from "@/lib/systems/outside-auth";
import { listen } from "../support/listen";
import { startOAuthGateway } from "../support/oauth-gateway";

const NETSUITE_URL = "http://127.0.0.1:9/mcp?key=private";
const erpAuth = (settings) => outsideAuth(readConfig(settings).erp, settings);

async function signedIn(more = {}) {
  const gateway = await startOAuthGateway({ url: "", token: "" });
  onTestFinished(gateway.stop);
  return { gateway, auth: erpAuth({ NETSUITE_URL, ...gateway.settingsFor("NETSUITE"), ...more })! };
}

test("calls share one token until it nears its end or is refused", async () => {
  const { gateway, auth } = await signedIn({ NETSUITE_SCOPE: "quotes" });
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const afterMinutes = (minutes) => (vi.setSystemTime(Date.now() + minutes * 60_000), auth.token());

  const first = await Promise.all([auth.token(), auth.token(), afterMinutes(0)]);
  expect([...first, await afterMinutes(50)]).toEqual(Array(4).fill(gateway.issued[0]));
  expect(gateway.tokenRequests).toEqual([
    { grant_type: "client_credentials", scope: "quotes", resource: "http://127.0.0.1:9/mcp" },
  ]);
  expect(await afterMinutes(9)).toBe(gateway.issued[1]);
  await auth.onUnauthorized!({} as any);
  expect(await auth.token()).toBe(gateway.issued[2]);
});

test("a refused secret is reported by the refusal's code alone", async () => {
  const { auth } = await signedIn({ NETSUITE_CLIENT_SECRET: "mistaken" });
  const error = await auth.token().catch((thrown) => thrown);
  expect(error.message).toBe("No token for NetSuite: its authorization server refused (invalid_client).");
  expect(error.cause).toBeUndefined();
});

test.for([
  ["PS256", generateKeyPairSync("rsa", { modulusLength: 2048 }), "TOKEN_URL"],
  ["ES256", generateKeyPairSync("ec", { namedCurve: "P-256" }), "ISSUER"],
] as const)(
  "sign-in with a JWT signed by %s names the key, and sends no secret",
  async ([alg, keys, address]) => {
    const asked: any[] = [];
    const server = await listen(async (request, response) => {
      if (request.method === "GET") return response.writeHead(404).end();
      const form = Object.fromEntries(new URLSearchParams(await text(request)));
      asked.push({ path: request.url, authorization: request.headers.authorization, form });
      // NetSuite gives the lifetime as a string.
      return response.end(
        JSON.stringify({ access_token: "granted", token_type: "bearer", expires_in: "3600" }),
      );
    });
    onTestFinished(server.stop);
    const audience = server.url + (address === "TOKEN_URL" ? "/services/rest/auth/oauth2/v1/token" : "");
    const pem = String(keys.privateKey.export({ type: "pkcs8", format: "pem" }));
    const auth = erpAuth({
      NETSUITE_URL,
      NETSUITE_CLIENT_ID: "desk",
      NETSUITE_PRIVATE_KEY: address === "ISSUER" ? pem : pem.replaceAll("\n", "\\n"),
      NETSUITE_KEY_ID: "certificate-1",
      NETSUITE_SCOPE: "restlets,rest_webservices",
      [`NETSUITE_${address}`]: audience,
    })!;

    expect([await auth.token(), await auth.token()]).toEqual(["granted", "granted"]);
    expect(asked).toMatchObject([
      {
        path: address === "ISSUER" ? "/token" : new URL(audience).pathname,
        authorization: undefined,
        form: {
          grant_type: "client_credentials",
          client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
        },
      },
    ]);
    const expected = { issuer: "desk", subject: "desk", audience, requiredClaims: ["jti"] };
    const { protectedHeader, payload } = await jwtVerify(
      asked[0].form.client_assertion,
      keys.publicKey,
      expected,
    );
    expect(protectedHeader).toEqual({ typ: "JWT", alg, kid: "certificate-1" });
    expect(payload.scope).toBe("restlets,rest_webservices");
    expect(payload.exp! - payload.iat!).toBeLessThan(3600);
  },
);

test.for([
  [{ NETSUITE_TOKEN: "abc" }, /has no URL/],
  [{ NETSUITE_URL, NETSUITE_TOKEN: "Bearer abc" }, /token alone[^]*NETSUITE_TOKEN/],
  [{ NETSUITE_URL, NETSUITE_TOKEN: "abc", NETSUITE_CLIENT_ID: "desk" }, /not both/],
  [{ NETSUITE_URL, NETSUITE_CLIENT_ID: "desk", NETSUITE_CLIENT_SECRET: "abc" }, /NETSUITE_ISSUER/],
  [{ NETSUITE_URL, NETSUITE_TOKEN: "abc", NETSUITE_SEND_OWN_TOKEN: "true" }, /not both/],
  [{ NETSUITE_URL, NETSUITE_PRIVATE_KEY: "abc" }, /private key in PEM[^]*NETSUITE_PRIVATE_KEY/],
  [{ SUPPLIERS: '[{"slug":"a","name":"A"},{"slug":"a","name":"B"}]' }, /same slug/],
] as const)("%j is refused", ([settings, reason]) => {
  expect(() => erpAuth(settings)).toThrow(reason);
});

test("a supplier's settings are named after its slug, and stay out of the configuration", async () => {
  const settings = {
    SUPPLIERS: JSON.stringify([{ slug: "acme-west", name: "Acme", url: NETSUITE_URL }]),
    SUPPLIER_ACME_WEST_TOKEN: "acme-token",
  };
  const config = readConfig(settings);
  expect(await outsideAuth(config.suppliers[0], settings)!.token()).toBe("acme-token");
  expect(JSON.stringify(config)).not.toContain("acme-token");
});

test("a system gets a token of ours only if its settings say so, or its URL is this server's", async () => {
  const PUBLIC_URL = "https://desk.example";
  const suppliers = {
    proxied: NETSUITE_URL,
    here: `${PUBLIC_URL}/api/mcp/suppliers/here`,
    neighbour: `${PUBLIC_URL}/adapter/mcp`,
  };
  const settings = {
    TOKEN_SECRET: "s".repeat(32),
    SIGN_IN: "",
    PUBLIC_URL,
    NETSUITE_URL,
    NETSUITE_TOKEN: "",
    BIGCOMMERCE_URL: NETSUITE_URL,
    BIGCOMMERCE_TOKEN: "the-store's",
    SUPPLIERS: JSON.stringify(Object.entries(suppliers).map(([slug, url]) => ({ slug, name: slug, url }))),
    SUPPLIER_PROXIED_SEND_OWN_TOKEN: "true",
  };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.resetModules();
  const { config } = await import("@/lib/config/config");
  const { authFor } = await import("@/lib/systems/credentials");
  const [erp, store, proxied, here, neighbour] = [config.erp, config.store, ...config.suppliers].map(
    (system) => authFor(system, "visitor", ["read"]),
  );

  const challenge = `Bearer resource_metadata="${PUBLIC_URL}/.well-known/oauth-protected-resource/api/mcp/netsuite"`;
  const response = new Response(null, { status: 401, headers: { "WWW-Authenticate": challenge } });
  await expect(erp.onUnauthorized!({ response } as any)).rejects.toThrow("NETSUITE_SEND_OWN_TOKEN=true");
  expect([await erp.token(), await neighbour.token()]).toEqual([undefined, undefined]);
  expect(await store.token()).toBe("the-store's");
  for (const [slug, auth] of Object.entries({ proxied, here }))
    expect(decodeJwt((await auth.token())!)).toMatchObject({
      sub: "visitor",
      aud: [`/api/mcp/suppliers/${slug}`],
    });
  expect(() => authFor(config.store, "team", ["read"])).toThrow("SIGN_IN has changed");
});
