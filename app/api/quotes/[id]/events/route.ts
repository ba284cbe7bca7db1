import { eventLogResponse } from "@/lib/runs/sse";
import { quoteRoute } from "../../quote-routes";

export const GET = quoteRoute(({ quote, request }) => eventLogResponse(quote.id, request));
