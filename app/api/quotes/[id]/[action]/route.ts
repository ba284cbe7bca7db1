import { exportQuote } from "@/agents/quoting/documents/export-quote";
import { commandRoute, quoteRoute } from "../../quote-routes";

export const GET = quoteRoute<{ id: string; action: string }>(({ quote, settings, params }) =>
  exportQuote(quote, settings, params.action),
);

export const POST = commandRoute;
