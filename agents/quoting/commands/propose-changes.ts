import { type Change, EditBody } from "@/lib/contracts/commands";
import type { Proposal } from "@/lib/contracts/instructions";
import type { Settings } from "@/lib/contracts/workspace";
import { db } from "@/lib/db/client";
import { shorten } from "@/lib/files/text";
import { parseInput } from "@/lib/server/body";
import { ProblemError } from "@/lib/server/errors";
import { connectSystems } from "@/lib/systems/connect";
import { discardStale } from "../discard-stale";
import { needsPrice } from "../lines/progress";
import type { QuoteState } from "../state";
import { priceLines } from "../steps/price";
import { loadQuote } from "../store";
import { describeChanges } from "../views/describe-changes";
import { previewOf } from "../views/preview";
import { keyOf, requireAction, type Target } from "./act-on-quote";
import { prepareChanges } from "./edit-quote";
import { interpretInstruction } from "./interpret-instruction";

/** "Make the belts B64" changes the order, and does not say that this customer's "belts" are B64. */
const unremembered = (change: Change): Change =>
  change.op === "set_line" && (change.sku !== undefined || change.substitute !== undefined)
    ? { ...change, remember: false }
    : change;

const nothing = ({ revision }: QuoteState, unclear: Proposal["unclear"]): Proposal => ({
  revision,
  changes: [],
  summary: [],
  unclear,
  preview: null,
});

async function propose(quote: QuoteState, text: string, settings: Settings): Promise<Proposal> {
  requireAction(quote, "edit");
  if (quote.awaitsCatalog || quote.lines.some(({ match }) => match === null))
    throw new ProblemError("wrong_status", "The request is still being read. Try again in a moment.");

  const systems = connectSystems(quote.workspaceId);
  const read = await interpretInstruction(quote, text, systems, settings);
  if (read.unclear.length > 0) return nothing(quote, read.unclear);

  const { revision, changes } = parseInput(EditBody, {
    revision: quote.revision,
    changes: read.changes.map(unremembered),
  });
  const after = structuredClone(quote);
  // Remembering an item is the only write that a change makes, and these make none.
  await (await prepareChanges(quote, changes, settings)).apply(after, db);
  discardStale(quote, after);
  if (after.lines.some(needsPrice)) await priceLines(after, systems);
  const summary = describeChanges(quote, after, settings);
  if (summary.length === 0) throw new ProblemError("unprocessable", "The quote already says that.");
  return { revision, changes, summary, unclear: [], preview: previewOf(quote, after) };
}

/** What the text would change, tried on a copy of the quote. Whatever an edit would be refused for is `unclear`. */
export async function proposeChanges(target: Target, text: string): Promise<Proposal> {
  const quote = await loadQuote(keyOf(target));
  return propose(quote, text, target.caller.workspace.settings).catch((error: unknown) => {
    if (!(error instanceof ProblemError) || error.status >= 429) throw error;
    return nothing(quote, [{ words: shorten(text, 200), why: error.message }]);
  });
}
