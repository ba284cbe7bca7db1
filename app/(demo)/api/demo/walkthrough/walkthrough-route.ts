import type { Caller } from "@/lib/accounts/auth";
import { withFittingRequest } from "@/lib/demo/walkthrough/compose/suggest-request";
import { type Place, walkthroughView } from "@/lib/demo/walkthrough/place";
import { demoRoute, OWN_STORAGE_RULES } from "@/lib/server/route";

/** A route that answers with where the presenter now stands. Playing the story keeps no workspace. */
export function walkthroughRoute(handler: (context: { request: Request; caller: Caller }) => Promise<Place>) {
  return demoRoute(
    async (context) =>
      walkthroughView(await withFittingRequest(context.caller.workspace, await handler(context))),
    OWN_STORAGE_RULES,
  );
}
