import { RevisionBody } from "@/lib/contracts/commands";
import { AcceptBody } from "@/lib/contracts/offer";
import { purchaseOrder } from "@/lib/domain/wording";
import { ProblemError } from "@/lib/platform/http/errors";
import { mainLines } from "../lines/line";
import { isRunning } from "../rules/allowed";
import { reserveForOrder } from "../rules/ordering";
import { Acceptance, type Author, type QuoteState, record, standingOffer } from "../state";
import { requireOpenOffer } from "../views/buyer-view";
import { counted } from "../views/wording";
import { defineCommand } from "./command";

function chosenLines(quote: QuoteState, lineIds: string[] | undefined): string[] {
  const offered = quote.lines.filter(({ id }) => quote.offer?.lines[id]);
  const chosen = new Set(lineIds ?? mainLines({ lines: offered }).map(({ id }) => id));
  const lines = offered.filter(({ id }) => chosen.has(id));
  if (lines.length < chosen.size)
    throw new ProblemError("unprocessable", "One of those lines is not on this quote.");
  // A line's options come straight after it.
  const second = lines.findIndex(
    ({ optionFor }, at) => optionFor && optionFor === (lines[at - 1]?.optionFor ?? lines[at - 1]?.id),
  );
  if (second === -1) return lines.map(({ id }) => id);
  throw new ProblemError(
    "unprocessable",
    `Line ${lines[second]?.number} is an option in place of line ${lines[second - 1]?.number}. Choose one of them.`,
  );
}

/** Starts the order. Holds have usually lapsed by now, so stock is held, and lapsed offers sourced, again. */
export function acceptOffer(quote: QuoteState, by: Author, { poNumber, lineIds }: AcceptBody): void {
  const accepted = chosenLines(quote, lineIds);
  const po = poNumber || quote.poNumber;
  const isRepeat = quote.acceptance?.lineIds.join() === accepted.join() && po === quote.poNumber;
  if (isRepeat) return;
  requireOpenOffer(quote);

  quote.acceptance = Acceptance.parse({ lineIds: accepted, at: new Date().toISOString(), confirmed: false });
  quote.poNumber = po;
  quote.handback = null;
  quote.failure = null;
  reserveForOrder(quote);
  const verb = by === "buyer" ? "Accepted" : "Recorded an order for";
  record(quote, by, `${verb} ${counted(accepted.length, "line")}${po ? `, ${purchaseOrder(po)}` : ""}`);
}

/** A purchase order that came by e-mail goes the same way as one from the buyer's page. */
export const recordOrder = defineCommand({
  name: "record_order",
  finishesWork: true,
  summary: "Accept for the buyer",
  body: AcceptBody.extend(RevisionBody.shape),
  when: (quote) => isRunning(quote) && standingOffer(quote) !== null,
  run: (order, { caller, change }) => change((quote) => acceptOffer(quote, caller, order)),
});
