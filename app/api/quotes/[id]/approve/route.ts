import { approveQuote } from "@/agents/quoting/commands/approve-quote";
import { RevisionBody } from "@/lib/contracts/commands";
import { commandRoute } from "../../quote-routes";

export const POST = commandRoute(RevisionBody, approveQuote);
