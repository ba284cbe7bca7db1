/** All that can be reached without signing in on a team's desk. proxy.ts closes every other path. */
const PUBLIC_PATHS = [
  /^\/api\/health$/,
  // Signing in
  /^\/sign-in$/,
  /^\/icon\.svg$/,
  /^\/api\/session$/,
  /^\/api\/auth\/(sign-in\/email|sign-out)$/,
  // The protocols' documents
  /^\/api\/openapi\.json$/,
  /^(\/api\/a2a\/[^/]+)?\/\.well-known\/agent-card\.json$/,
  /^\/\.well-known\/oauth-protected-resource\//,
  // What an app calls for OAuth. The consent page is not among them.
  /^\/\.well-known\/oauth-authorization-server$/,
  /^\/oauth2\/(register|token|revoke)$/,
  // A buyer's link, whose token is its credential
  /^\/offers\/[^/]+$/,
  /^\/api\/offers\/[^/]+(\/[^/]+)?$/,
  // A draft's PDF, whose link is signed
  /^\/api\/drafts\/[^/]+$/,
];

export function isPublicPath(pathname: string): boolean {
  return PUBLIC_PATHS.some((path) => path.test(pathname.replace(/\/$/, "")));
}

export function signInPath({ pathname, search }: { pathname: string; search: string }): string {
  return `/sign-in?${new URLSearchParams({ next: pathname + search }).toString()}`;
}

const THIS_SITE = "http://desk.invalid";

/** Where to go after signing in. `next` comes from a link that anyone can write, so it never leaves the site. */
export function returnPath(next: unknown): string {
  const url = typeof next === "string" && next.startsWith("/") ? URL.parse(next, THIS_SITE) : null;
  // "/.//other.example" resolves to a path that a browser would read as a host.
  const isHere = url?.origin === THIS_SITE && !url.pathname.startsWith("//");
  return isHere ? url.pathname + url.search : "/quotes";
}
