import { type Change, EditBody } from "@/lib/contracts/commands";
import { InstructionBody, Proposal } from "@/lib/contracts/instructions";
import type { Settings } from "@/lib/contracts/workspace";
import { db } from "@/lib/platform/db/client";
import { describeForScreen } from "@/lib/platform/http/check-input";
import { InvalidInputError, ProblemError } from "@/lib/platform/http/errors";
import { shorten } from "@/lib/platform/process/text";
import { parseInput } from "@/lib/server/body";
import { connectSystems, type Systems } from "@/lib/systems/connect";
import { isMatched, needsPrice } from "../lines/progress";
import { isOpen, requireAllowed } from "../rules/allowed";
import { discardStale } from "../rules/discard-stale";
import type { QuoteState } from "../state";
import { priceLines } from "../steps/price";
import { describeChanges } from "../views/describe-changes";
import { previewOf } from "../views/preview";
import { defineCommand } from "./command";
import { prepareChanges } from "./edit-quote";
import { interpretInstruction } from "./interpret-instruction";
import { waitForAgent } from "./wait-for-agent";

/** "Make the belts B64" changes the order, and does not say that this customer's "belts" are B64. */
const unremembered = (change: Change): Change =>
  change.op === "set_line" && (change.sku !== undefined || change.substitute !== undefined)
    ? { ...change, remember: false }
    : change;

/** Makes the changes on a copy of the quote. It throws whatever an edit would be refused with. */
async function tryChanges(quote: QuoteState, read: Change[], systems: Systems, settings: Settings) {
  const { changes } = parseInput(EditBody, { revision: quote.revision, changes: read.map(unremembered) });
  const after = structuredClone(quote);
  // Remembering an item is the only write that a change makes, and these make none.
  await (await prepareChanges(quote, changes, settings)).apply(after, db);
  discardStale(quote, after);
  if (after.lines.some(needsPrice)) await priceLines(after, systems);
  const summary = describeChanges(quote, after, settings);
  if (summary.length === 0) throw new ProblemError("unprocessable", "The quote already says that.");
  return { changes, summary, preview: previewOf(quote, after) };
}

/** What the text would change. Whatever an edit would be refused for is `unclear`. */
export const instruct = defineCommand({
  name: "instructions",
  storesNothing: true,
  summary: "Turn an instruction or a follow-up e-mail into changes for PATCH. Changes nothing",
  body: InstructionBody,
  reply: Proposal,
  async run({ text }, { caller, key }) {
    const { settings } = caller.workspace;
    const quote = await waitForAgent(key, { isDone: isMatched });
    const systems = connectSystems(quote.workspaceId);
    const proposal: Proposal = {
      revision: quote.revision,
      changes: [],
      summary: [],
      unclear: [],
      preview: null,
      readBy: "rule",
      notice: null,
    };
    try {
      requireAllowed(quote, "edit", isOpen);
      if (!isMatched(quote))
        throw new ProblemError("wrong_status", "The request is still being read. Try again in a moment.");
      const { changes, ...reading } = await interpretInstruction(quote, text, systems, settings);
      Object.assign(proposal, reading);
      if (reading.unclear.length === 0)
        Object.assign(proposal, await tryChanges(quote, changes, systems, settings));
    } catch (error) {
      if (!(error instanceof ProblemError) || error.status >= 429) throw error;
      const why = error instanceof InvalidInputError ? describeForScreen(error.errors) : error.message;
      proposal.unclear = [{ words: shorten(text, 200), why }];
    }
    return { reply: proposal };
  },
});
