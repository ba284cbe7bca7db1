import { serveBigCommerce } from "@/lib/demo/bigcommerce/server";
import { openRoute } from "@/lib/server/route";

export const POST = openRoute(({ request }) => serveBigCommerce(request));
