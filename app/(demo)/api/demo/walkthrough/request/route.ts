import { keepWorkspace, type Workspace } from "@/lib/accounts/workspaces";
import { MAX_LINES, type OwnRequest, RequestBody } from "@/lib/demo/walkthrough/contract";
import { reset } from "@/lib/demo/walkthrough/reset";
import { dateIn } from "@/lib/domain/calendar";
import { ProblemError } from "@/lib/platform/http/errors";
import { readRequest } from "@/lib/reading/read-request";
import { readJson } from "@/lib/server/body";
import { loadCatalogIndex } from "@/lib/systems/catalog-cache";
import { connectSystems } from "@/lib/systems/connect";
import { getCustomer } from "@/lib/systems/customers";
import { walkthroughRoute } from "../walkthrough-route";

/** What the desk would refuse is refused now, and not in front of an audience. */
async function rehearse({ id, settings }: Workspace, { text, customerId }: OwnRequest): Promise<void> {
  const { lines } = await readRequest(
    { text },
    {
      today: dateIn(settings.timeZone),
      locale: settings.locale,
      catalog: await loadCatalogIndex(connectSystems(id), null),
    },
  );
  if (lines.length > MAX_LINES)
    throw new ProblemError(
      "limit_exceeded",
      `A walkthrough shows up to ${MAX_LINES} lines, and this has ${lines.length}.`,
    );
  if (customerId) await getCustomer(connectSystems(id), customerId, null);
}

export const PUT = walkthroughRoute(async ({ request, caller: { workspace } }) => {
  const { request: own, usesModel } = await readJson(request, RequestBody);
  if (own || usesModel) await keepWorkspace(workspace);
  if (own) await rehearse(workspace, own);
  // A sentence names the lines of the request that it was typed for.
  return reset(workspace.id, {
    text: null,
    customerId: null,
    ...own,
    isWritten: false,
    usesModel,
    sentence: null,
  });
});
