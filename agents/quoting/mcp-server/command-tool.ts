import { createHash } from "node:crypto";
import { OnQuote } from "@/lib/contracts/desk-tools";
import type { Quote } from "@/lib/contracts/quote";
import { QuoteOutline } from "@/lib/contracts/quote-outline";
import { ProblemError } from "@/lib/platform/http/errors";
import { ToolError } from "@/lib/platform/mcp/errors";
import type { Tool } from "@/lib/server/endpoints";
import { loadQuote } from "../agent";
import { type Command, requireApplicable, runCommand } from "../commands/command";
import type { QuoteState } from "../state";
import { quoteView } from "../views/quote-view";
import { ADAPTERS } from "./adapters";
import { findQuote } from "./find-quote";
import { nextAction } from "./next-action";
import { follow, quoteTool } from "./quote-tool";

const receiptOf = (name: string, input: object) =>
  createHash("sha256")
    .update(JSON.stringify([name, input]))
    .digest("base64url")
    .slice(0, 22);

/** A model that is only refused tries again, or looks for a way round. */
function withAdvice(error: ProblemError, quote: Quote): Error {
  const advised = (advice: string) => new ToolError(error.code, `${error.message} ${advice}`);
  if (error.code === "stale_revision")
    return advised("Nothing was done. Read it with get_quote, and check that this is still wanted.");
  return error.code === "wrong_status" && quote.status !== "ready" ? advised(nextAction(quote)) : error;
}

/** The command's tool, if it has one. It takes the command's body and a quote, and returns that quote. */
export function toolOf(command: Command): Tool[] {
  if (!command.tool) return [];
  const adapter = ADAPTERS[command.name] ?? { input: command.body };
  const { effect = "write", name } = command.tool;
  const input = OnQuote.pick({ quote: true }).extend(adapter.input.shape).extend(OnQuote.shape);

  const tool = quoteTool({ ...command.tool, effect, input, output: QuoteOutline }, async (given, context) => {
    const { quote: named, waitSeconds } = OnQuote.parse(given);
    const { quote: _named, waitSeconds: _seconds, ...fields } = given;
    const key = await findQuote(named, context);
    const receipt = effect === "idempotent-write" ? receiptOf(name, fields) : undefined;
    const isDone = ({ receipts }: QuoteState) => receipt !== undefined && receipts.includes(receipt);

    const quote = await loadQuote(key);
    try {
      if (!isDone(quote)) {
        // Checked now as well, so that nobody is asked to confirm what would be refused.
        requireApplicable(command, quote, fields);
        const body = (await adapter.toBody?.(fields, quote, context)) ?? fields;
        await runCommand(command, { caller: context, id: key.id, receipt }, body);
      }
    } catch (error) {
      // A retry that races its first attempt is refused because of it.
      const latest = await loadQuote(key);
      if (!isDone(latest))
        throw error instanceof ProblemError
          ? withAdvice(error, quoteView(latest, context.workspace.settings))
          : error;
    }
    return follow(key.id, waitSeconds, context);
  });
  return [tool];
}
