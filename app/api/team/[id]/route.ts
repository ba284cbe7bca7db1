import { requireSignedInManager } from "@/lib/accounts/guards";
import { changePerson, removePerson } from "@/lib/accounts/people";
import { PersonBody } from "@/lib/contracts/accounts";
import { ProblemError } from "@/lib/platform/http/errors";
import { readJson } from "@/lib/server/body";
import { deskRoute, OWN_STORAGE_RULES } from "@/lib/server/route";

export const PATCH = deskRoute<{ id: string }>(async ({ request, params: { id }, caller }) => {
  requireSignedInManager(caller, request);
  const changes = await readJson(request, PersonBody);
  if (changes.password && id === caller.user?.id)
    throw new ProblemError(
      "forbidden",
      "Change your own password on your account page, with the current one.",
    );
  return changePerson(id, changes);
}, OWN_STORAGE_RULES);

export const DELETE = deskRoute<{ id: string }>(async ({ request, params: { id }, caller }) => {
  requireSignedInManager(caller, request);
  await removePerson(id);
  return { done: true };
});
