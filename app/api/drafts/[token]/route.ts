import { loadDraft } from "@/agents/quoting/documents/draft-link";
import { exportQuote } from "@/agents/quoting/documents/export-quote";
import { openRoute } from "@/lib/server/route";

export const GET = openRoute<{ token: string }>(async ({ params }) => {
  const { quote, settings } = await loadDraft(params.token);
  return exportQuote(quote, settings, "pdf");
});
