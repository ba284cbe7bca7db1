import { platformSettings } from "../process/settings";
import { HIDDEN } from "./calls";

/** The headers whose values are kept. Any other may be somebody's key. */
const OPEN_HEADERS = new Set([
  "a2a-extensions",
  "a2a-version",
  "accept",
  "accept-encoding",
  "anthropic-beta",
  "anthropic-version",
  "cache-control",
  "connection",
  "content-encoding",
  "content-length",
  "content-security-policy",
  "content-type",
  "date",
  "etag",
  "keep-alive",
  "mcp-method",
  "mcp-name",
  "mcp-protocol-version",
  "permissions-policy",
  "referrer-policy",
  "retry-after",
  "traceparent",
  "transfer-encoding",
  "user-agent",
  "vary",
  "x-accel-buffering",
  "x-content-type-options",
  "x-frame-options",
  "x-rate-limit-requests-left",
  "x-rate-limit-requests-quota",
  "x-rate-limit-time-reset-ms",
  "x-rate-limit-time-window-ms",
  "x-replica",
  "x-request-id",
  "x-request-window-resets-after",
  "x-requests-remaining",
]);

/** A JSON field and its value, also within a JSON string, where MCP repeats each result as text. */
const SECRET_FIELD =
  /((?:(?<!(?:progress|page)_?)token|secret|api[_-]?key|password)(\\?)"\s*:\s*\2")(?!\2").+?(?:(?<!\\)(?=\2")|$)/gim;

/** Some hosted servers put the key in the path. */
const KEY_LIKE_SEGMENT = /^(?=.*[\dA-Z]).{20,}$/;

/** Anything shorter would also match ordinary words. */
const SHORTEST_SECRET = 8;

export function openHeaders(headers: Headers): Record<string, string> {
  const shown = (name: string, value: string) => {
    if (OPEN_HEADERS.has(name)) return value;
    const scheme = name === "authorization" ? /^(Bearer|Basic) /i.exec(value)?.[0] : undefined;
    return (scheme ?? "") + HIDDEN;
  };
  return Object.fromEntries([...headers].map(([name, value]) => [name, shown(name, value)]));
}

/** Without a user, a password, the query's values, a key in the path, or this server's internal address. */
export function openUrl(url: URL): string {
  if (url.origin === platformSettings.internalUrl && url.search === "") return url.pathname;
  const path = url.pathname.split("/").map((segment) => segment.replace(KEY_LIKE_SEGMENT, HIDDEN));
  const query = [...url.searchParams].map(([name, value]) => (value ? `${name}=${HIDDEN}` : HIDDEN));
  return url.origin + path.join("/") + (query.length > 0 ? `?${query.join("&")}` : "");
}

/** What a request carries that a reply could echo, as an error message may echo a refused key. */
export function secretsOf(url: URL, headers: Headers): string[] {
  return [
    url.password,
    ...url.searchParams.values(),
    ...url.pathname
      .split("/")
      .filter((segment) => KEY_LIKE_SEGMENT.test(segment) && url.origin !== platformSettings.internalUrl),
    ...[...headers].flatMap(([name, value]) => (OPEN_HEADERS.has(name) ? [] : value.split(/[\s;,="]+/))),
  ].filter(({ length }) => length >= SHORTEST_SECRET);
}

export function hideSecrets(text: string, secrets: Iterable<string>): string {
  let hidden = text.replace(SECRET_FIELD, `$1${HIDDEN}`);
  for (const secret of secrets) hidden = hidden.replaceAll(secret, HIDDEN);
  return hidden;
}
