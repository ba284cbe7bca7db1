import { editQuote } from "@/agents/quoting/commands/edit-quote";
import { quoteView } from "@/agents/quoting/views/quote-view";
import { EditBody } from "@/lib/contracts/commands";
import { commandRoute, quoteRoute } from "../quote-routes";

export const GET = quoteRoute(({ quote, settings }) => quoteView(quote, settings));

export const PATCH = commandRoute(EditBody, editQuote);
