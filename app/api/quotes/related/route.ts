import { relatedQuotes } from "@/agents/quoting/views/related-quotes";
import { RelatedBody } from "@/lib/contracts/instructions";
import { isMultipart, parseInput, readJson, readUpload } from "@/lib/server/body";
import { deskRoute, OWN_STORAGE_RULES } from "@/lib/server/route";

async function readMessage(request: Request) {
  if (isMultipart(request)) {
    const { upload, fields } = await readUpload(request, "MAX_REQUEST_MB");
    return { source: upload, ...parseInput(RelatedBody.omit({ text: true }), fields) };
  }
  const { text, customerId } = await readJson(request, RelatedBody);
  return { source: { text }, customerId };
}

export const POST = deskRoute(async ({ request, caller }) => {
  const { source, customerId = null } = await readMessage(request);
  return relatedQuotes(caller.workspace.id, source, customerId);
}, OWN_STORAGE_RULES);
