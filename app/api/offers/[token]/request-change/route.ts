import { requestChange } from "@/agents/quoting/commands/answer-offer";
import { ChangeRequestBody } from "@/lib/contracts/offer";
import { readJson } from "@/lib/server/body";
import { openRoute } from "@/lib/server/route";

export const POST = openRoute<{ token: string }>(async ({ request, params }) => {
  const { message } = await readJson(request, ChangeRequestBody);
  return requestChange(params.token, message);
});
