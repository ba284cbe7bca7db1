import { z } from "zod";
import { ProblemError } from "@/lib/platform/http/errors";
import type { Caller } from "../auth";
import { createGrant, findClientName } from "./grants";
import { ASK_PATH, askProvider, GRANT_HEADER, REFUSE_PATH, scopeFor } from "./provider";
import { targetError } from "./site";

/** The rest belong to OpenID Connect and to extensions that are not offered. */
const PARAMETERS = new Set([
  "response_type",
  "client_id",
  "redirect_uri",
  "state",
  "code_challenge",
  "code_challenge_method",
]);

const Outcome = z.union([z.object({ url: z.string() }), z.object({ error_description: z.string() })]);

/** Where the library would send the browser. Only with a grant does that address have a code. */
async function nextAddress(site: string, query: URLSearchParams, grantId?: string): Promise<string> {
  const known = new URLSearchParams([...query].filter(([name]) => PARAMETERS.has(name)));
  known.set("scope", scopeFor(query.get("scope")).scope);
  const headers = { Accept: "application/json", ...(grantId && { [GRANT_HEADER]: grantId }) };
  const reply = await askProvider(site, `/oauth2/authorize?${known.toString()}`, { headers });
  const outcome = Outcome.parse(await reply.json());
  return "url" in outcome ? outcome.url : `${REFUSE_PATH}?${new URLSearchParams(outcome).toString()}`;
}

/** Any app can put a well-known host after a scheme of its own, so such a scheme is part of the name. */
function destinationOf(address: string) {
  const { protocol, host, hostname } = new URL(address);
  const isWeb = protocol === "https:";
  // The library takes plain HTTP on loopback alone.
  const isLoopback = protocol === "http:";
  const redirectHost = isWeb || isLoopback ? host : `${protocol}${hostname && "//"}${host}`;
  return { redirectHost, isOnThisDevice: !isWeb, isLoopback };
}

function errorAddress(site: string, query: URLSearchParams, error: Record<string, string>): string {
  const url = new URL(query.get("redirect_uri") ?? "");
  const state = query.get("state");
  for (const [name, value] of Object.entries({ ...error, ...(state && { state }), iss: site }))
    url.searchParams.set(name, value);
  return url.href;
}

type Refusal = { reason: string; back?: { url: string } & ReturnType<typeof destinationOf> };

function refusalAt(url: string): Refusal {
  const reason = new URL(url, "http://desk.invalid").searchParams.get("error_description") ?? "";
  return url.startsWith(REFUSE_PATH) ? { reason } : { reason, back: { url, ...destinationOf(url) } };
}

/** What the consent page asks about an authorization request, or why it cannot. It grants nothing. */
export async function readAuthorization(site: string, query: URLSearchParams) {
  const next = await nextAddress(site, query);
  if (!next.startsWith(ASK_PATH)) return { refusal: refusalAt(next) };
  const wrongTarget = targetError(query);
  if (wrongTarget) return { refusal: refusalAt(errorAddress(site, query, wrongTarget)) };

  const clientId = query.get("client_id") ?? "";
  const denyUrl = errorAddress(site, query, { error: "access_denied" });
  const { readOnly } = scopeFor(query.get("scope"));
  return {
    asked: { clientId, name: await findClientName(clientId), readOnly, denyUrl, ...destinationOf(denyUrl) },
  };
}

/** Gives the app's redirect address, with a code. */
export async function approve(site: string, query: URLSearchParams, caller: Caller): Promise<string> {
  const { asked, refusal } = await readAuthorization(site, query);
  if (refusal) throw new ProblemError("invalid_request", `The app’s request is not valid: ${refusal.reason}`);
  const { clientId, redirectHost, readOnly } = asked;
  return nextAddress(site, query, await createGrant(caller, { clientId, redirectHost, readOnly }));
}
