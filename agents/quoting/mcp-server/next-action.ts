import type { Quote } from "@/lib/contracts/quote";
import type { QuoteStatus } from "@/lib/contracts/status";

const OVER = "Nothing more can be done here. The user can requote it on its page.";

/** What a model should do about a quote in each status. */
const NEXT_ACTION: Record<QuoteStatus, string> = {
  working: "The desk is still at work, so the figures are not final. Call get_quote to wait for it.",
  needs_input:
    "Put the questions to the user, and give each reply to answer_question. A line with a question may be " +
    "missing from the total, and no supplier is asked until every line is clear.",
  needs_approval:
    "A manager must approve it on its page, for the reasons in approval. No tool can. Tell the user, and do not " +
    "change the quote to avoid approval unless they ask for that change.",
  ready:
    "The buyer has not been sent this revision. Show it to the user, and call send_quote if they say so.",
  sent: "It is the buyer's turn. No e-mail has gone out, so give the user links.buyer to pass on.",
  ordered: "The buyer accepted, and the order is placed.",
  declined: `The buyer declined it. ${OVER}`,
  expired: `The offer has expired. ${OVER}`,
  cancelled: `It is cancelled. ${OVER}`,
  failed: "A step failed, as failure says. The user can check that and resume the quote on its page.",
};

export function nextAction({ status, questions, buyerAgent }: Quote): string {
  if (status === "needs_input" && questions.some(({ kind }) => kind === "buyer_change")) {
    return (
      "The buyer asks for a change. Show the user its words. If they grant it, or want another, make that with " +
      "edit_quote, and show them the new total and margin before any sending. If not, use answer_question."
    );
  }
  if (status === "sent" && buyerAgent)
    return "It is the buyer's turn. Their agent has the offer and its PDF, so there is nothing to pass on.";
  return NEXT_ACTION[status === "ordered" && questions.length > 0 ? "needs_input" : status];
}
