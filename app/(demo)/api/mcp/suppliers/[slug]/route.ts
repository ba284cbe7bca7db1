import { serveSupplier } from "@/lib/demo/suppliers/server";
import { openRoute } from "@/lib/server/route";

export const POST = openRoute<{ slug: string }>(({ request, params }) => serveSupplier(params.slug, request));
