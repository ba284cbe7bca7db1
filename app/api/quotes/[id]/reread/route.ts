import { rereadRequest } from "@/agents/quoting/commands/reread-request";
import { RereadBody } from "@/lib/contracts/commands";
import { commandRoute } from "../../quote-routes";

export const POST = commandRoute(RereadBody, rereadRequest);
