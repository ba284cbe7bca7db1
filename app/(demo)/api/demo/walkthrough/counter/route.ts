import { counterOf } from "@/lib/demo/walkthrough/counter";
import { deskApi } from "@/lib/demo/walkthrough/desk-api";
import { loadPlace } from "@/lib/demo/walkthrough/place";
import { demoRoute } from "@/lib/server/route";

export const GET = demoRoute(async ({ caller: { workspace } }) => {
  const place = await loadPlace(workspace.id);
  const quote = place.quoteId && (await deskApi(workspace.id, "rep").quote(place.quoteId));
  return { counter: quote ? await counterOf(place, quote) : null };
});
