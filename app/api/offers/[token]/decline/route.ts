import { decline } from "@/agents/quoting/commands/answer-offer";
import { DeclineBody } from "@/lib/contracts/offer";
import { answerRoute } from "../../answer-route";

export const POST = answerRoute(DeclineBody, (buyer, { reason }) => decline(buyer, reason));
