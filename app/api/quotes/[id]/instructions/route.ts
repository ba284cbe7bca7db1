import { proposeChanges } from "@/agents/quoting/commands/propose-changes";
import { InstructionBody } from "@/lib/contracts/instructions";
import { readJson } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";

export const POST = deskRoute<{ id: string }>(async ({ request, params: { id }, caller }) => {
  const { text } = await readJson(request, InstructionBody);
  return proposeChanges({ caller, id }, text);
});
