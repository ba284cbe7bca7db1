import { serveNetSuite } from "@/lib/demo/netsuite/server";
import { openRoute } from "@/lib/server/route";

export const POST = openRoute(({ request }) => serveNetSuite(request));
