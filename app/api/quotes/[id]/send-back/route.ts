import { sendBack } from "@/agents/quoting/commands/approve-quote";
import { SendBackBody } from "@/lib/contracts/commands";
import { commandRoute } from "../../quote-routes";

export const POST = commandRoute(SendBackBody, (target, { reason }) => sendBack(target, reason));
