import type { LimitName } from "@/lib/config/config";
import { enforceRatePerMinute } from "@/lib/config/rate-limit";
import { clientAddress } from "@/lib/platform/http/client-address";
import { InvalidInputError, ProblemError } from "@/lib/platform/http/errors";
import { ANY_ORIGIN, openRoute } from "./route";

function oauthCodeOf(error: ProblemError): string {
  if (error.code === "rate_limited") return "too_many_requests";
  if (!(error instanceof InvalidInputError)) return "invalid_request";
  return error.message.includes("redirect_uris") ? "invalid_redirect_uri" : "invalid_client_metadata";
}

/** An OAuth endpoint that an app posts to. It reads no cookie, so a page of any site may call it. */
export function oauthRoute(limit: LimitName, what: string, handler: (request: Request) => Promise<Response>) {
  return openRoute(async ({ request }) => {
    try {
      await enforceRatePerMinute(limit, clientAddress(request), what);
      return await handler(request);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      // OAuth clients do not read problem+json.
      const { status, headers, message } = error;
      return Response.json({ error: oauthCodeOf(error), error_description: message }, { status, headers });
    }
  }, ANY_ORIGIN);
}
