import { register, Registration } from "@/lib/accounts/oauth/endpoints";
import { readJson } from "@/lib/server/body";
import { oauthRoute } from "@/lib/server/oauth-route";

export const POST = oauthRoute("MAX_NEW_APPS_PER_MINUTE", "registrations", async (request) =>
  register(request, await readJson(request, Registration)),
);
export const OPTIONS = POST;
