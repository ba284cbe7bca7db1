import { config } from "@/lib/config/config";
import { SCOPES } from "../tokens";
import { siteOf } from "./site";

/** Tells a refused client what to ask for, and where. The SDK names only scopes that every request must have. */
export function withOAuthChallenge(response: Response, request: Request): Response {
  const challenge = response.headers.get("www-authenticate");
  if (!challenge) return response;
  const scope = response.status === 401 ? `, scope="${SCOPES.join(" ")}"` : "";
  response.headers.set(
    "WWW-Authenticate",
    challenge.replace(config.publicUrl, siteOf(request.headers)) + scope,
  );
  return response;
}
