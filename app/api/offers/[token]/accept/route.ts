import { accept } from "@/agents/quoting/commands/answer-offer";
import { AcceptBody } from "@/lib/contracts/offer";
import { readJson } from "@/lib/server/body";
import { openRoute } from "@/lib/server/route";

export const POST = openRoute<{ token: string }>(async ({ request, params }) => {
  const order = await readJson(request, AcceptBody);
  return accept(params.token, order);
});
