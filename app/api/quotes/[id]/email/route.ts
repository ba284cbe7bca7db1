import { offerToMail } from "@/agents/quoting/offers";
import { coveringEmail } from "@/lib/documents/covering-email";
import { quoteRoute } from "../../quote-routes";

export const GET = quoteRoute(async ({ quote }) => coveringEmail(...(await offerToMail(quote))));
