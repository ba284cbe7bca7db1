import { requireBrowser } from "@/lib/accounts/guards";
import { listConnectedApps } from "@/lib/accounts/oauth/grants";
import { siteOf } from "@/lib/accounts/oauth/site";
import { enforceRatePerMinute } from "@/lib/config/rate-limit";
import { ApproveAppBody } from "@/lib/contracts/accounts";
import { readJson } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";

export const GET = deskRoute(async ({ caller }) => ({ apps: await listConnectedApps(caller) }));

/** The consent page's Approve. */
export const POST = deskRoute(async ({ request, caller }) => {
  requireBrowser(request);
  const { query } = await readJson(request, ApproveAppBody);
  await enforceRatePerMinute("MAX_NEW_APPS_PER_MINUTE", caller.workspace.id, "approvals");
  // Loaded here, so that listing the apps does not load better-auth.
  const { approve } = await import("@/lib/accounts/oauth/authorize");
  return { redirectUrl: await approve(siteOf(request.headers), new URLSearchParams(query), caller) };
});
