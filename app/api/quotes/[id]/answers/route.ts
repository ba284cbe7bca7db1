import { answerQuestion } from "@/agents/quoting/commands/answer-question";
import { AnswerBody } from "@/lib/contracts/commands";
import { commandRoute } from "../../quote-routes";

export const POST = commandRoute(AnswerBody, answerQuestion);
