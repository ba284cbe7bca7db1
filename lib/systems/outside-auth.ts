import {
  type AuthProvider,
  ClientCredentialsProvider,
  discoverAuthorizationServerMetadata,
  fetchToken,
  InsecureTokenEndpointError,
  IssuerMismatchError,
  OAuthError,
  StaticPrivateKeyJwtProvider,
} from "@modelcontextprotocol/client";
import { SignJWT } from "jose";
import { config, type SystemAddress } from "@/lib/config/config";
import { CallError } from "@/lib/platform/mcp/errors";
import { type OAuthClient, readCredentials, type SigningKey } from "./credential-settings";

/** The rest of a token's life is left for the call that carries it. */
const USABLE_SHARE = 0.9;

/** How to sign in to a system with the credentials in its settings. Null if it has none. */
export function outsideAuth(
  system: SystemAddress,
  variables: Record<string, string | undefined>,
): AuthProvider | null {
  const credentials = readCredentials(system, variables);
  if (!credentials) return null;
  return "token" in credentials ? { token: async () => credentials.token } : oauth(system, credentials);
}

/** One token serves every call until it expires or is refused, and calls that find none share one request for it. */
function oauth(system: SystemAddress, client: OAuthClient): AuthProvider {
  let held: { token: string; usableUntil: number } | undefined;
  let pending: Promise<NonNullable<typeof held>> | undefined;
  return {
    async token() {
      if (held && Date.now() < held.usableUntil) return held.token;
      pending ??= requestToken(system, client).finally(() => (pending = undefined));
      held = await pending;
      return held.token;
    },
    async onUnauthorized() {
      held = undefined;
    },
  };
}

/** RFC 7523. The SDK's own signer sets no `kid`. NetSuite needs that, and the scope among the claims. */
function signAssertion({ clientId, issuer, tokenUrl, scope }: OAuthClient, { key, kid, alg }: SigningKey) {
  return new SignJWT({ scope })
    .setProtectedHeader({ typ: "JWT", alg, kid })
    .setIssuer(clientId)
    .setSubject(clientId)
    .setAudience(tokenUrl ?? issuer)
    .setJti(crypto.randomUUID())
    .setIssuedAt()
    .setExpirationTime("5 minutes")
    .sign(key);
}

async function providerFor(client: OAuthClient) {
  const { clientId, proof, issuer: expectedIssuer, scope } = client;
  const options = { clientId, expectedIssuer, scope };
  return typeof proof === "string"
    ? new ClientCredentialsProvider({ ...options, clientSecret: proof })
    : new StaticPrivateKeyJwtProvider({ ...options, jwtBearerAssertion: await signAssertion(client, proof) });
}

/** The proof goes to the configured authorization server, never to one that the system names. */
async function requestToken({ name, url }: SystemAddress, client: OAuthClient) {
  const { issuer, tokenUrl } = client;
  const signal = AbortSignal.timeout(config.supplierTimeoutMs);
  const fetchFn: typeof fetch = (input, init) => fetch(input, { ...init, signal, cache: "no-store" });
  const askedAt = Date.now();
  try {
    const metadata = tokenUrl
      ? { issuer, token_endpoint: tokenUrl, authorization_endpoint: "", response_types_supported: [] }
      : await discoverAuthorizationServerMetadata(issuer, { fetchFn });
    const provider = await providerFor(client);
    const { origin, pathname } = new URL(url);
    const tokens = await fetchToken(provider, issuer, { metadata, resource: origin + pathname, fetchFn });
    const lifetimeMs = (tokens.expires_in ?? Infinity) * 1000;
    return { token: tokens.access_token, usableUntil: askedAt + lifetimeMs * USABLE_SHARE };
  } catch (error) {
    // No cause, because the SDK's message quotes the reply, which may quote the secret.
    throw new CallError(`No token for ${name}: its authorization server ${whatItDid(error)}.`);
  }
}

function whatItDid(error: unknown): string {
  if (error instanceof OAuthError) return `refused (${error.code})`;
  if (error instanceof InsecureTokenEndpointError) return "must use https";
  if (error instanceof IssuerMismatchError) return "names another issuer than the configured one";
  return "gave no usable answer";
}
