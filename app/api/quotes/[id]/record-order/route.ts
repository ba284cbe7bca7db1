import { recordOrder } from "@/agents/quoting/commands/record-order";
import { RecordOrderBody } from "@/lib/contracts/commands";
import { commandRoute } from "../../quote-routes";

export const POST = commandRoute(RecordOrderBody, recordOrder);
