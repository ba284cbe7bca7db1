import { issueTokens } from "@/lib/accounts/oauth/endpoints";
import { readForm } from "@/lib/server/body";
import { oauthRoute } from "@/lib/server/oauth-route";

export const POST = oauthRoute("MAX_TOKEN_REQUESTS_PER_MINUTE", "token requests", async (request) =>
  issueTokens(request, await readForm(request)),
);
export const OPTIONS = POST;
