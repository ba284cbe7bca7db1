import { decline } from "@/agents/quoting/commands/answer-offer";
import { DeclineBody } from "@/lib/contracts/offer";
import { readJson } from "@/lib/server/body";
import { openRoute } from "@/lib/server/route";

export const POST = openRoute<{ token: string }>(async ({ request, params }) => {
  const { reason } = await readJson(request, DeclineBody);
  return decline(params.token, reason);
});
