import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { text } from "@/lib/contracts/values";
import { cleanText, shorten } from "@/lib/platform/process/text";
import { SCOPES } from "../tokens";
import { askProvider, scopeFor } from "./provider";
import { siteOf, targetError } from "./site";

// What an app calls without a browser's session: RFC 8414, RFC 7591, the token endpoint and RFC 7009.

/** The library also advertises DPoP and introspection, which are not served. */
const Metadata = z.object({
  issuer: z.string(),
  authorization_endpoint: z.string(),
  token_endpoint: z.string(),
  registration_endpoint: z.string(),
  revocation_endpoint: z.string(),
  response_types_supported: z.array(z.string()),
  response_modes_supported: z.array(z.string()),
  grant_types_supported: z.array(z.string()),
  code_challenge_methods_supported: z.array(z.string()),
  token_endpoint_auth_methods_supported: z.array(z.string()),
  token_endpoint_auth_signing_alg_values_supported: z.array(z.string()),
  authorization_response_iss_parameter_supported: z.boolean(),
  client_id_metadata_document_supported: z.boolean().optional(),
});

export async function serverMetadata({ headers }: Request) {
  const reply = await askProvider(siteOf(headers), "/.well-known/oauth-authorization-server");
  const metadata = Metadata.parse(await reply.json());
  return {
    ...metadata,
    scopes_supported: SCOPES,
    revocation_endpoint_auth_methods_supported: metadata.token_endpoint_auth_methods_supported,
    revocation_endpoint_auth_signing_alg_values_supported:
      metadata.token_endpoint_auth_signing_alg_values_supported,
  };
}

const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);

/** Anyone may register, so only this much is stored. It has no URL that the server would call. */
export const Registration = z.object({
  redirect_uris: z.array(text(500)).min(1).max(10),
  client_name: optional(z.string().transform((name) => shorten(cleanText(name).trim(), 80) || undefined)),
  token_endpoint_auth_method: optional(z.enum(["none", "client_secret_basic", "client_secret_post"])),
});

export function register({ headers }: Request, client: z.infer<typeof Registration>): Promise<Response> {
  return askProvider(siteOf(headers), "/oauth2/register", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...client, grant_types: ["authorization_code", "refresh_token"] }),
  });
}

const Failure = z.object({ error: z.string() });

async function postForm(path: string, { headers }: Request, body: URLSearchParams) {
  const authorization = headers.get("authorization");
  const reply = await askProvider(siteOf(headers), path, {
    method: "POST",
    headers: authorization ? { authorization } : {},
    body,
  });
  const error = reply.status === 400 ? Failure.safeParse(await reply.clone().json()).data?.error : undefined;
  return { reply, error };
}

/** Longer than the library takes to store a refresh's reply. */
const OTHER_REFRESH_MS = 1000;

export async function issueTokens(request: Request, form: URLSearchParams): Promise<Response> {
  const wrongTarget = targetError(form);
  if (wrongTarget) return Response.json(wrongTarget, { status: 400 });
  form.delete("resource");
  if (form.get("scope")) form.set("scope", scopeFor(form.get("scope")).scope);
  else form.delete("scope");

  const ask = () => postForm("/oauth2/token", request, form);
  const { reply, error } = await ask();
  // Some hosted assistants register again only after a 401.
  if (error === "invalid_client") return new Response(reply.body, { status: 401, headers: reply.headers });
  if (error !== "invalid_grant" || form.get("grant_type") !== "refresh_token") return reply;
  // The library refuses the second of two refreshes that overlap, and the client would then drop its tokens.
  await sleep(OTHER_REFRESH_MS);
  return (await ask()).reply;
}

export async function revokeToken(request: Request, form: URLSearchParams): Promise<Response> {
  // With a wrong hint the library would not look further.
  form.delete("token_type_hint");
  const { reply, error } = await postForm("/oauth2/revoke", request, form);
  // RFC 7009 counts a token that is unknown, or revoked already, as a success. The library does not.
  return error === "invalid_request" && form.get("token") && form.get("client_id") ? new Response() : reply;
}
