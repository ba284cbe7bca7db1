import { freezeOffer } from "../documents/freeze-offer";
import { quotedLines } from "../lines/totals";
import { statusOf } from "../process";
import { type QuoteState, record } from "../state";
import type { SideJob } from "../steps/step";

/** Once a person at the desk has touched a quote, or it has been sent, only they send it. */
const needsNobody = (quote: QuoteState) =>
  quote.buyerAgent !== null &&
  quote.offer === null &&
  quote.history.every(({ by }) => by === "buyer" || by === "agent") &&
  statusOf(quote) === "ready" &&
  quotedLines(quote).length > 0;

/** Sends a customer's agent its first offer, where a manager has turned that on. */
export const sendToAgent: SideJob = {
  name: "quote-send",
  keyOf: (quote) => (needsNobody(quote) ? String(quote.revision) : null),
  async run(_quote, { settings, change }) {
    if (!settings.autoSend) return;
    await change(async (quote, { tx }) => {
      if (!needsNobody(quote)) return;
      await freezeOffer(quote, tx, settings);
      record(quote, "agent", "Sent to the buyer’s agent, as it needed no answer or approval");
    });
  },
};
