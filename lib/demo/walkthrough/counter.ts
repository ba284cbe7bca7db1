import { Proposal } from "@/lib/contracts/instructions";
import type { Quote } from "@/lib/contracts/quote";
import { Decimal } from "@/lib/domain/money";
import { db } from "@/lib/platform/db/client";
import { Counter } from "./contract";
import { deskApi } from "./desk-api";
import { changeRequestOf, pricedLines } from "./facts";
import { loadPlace, type Place } from "./place";

const PERCENT_ASKED = 3;

/** The buyer pushes on the largest line, and the rep grants it. */
export function counterFor(quote: Quote) {
  const [line] = pricedLines(quote).toSorted((a, b) => new Decimal(b.amount ?? 0).cmp(a.amount ?? 0));
  const off = `${Math.floor(line?.discountPercent ?? 0) + PERCENT_ASKED}% off line ${line?.number}`;
  return {
    message: `Thanks for the quick quote. We have a better price elsewhere on the ${line?.name}. Take ${off} and the order is yours.`,
    sentence: off,
  };
}

/** The buyer's open request and the desk's reading of the rep's sentence. Null if nothing is asked. */
async function readCounter(place: Place, quote: Quote) {
  const question = changeRequestOf(quote);
  if (!question) return null;
  const message = question.prompt;
  const scripted = counterFor(quote);
  // The presenter's sentence is for the run's first counter. Any other is read in the buyer's words, as at the desk.
  const isFirst = (Counter.nullable().parse(place.counter)?.message ?? message) === message;
  const sentence =
    (isFirst && place.sentence) || (message === scripted.message ? scripted.sentence : message);

  const path = `/api/quotes/${quote.id}/instructions`;
  const proposal = Proposal.parse(await deskApi(place.workspaceId, "rep").post(path, { text: sentence }));
  const { preview } = proposal;
  const after = preview && { ...preview, needsApproval: preview.approvalReasons.length > 0 };
  const counter = Counter.parse({ ...proposal, message, sentence, isAnswered: false, before: quote, after });
  return { question, proposal, counter };
}

export async function counterOf(place: Place, quote: Quote): Promise<Counter | null> {
  const read = await readCounter(place, quote);
  if (read?.proposal.revision === quote.revision) return read.counter;
  // It may have been answered since `place` was loaded.
  return Counter.nullable().parse((await loadPlace(place.workspaceId)).counter);
}

/** Applies the sentence, or keeps the quote as sent if the desk cannot read it. */
export async function answerCounter(place: Place, quote: Quote): Promise<void> {
  const { workspaceId, run } = place;
  const read = await readCounter(place, quote);
  // Another window has applied it.
  if (read?.proposal.revision !== quote.revision) return;
  const { question, proposal, counter } = read;
  // First, because the revision leaves nothing to work the figures out from.
  await db.walkthrough.updateMany({
    where: { workspaceId, run },
    data: { counter: { ...counter, isAnswered: true } },
  });
  const [rep, path] = [deskApi(workspaceId, "rep"), `/api/quotes/${quote.id}`];
  if (counter.after) await rep.patch(path, { revision: proposal.revision, changes: proposal.changes });
  else await rep.post(`${path}/answers`, { questionId: question.id, optionId: "keep" });
}
