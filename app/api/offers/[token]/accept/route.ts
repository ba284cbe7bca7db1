import { accept } from "@/agents/quoting/commands/answer-offer";
import { AcceptBody } from "@/lib/contracts/offer";
import { answerRoute } from "../../answer-route";

export const POST = answerRoute(AcceptBody, accept);
