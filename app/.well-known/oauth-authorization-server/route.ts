import { serverMetadata } from "@/lib/accounts/oauth/endpoints";
import { ANY_ORIGIN, openRoute } from "@/lib/server/route";

export const GET = openRoute(({ request }) => serverMetadata(request), ANY_ORIGIN);
export const OPTIONS = GET;
