import { ResetBody } from "@/lib/demo/walkthrough/contract";
import { reset } from "@/lib/demo/walkthrough/reset";
import { readJson } from "@/lib/server/body";
import { walkthroughRoute } from "../walkthrough-route";

export const POST = walkthroughRoute(async ({ request, caller }) => {
  const { forget } = await readJson(request, ResetBody);
  return reset(caller.workspace.id, forget ? { rehearsed: {}, sentence: null } : {});
});
