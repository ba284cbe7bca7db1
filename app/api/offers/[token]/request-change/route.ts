import { requestChange } from "@/agents/quoting/commands/answer-offer";
import { ChangeRequestBody } from "@/lib/contracts/offer";
import { answerRoute } from "../../answer-route";

export const POST = answerRoute(ChangeRequestBody, (buyer, { message }) => requestChange(buyer, message));
