import { config } from "@/lib/config/config";

const LOOPBACK_NAMES = ["127.0.0.1", "localhost"];

const own = new URL(config.publicUrl);
const SITES = LOOPBACK_NAMES.includes(own.hostname)
  ? LOOPBACK_NAMES.map((name) => config.publicUrl.replace(own.hostname, name))
  : [config.publicUrl];

/**
 * The issuer: PUBLIC_URL, or on one's own machine whichever of its two names the request used. A client refuses
 * metadata that names the other, and the visitor's cookie belongs to one of them.
 */
export function siteOf(headers: Pick<Headers, "get">): string {
  return SITES.find((site) => new URL(site).host === headers.get("host")) ?? config.publicUrl;
}

/** RFC 8707. Grants are for the desk's MCP server alone, so a request that names nothing means that. */
export function targetError(parameters: URLSearchParams) {
  const isDesk = (resource: string) =>
    SITES.some((site) => URL.parse(resource)?.href.replace(/\/$/, "") === site + config.deskTool.audience);
  if (parameters.getAll("resource").filter(Boolean).every(isDesk)) return undefined;
  const description = `The only resource is ${config.publicUrl}${config.deskTool.audience}.`;
  return { error: "invalid_target", error_description: description };
}
