import { resumeQuote } from "@/agents/quoting/commands/resume-quote";
import { RevisionBody } from "@/lib/contracts/commands";
import { commandRoute } from "../../quote-routes";

export const POST = commandRoute(RevisionBody, resumeQuote);
