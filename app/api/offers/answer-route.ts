import type { z } from "zod";
import type { Buyer } from "@/agents/quoting/commands/answer-offer";
import { isOwnAgent } from "@/lib/accounts/auth";
import { readJson } from "@/lib/server/body";
import { openRoute } from "@/lib/server/route";

/** A route by which the holder of an offer's link answers it. */
export function answerRoute<Body extends z.ZodType>(
  schema: Body,
  answer: (buyer: Buyer, body: z.output<Body>) => Promise<object>,
) {
  return openRoute<{ token: string }>(async ({ request, params: { token } }) =>
    answer({ token, isAgent: await isOwnAgent(request) }, await readJson(request, schema)),
  );
}
