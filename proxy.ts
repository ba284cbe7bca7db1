import { type NextRequest, NextResponse } from "next/server";
import { config as settings } from "@/lib/config/config";
import { isPublicPath, signInPath } from "@/lib/contracts/public-paths";

/** On a team's desk every path is closed unless it is listed as public, whatever its own handler checks. */
export async function proxy(request: NextRequest): Promise<Response | undefined> {
  const { pathname } = request.nextUrl;
  if (!settings.signIn || isPublicPath(pathname)) return undefined;

  // Loaded here, so that the open demo does not pay for it.
  const { refuseUnlessSignedIn } = await import("@/lib/server/route");
  const refusal = await refuseUnlessSignedIn(request, pathname);
  const isPage = !pathname.startsWith("/api/") && ["GET", "HEAD"].includes(request.method);
  return refusal?.status === 401 && isPage
    ? NextResponse.redirect(new URL(signInPath(request.nextUrl), request.url))
    : refusal;
}

export const config = {
  // Next holds a whole body in memory for a proxy, and cuts a long one short. So the routes that take a large one
  // are left to their own check, which comes before they read it.
  matcher:
    "/((?!_next/static/|api/(?:quotes(?:/related)?|catalog(?:/preview|/matches)?|business/(?:customers|suppliers/[^/]+/prices)(?:/preview)?|a2a/[^/]+|mcp/(?:quoting|netsuite|bigcommerce|suppliers/[^/]+))/?$).*)",
};
