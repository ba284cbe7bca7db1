import { isIP } from "node:net";
import { config } from "@/lib/config/config";
import { ProblemError } from "@/lib/platform/http/errors";

const OWN_NAMES = ["localhost", new URL(config.publicUrl).hostname, new URL(config.internalUrl).hostname];

/**
 * Refuses a request that another site made a browser send. A name that is not ours in Host is DNS rebinding;
 * a bare address cannot be rebound, so it passes.
 */
export function checkHostAndOrigin(request: Request, isOriginWelcome: boolean): void {
  const host = URL.parse(`http://${request.headers.get("host") ?? ""}`);
  if (!host || !(OWN_NAMES.includes(host.hostname) || isIP(host.hostname.replace(/^\[|\]$/g, "")))) {
    throw new ProblemError(
      "forbidden",
      "This server does not answer to that host name. Set PUBLIC_URL to use it.",
    );
  }
  const origin = request.headers.get("origin");
  if (origin === null || isOriginWelcome) return;
  if (origin !== config.publicUrl && URL.parse(origin)?.host !== host.host) {
    throw new ProblemError("forbidden", "Requests from another origin are refused.");
  }
}

/** It allows no credentials, so a browser neither sends a cookie after a preflight nor shows the reply to one. */
export function allowCrossOrigin(request: Request, { headers }: Response): void {
  headers.set("Access-Control-Allow-Origin", "*");
  headers.set("Access-Control-Expose-Headers", "WWW-Authenticate, Retry-After");
  const asked = request.headers.get("access-control-request-headers");
  if (asked) headers.set("Access-Control-Allow-Headers", asked);
}
