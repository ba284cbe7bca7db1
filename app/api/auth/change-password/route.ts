import { signedInPerson } from "@/lib/accounts/guards";
import { changePassword } from "@/lib/accounts/sessions";
import { ChangePasswordBody } from "@/lib/contracts/accounts";
import { readJson } from "@/lib/server/body";
import { deskRoute, OWN_STORAGE_RULES } from "@/lib/server/route";

export const POST = deskRoute(async ({ request, caller }) => {
  const { email } = signedInPerson(caller, request);
  const headers = await changePassword(request, email, await readJson(request, ChangePasswordBody));
  return Response.json({ done: true }, { headers });
}, OWN_STORAGE_RULES);
