import { suggestRequest } from "@/lib/demo/walkthrough/compose/suggest-request";
import { SuggestionQuery } from "@/lib/demo/walkthrough/contract";
import { ProblemError } from "@/lib/platform/http/errors";
import { readQuery } from "@/lib/server/body";
import { demoRoute } from "@/lib/server/route";
import { connectSystems } from "@/lib/systems/connect";
import { getCustomer } from "@/lib/systems/customers";

export const GET = demoRoute(async ({ request, caller: { workspace } }) => {
  const { customerId } = readQuery(request, SuggestionQuery);
  const customer = customerId ? await getCustomer(connectSystems(workspace.id), customerId, null) : null;
  const text = await suggestRequest(workspace, customer);
  if (text) return { text };
  throw new ProblemError(
    "unprocessable",
    "This catalog has no priced item to ask for. Paste a request instead.",
  );
});
