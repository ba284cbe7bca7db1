import proxyAddress from "proxy-addr";
import { beforeEachRequest } from "./before-request";

const HEADER = "x-quotewire-client";

/** A route handler cannot see the socket, and Next believes any X-Forwarded-For. So each request is stamped. */
export function stampClientAddresses(trustedProxies: string[]): void {
  const isTrusted = proxyAddress.compile(trustedProxies);
  beforeEachRequest((request) => {
    request.headers[HEADER] = proxyAddress(request, isTrusted);
  });
}

export function clientAddress(request: Request): string {
  return request.headers.get(HEADER) ?? "unknown";
}
