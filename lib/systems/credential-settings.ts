import { createPrivateKey, type KeyObject } from "node:crypto";
import { z } from "zod";
import type { config, SystemAddress } from "@/lib/config/config";
import { parseSettings } from "@/lib/platform/process/environment";

type Variables = Record<string, string | undefined>;

export type SigningKey = { key: KeyObject; kid?: string; alg: string };
export type OAuthClient = {
  clientId: string;
  /** What shows that we are that client: its secret, or a key that signs a JWT. */
  proof: string | SigningKey;
  issuer: string;
  /** For an authorization server without metadata. */
  tokenUrl?: string;
  scope?: string;
};
export type Credentials = { token: string } | OAuthClient;

/** The least that a NetSuite account serves, and what its simulator does. */
const CALLS_AT_ONCE = { outside: 5, builtIn: 20 };

/** What each kind of key can sign with. The first is the default, and NetSuite takes no RS. */
const ALGORITHMS: Record<string, string[]> = {
  rsa: ["PS256", "PS384", "PS512", "RS256", "RS384", "RS512"],
  prime256v1: ["ES256"],
  secp384r1: ["ES384"],
  secp521r1: ["ES512"],
};

const Token = z.string().regex(/^[!-~]+$/, 'Give the token alone, without "Bearer" or a space');
const HttpUrl = z.url({ protocol: /^https?$/ });

const PrivateKey = z.string().transform((pem, context) => {
  try {
    // Where a setting must be one line, its line breaks are written as \n.
    return createPrivateKey(pem.replaceAll("\\n", "\n"));
  } catch {
    context.addIssue("Expected a private key in PEM, without a passphrase");
    return z.NEVER;
  }
});

const readerFor =
  ({ settingsPrefix }: SystemAddress, variables: Variables) =>
  <Value>(suffix: string, schema: z.ZodType<Value, string>): Value | undefined => {
    const name = `${settingsPrefix}_${suffix}`;
    return parseSettings(z.object({ [name]: schema.optional() }), variables)[name];
  };

function readSigningKey(system: SystemAddress, variables: Variables): SigningKey | undefined {
  const read = readerFor(system, variables);
  const key = read("PRIVATE_KEY", PrivateKey);
  if (!key) return undefined;
  const algorithms = ALGORITHMS[key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType ?? ""] ?? [];
  const [usual] = algorithms;
  if (!usual)
    throw new Error(`${system.settingsPrefix}_PRIVATE_KEY must be RSA, or EC on P-256, P-384 or P-521.`);
  return { key, kid: read("KEY_ID", z.string()), alg: read("KEY_ALGORITHM", z.enum(algorithms)) ?? usual };
}

/** Secrets stay out of `config`, so that nothing which shows or logs a system's address can show them. */
export function readCredentials(system: SystemAddress, variables: Variables): Credentials | null {
  const prefix = system.settingsPrefix;
  const read = readerFor(system, variables);
  const [token, clientId] = [read("TOKEN", Token), read("CLIENT_ID", z.string())];
  const [secret, key] = [read("CLIENT_SECRET", z.string()), readSigningKey(system, variables)];
  const tokenUrl = read("TOKEN_URL", HttpUrl);
  const [proof, issuer] = [secret ?? key, read("ISSUER", HttpUrl) ?? tokenUrl];
  const hasClient = Boolean(clientId ?? proof ?? issuer);

  if (!token && !hasClient) return null;
  // Quoting from the simulator would look like success.
  if (system.builtIn) throw new Error(`Credentials are set in ${prefix}_…, but that system has no URL.`);
  if (token && hasClient) throw new Error(`Set ${prefix}_TOKEN or ${prefix}_CLIENT_ID, not both.`);
  if (secret && key) throw new Error(`Set ${prefix}_CLIENT_SECRET or ${prefix}_PRIVATE_KEY, not both.`);
  if (read("SEND_OWN_TOKEN", z.stringbool()))
    throw new Error(`Set credentials in ${prefix}_… or ${prefix}_SEND_OWN_TOKEN, not both.`);
  if (token) return { token };
  if (clientId && proof && issuer)
    return { clientId, proof, issuer, tokenUrl, scope: read("SCOPE", z.string()) };
  throw new Error(
    `OAuth needs ${prefix}_CLIENT_ID, ${prefix}_CLIENT_SECRET or _PRIVATE_KEY, and ${prefix}_ISSUER or _TOKEN_URL.`,
  );
}

/** Only the operator's settings decide this. Nothing that a system answers does. */
export function getsOwnToken(
  system: SystemAddress,
  { ownUrl, internalUrl, publicUrl }: typeof config,
  variables: Variables,
): boolean {
  if (readCredentials(system, variables)) return false;
  const { origin, pathname } = new URL(system.url);
  // Another path on our origin may be another program's, behind the same proxy.
  const isHere =
    pathname === system.audience &&
    [ownUrl, internalUrl, publicUrl].some((own) => new URL(own).origin === origin);
  return system.builtIn || (readerFor(system, variables)("SEND_OWN_TOKEN", z.stringbool()) ?? isHere);
}

export function readCallsAtOnce(system: SystemAddress, variables: Variables): number {
  const Count = z.string().transform(Number).pipe(z.int().positive());
  return (
    readerFor(system, variables)("CONCURRENCY", Count) ??
    CALLS_AT_ONCE[system.builtIn ? "builtIn" : "outside"]
  );
}

export const howToSignIn = ({ settingsPrefix: prefix }: SystemAddress) =>
  `Set ${prefix}_TOKEN, or ${prefix}_CLIENT_ID and the rest of its OAuth settings. ` +
  `If it is a proxy to this server or shares its TOKEN_SECRET, set ${prefix}_SEND_OWN_TOKEN=true.`;
