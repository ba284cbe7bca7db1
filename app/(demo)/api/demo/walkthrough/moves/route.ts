import { createQuote } from "@/agents/quoting/commands/create-quote";
import { withFittingRequest } from "@/lib/demo/walkthrough/compose/suggest-request";
import { MoveBody } from "@/lib/demo/walkthrough/contract";
import { move } from "@/lib/demo/walkthrough/move";
import { requestFor } from "@/lib/demo/walkthrough/place";
import { readJson } from "@/lib/server/body";
import { loadCatalogIndex } from "@/lib/systems/catalog-cache";
import { connectSystems } from "@/lib/systems/connect";
import { walkthroughRoute } from "../walkthrough-route";

/** The quote is made here as POST /api/quotes makes it, because no caller of that route may name a catalog. */
export const POST = walkthroughRoute(async ({ request, caller }) =>
  move(caller.workspace.id, await readJson(request, MoveBody), async (place) => {
    const details = await requestFor(caller.workspace, await withFittingRequest(caller.workspace, place));
    // Or the first run would have more calls than the next: those that read the catalog.
    await loadCatalogIndex(connectSystems(caller.workspace.id), details.catalog);
    return createQuote({ ...caller, role: "rep" }, details, place.run);
  }),
);
