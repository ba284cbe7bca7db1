import type { z } from "zod";
import type { Change } from "@/lib/contracts/commands";
import { AnswerInput, CancelInput, EditInput, SendInput } from "@/lib/contracts/desk-tools";
import { Proposal } from "@/lib/contracts/instructions";
import { formatDate, formatMoney } from "@/lib/domain/format";
import { type Dialogue, type Form, InputRequired } from "@/lib/platform/mcp/dialogue";
import { ToolError } from "@/lib/platform/mcp/errors";
import { shorten } from "@/lib/platform/process/text";
import type { ToolContext } from "@/lib/server/endpoints";
import { runCommand } from "../commands/command";
import { instruct } from "../commands/propose-changes";
import type { AnyCommand } from "../commands/table";
import { unapproved } from "../rules/approval";
import { openQuestions } from "../rules/questions";
import type { QuoteState } from "../state";
import { counted } from "../views/wording";
import { outlineOf, outlineQuestion } from "./outline";
import { answerIn, formOf } from "./question-forms";

/** For a command whose tool takes other arguments than its body, or asks the person first. */
export type Adapter<Input extends z.ZodObject = z.ZodObject> = {
  input: Input;
  toBody?(input: z.output<Input>, quote: QuoteState, context: ToolContext): Promise<Record<string, unknown>>;
};

const adapter = <Input extends z.ZodObject>(definition: Adapter<Input>) => definition;

/** The person's reply to the form, once the client has come back with one. Null if they would not give it. */
function replyTo(key: string, form: Form, { replies }: Dialogue) {
  const reply = replies.get(key);
  if (reply === undefined) throw new InputRequired({ [key]: form });
  return reply;
}

const UNCLEAR_SHOWN = 5;

async function changesIn(text: string, { id }: QuoteState, caller: ToolContext): Promise<Change[]> {
  const result = await runCommand(instruct, { caller, id }, { text });
  const { changes, unclear } = Proposal.parse("reply" in result && result.reply);
  if (unclear.length === 0) return changes;
  const reasons = unclear.slice(0, UNCLEAR_SHOWN).map(({ words, why }) => `“${shorten(words, 200)}”: ${why}`);
  throw new ToolError(
    "unclear",
    ["Nothing was changed.", ...reasons, "Reword it, or give changes."].join("\n"),
  );
}

const editing = adapter({
  input: EditInput,
  async toBody({ instruction, changes: given, ...body }, quote, context) {
    const changes = given ?? (instruction && (await changesIn(instruction, quote, context)));
    if (!changes || (given && instruction))
      throw new ToolError("invalid_request", "Give either instruction or changes, and not both.");
    // The approval rules take a non-stock line's cost on trust, so stating one could stand in for the manager.
    if (unapproved(quote) && changes.some((change) => "unitCost" in change && change.unitCost)) {
      throw new ToolError(
        "forbidden",
        `Nothing was changed. While ${quote.number} needs approval, only the user can enter a cost, on its page.`,
      );
    }
    return { ...body, changes };
  },
});

const answering = adapter({
  input: AnswerInput,
  async toBody(answer, state, { dialogue, workspace }) {
    const { questionId, optionId, value } = answer;
    const question = openQuestions(state).find(({ id }) => id === questionId);
    if (optionId !== undefined || value !== undefined || !question || !dialogue) return answer;

    const quote = await outlineOf(state, workspace.settings);
    const reply = replyTo(questionId, formOf(outlineQuestion(question, state.lines), quote), dialogue);
    if (reply) return answerIn(questionId, reply);
    throw new ToolError("declined", "The user did not answer, so the question is still open.");
  },
});

const sending = adapter({
  input: SendInput,
  // The reply is bound to the arguments, and so to one revision, which can be sent only once.
  async toBody(body, state, { dialogue, workspace }) {
    if (!dialogue) return body;
    const quote = await outlineOf(state, workspace.settings);
    const form: Form = {
      message:
        `Send quote ${quote.number}, revision ${quote.revision}, to ${quote.customer?.name ?? "a walk-in customer"}?\n` +
        `${counted(quote.lineCount, "line")}, ${formatMoney(quote.totalWithTax ?? quote.total, quote)} ${quote.tax ? "with tax" : "in all"}, valid until ` +
        `${formatDate(quote.validUntil, quote)}. The buyer can then order at these prices.`,
      requestedSchema: {
        type: "object",
        properties: { confirm: { type: "boolean", title: "Send it" } },
        required: ["confirm"],
      },
    };
    if (replyTo("confirm", form, dialogue)?.confirm === true) return body;
    throw new ToolError(
      "declined",
      `The user did not confirm, so ${quote.number} was not sent. Do not try again unless they ask.`,
    );
  },
});

export const ADAPTERS: Record<string, Adapter | undefined> = {
  edit: editing,
  answers: answering,
  send: sending,
  cancel: { input: CancelInput },
} satisfies Partial<Record<AnyCommand["name"], Adapter>>;
