import { renewHold } from "@/agents/quoting/commands/change-hold";
import { RevisionBody } from "@/lib/contracts/commands";
import { commandRoute } from "../../quote-routes";

export const POST = commandRoute(RevisionBody, renewHold);
