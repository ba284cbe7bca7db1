import { RoundArtifact } from "@/lib/contracts/pricing";
import { followJob } from "@/lib/platform/a2a/delegate";
import { answerTask } from "@/lib/platform/a2a/delegation";
import type { Delegator } from "@/lib/platform/a2a/take-news";
import { parties } from "@/lib/systems/agents";
import { readAward } from "../lines/read-award";
import { shareAward } from "../lines/share-award";
import { isReliedOn, linesOf, sourceAgain } from "../rules/negotiations";
import type { Negotiation, QuoteState } from "../state";
import { counted } from "../views/wording";
import type { Step } from "./step";

/** What the pricing agent's news means for the quote. */
export const pricingTasks: Delegator<QuoteState, Negotiation> = {
  ...parties("quoting", "pricing"),
  step: "negotiate",
  result: "an award",
  tasksOf: (quote) => quote.negotiations,
  isWanted: isReliedOn,
  onStopped: sourceAgain,

  onArtifact(_quote, negotiation, data) {
    const report = RoundArtifact.safeParse(data).data;
    // A round is stated again when its offers are renewed or the date moves.
    if (report)
      negotiation.rounds = [...negotiation.rounds.filter(({ round }) => round !== report.round), report];
    const reading = readAward(data, negotiation);
    // Kept at once, so that its firm offers are given up if the task is cancelled.
    if (reading && "award" in reading) negotiation.award = reading.award;
  },

  onQuestion(quote, negotiation) {
    // After acceptance nobody is waiting at the desk. The confirm step then sees the late date, and returns the order.
    const { options: [recommended] = [], wantsAuthorization } = negotiation.question ?? {};
    if (quote.acceptance && recommended && !wantsAuthorization) answerTask(negotiation, recommended.id);
  },

  onCompleted(quote, negotiation, results) {
    // An award may be restated or taken back until the task ends, so only the last one counts.
    const reading = results.flatMap((data) => readAward(data, negotiation) ?? []).at(-1);
    if (!reading || "fault" in reading) return reading ?? null;
    const { purchases } = (negotiation.award = reading.award);
    negotiation.awardedCost = shareAward(purchases, linesOf(quote, negotiation), quote.amountPlaces);
    const [winners, { length }] = [counted(purchases.length, "supplier"), negotiation.rounds];
    if (length === 0) return { summary: `Awarded to ${winners}` };
    return { summary: `Bargained for ${counted(length - 1, "round")} and awarded to ${winners}` };
  },
};

/** Hands the basket that `check_suppliers` stored to the pricing agent over A2A, and follows its task. */
export const negotiate: Step = {
  name: "negotiate",
  label: "Bargaining with suppliers",
  stage: "Source",
  isDue: (quote) => quote.negotiations.some(({ status }) => status === "working"),
  job: followJob("quote-follow", pricingTasks),
};
