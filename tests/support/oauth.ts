import { createHash, randomBytes } from "node:crypto";
import {
  Client,
  type OAuthClientProvider,
  StreamableHTTPClientTransport,
  UnauthorizedError,
} from "@modelcontextprotocol/client";

export const DESK = "/api/mcp/quoting";

/** The official client, which knows only the URL and keeps what it learns in `saved`. */
export function assistant(url: string, redirectUrl: string, metadata = {}) {
  const saved: Record<string, any> = {};
  const authProvider: OAuthClientProvider = {
    redirectUrl,
    clientMetadata: { client_name: "Quote assistant", redirect_uris: [redirectUrl], ...metadata },
    state: () => "a state & more",
    clientInformation: () => saved.client,
    saveClientInformation: (client) => void (saved.client = client),
    tokens: () => saved.tokens,
    saveTokens: (tokens) => void (saved.tokens = tokens),
    codeVerifier: () => saved.verifier,
    saveCodeVerifier: (verifier) => void (saved.verifier = verifier),
    discoveryState: () => saved.discovery,
    saveDiscoveryState: (discovery) => void (saved.discovery = discovery),
    invalidateCredentials: (what) => void (saved[what] = undefined),
    redirectToAuthorization: (address) => void (saved.consentPage = address),
    sdkLogger: {},
  };
  const transport = () => new StreamableHTTPClientTransport(new URL(url), { authProvider });

  async function connect() {
    const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: "auto" } });
    await client.connect(transport());
    return client;
  }
  return {
    saved,
    /** Gives the address that the client would open in a browser. */
    async start(): Promise<URL> {
      const refusal = await connect().catch((error: unknown) => error);
      if (!(refusal instanceof UnauthorizedError)) throw new Error("It asked no consent", { cause: refusal });
      return saved.consentPage;
    },
    async finish(callback: string) {
      await transport().finishAuth(new URL(callback).searchParams);
      return connect();
    },
  };
}

/** An authorization request by hand, with PKCE. A parameter that is undefined is left out. */
export function authorizationRequest(client, changes = {}) {
  const verifier = randomBytes(32).toString("base64url");
  const parameters = {
    response_type: "code",
    client_id: client.client_id,
    redirect_uri: client.redirect_uris[0],
    state: "s1",
    code_challenge: createHash("sha256").update(verifier).digest("base64url"),
    code_challenge_method: "S256",
    ...changes,
  };
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value !== undefined));
  return { query, verifier };
}

/** The status with which the desk answers a token. */
export async function statusAtDesk(site: string, token: string, path = DESK) {
  const response = await fetch(site + path, {
    method: "POST",
    headers: {
      Authorization: `Bearer ${token}`,
      "Content-Type": "application/json",
      Accept: "application/json, text/event-stream",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
  });
  await response.text();
  return response.status;
}
