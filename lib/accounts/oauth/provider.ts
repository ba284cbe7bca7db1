import { cimd } from "@better-auth/cimd";
import { fetchClientMetadataResource } from "@better-auth/cimd/node";
import { oauthProvider } from "@better-auth/oauth-provider";
import { createAuthMiddleware } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import { config } from "@/lib/config/config";
import { betterAuthOptions } from "../better-auth-options";
import { digestOf, newOpaqueToken } from "../opaque-tokens";
import { SCOPES, signingSecret } from "../tokens";
import { ACCESS_TOKEN_PREFIX, CODE_SECONDS } from "./grants";

// The library gives tokens to a user with a session, and a visitor is neither. So in this instance both are the row
// of one grant. Its tokens then go with that row, outlast a sign-out, and are replayed at the cost of no other grant.
// No request reaches the library as it came: authorize.ts and endpoints.ts write each one.

export const GRANT_HEADER = "x-approved-grant";

/** Where the library sends a sound request that has no grant, and one whose redirect address it cannot trust. */
export const ASK_PATH = "/ask";
export const REFUSE_PATH = "/refuse";

/** Without this scope the library gives no refresh token. */
const OFFLINE = "offline_access";

/** Scopes that are not ours are ignored, as RFC 6749 allows. Writing takes reading too. */
export function scopeFor(requested: string | null) {
  const names = requested?.split(" ") ?? [];
  const readOnly = names.includes("read") && !names.includes("write");
  return { readOnly, scope: [...(readOnly ? ["read"] : SCOPES), OFFLINE].join(" ") };
}

const signInAsGrant = createAuthMiddleware(async ({ headers, context }) => {
  const id = headers?.get(GRANT_HEADER);
  if (!id) return;
  const row = { id, createdAt: new Date(), updatedAt: new Date() };
  context.session = {
    user: { ...row, name: "", email: "", emailVerified: false },
    session: { ...row, userId: id, token: "", expiresAt: row.createdAt },
  };
});

const metadataDocuments = () =>
  cimd({
    metadataProfile: "mcp-2026-07-28",
    isMetadataDocumentUrlAllowed: (url) => config.oauthClientHosts.includes(new URL(url).host),
    fetchClientMetadataResource,
  });

function createProvider(site: string, secret: string) {
  const ofGrant = { fields: { userId: "grantId" } };
  const provider = oauthProvider({
    loginPage: ASK_PATH,
    consentPage: ASK_PATH,
    scopes: [...SCOPES, OFFLINE],
    grantTypes: ["authorization_code", "refresh_token"],
    allowDynamicClientRegistration: true,
    allowUnauthenticatedClientRegistration: true,
    clientRegistrationDefaultApplicationType: "infer",
    codeExpiresIn: CODE_SECONDS,
    // A client with two calls under way refreshes twice, which is no theft. It gets the same reply again.
    refreshTokenReuseInterval: 10,
    // Tokens are rows, so that revoking one takes effect at once.
    disableJwtPlugin: true,
    generateOpaqueAccessToken: () => newOpaqueToken(ACCESS_TOKEN_PREFIX),
    generateRefreshToken: () => newOpaqueToken("qwr_"),
    storeTokens: { hash: digestOf },
    schema: { oauthAccessToken: ofGrant, oauthRefreshToken: ofGrant },
  });
  return betterAuth({
    ...betterAuthOptions(secret, "oauth"),
    baseURL: site,
    basePath: "/",
    user: { modelName: "oauthGrant" },
    session: { modelName: "oauthGrant" },
    hooks: { before: signInAsGrant },
    onAPIError: { errorURL: REFUSE_PATH },
    // Its limits are counted in each replica's memory, and ours in the database.
    rateLimit: { enabled: false },
    // Our tables have only the columns that these options use.
    advanced: { database: { validateSchema: false } },
    plugins: config.oauthClientHosts.length > 0 ? [provider, metadataDocuments()] : [provider],
  });
}

const providers = new Map<string, ReturnType<typeof createProvider>>();

export async function askProvider(site: string, path: string, init?: RequestInit): Promise<Response> {
  const provider = providers.get(site) ?? createProvider(site, await signingSecret());
  providers.set(site, provider);
  return provider.handler(new Request(site + path, init));
}
