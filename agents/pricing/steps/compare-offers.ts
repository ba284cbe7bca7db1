import type { RoundArtifact } from "@/lib/contracts/pricing";
import { artifact } from "@/lib/platform/a2a/task-store";
import { awardBasket, repriceAward } from "../award/award-basket";
import { roundTotals } from "../award/round-totals";
import { awardRequest, maxLeadDaysOf, type SupplierState, type Sourcing, type Step } from "../sourcing";

/** Up to this many lines, solving takes so little that every round is solved. */
const FEW_LINES = 8;

const NO_TOTALS = { lineCount: 0, openingTotal: null, bidTotal: null, offerTotal: null, bidReason: null };

function standingOf(
  state: SupplierState,
  { basket, round }: Sourcing,
  maxLeadDays: number | null,
): RoundArtifact["suppliers"][number] {
  const { supplier, name, missing, offers } = state;
  const [opening, offer] = [offers.at(0), offers.at(-1)];
  if (missing) return { supplier, name, status: "missing", ...NO_TOTALS };
  if (!opening || !offer) return { supplier, name, status: "final", ...NO_TOTALS };
  const bids = (state.bidInRound === round && state.bids.at(-1)) || null;
  const totals = roundTotals({ basket: basket.lines, maxLeadDays, opening, bids, offer });
  return { supplier, name, status: offer.status, ...totals, bidReason: bids && state.bidReason };
}

/** Finds the best award from the standing offers, and reports the round. */
export const compareOffers: Step = {
  name: "compare_offers",
  label: "Comparing the offers",
  isDue: (task) =>
    task.award?.maxLeadDays !== maxLeadDaysOf(task) || (task.bargainingOver && task.award.isEstimate),
  async run(task, { events }) {
    const { basket, round, seats, previousAward } = task;
    const request = awardRequest(task);
    const { maxLeadDays } = request;
    const mayEstimate = basket.lines.length > FEW_LINES && round < basket.rounds;
    const estimate =
      mayEstimate && previousAward?.maxLeadDays === maxLeadDays ? repriceAward(previousAward, request) : null;
    const award = estimate ?? (await awardBasket(request));

    const suppliers = seats.map((state) => standingOf(state, task, maxLeadDays));
    const report: RoundArtifact = { kind: "round", round, suppliers, bestLandedCost: award.landedCost };
    const restated = task.reportedRound === round ? `-restated-${task.version}` : "";
    events.push(artifact(`round-${round}${restated}`, report));
    task.award = { ...award, maxLeadDays, isEstimate: estimate !== null, purchases: null };
    task.previousAward = null;
    task.reportedRound = round;
  },
};
