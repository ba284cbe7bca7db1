import type { RoundArtifact } from "@/lib/contracts/pricing";
import { awardBasket, repriceAward } from "../award/award-basket";
import { roundTotals } from "../award/round-totals";
import { awardRequest, type Outcome, type Seat, type Sourcing, type StepContext } from "../sourcing";

/** Up to this many lines, solving takes so little that every round is solved. */
const FEW_LINES = 8;

const NO_TOTALS = { lineCount: 0, openingTotal: null, bidTotal: null, offerTotal: null };

function standingOf(
  seat: Seat,
  { basket, round }: Sourcing,
  maxLeadDays: number | null,
): RoundArtifact["suppliers"][number] {
  const { supplier, name, missing, offers } = seat;
  const [opening, offer] = [offers.at(0), offers.at(-1)];
  if (missing) return { supplier, name, status: "missing", ...NO_TOTALS };
  if (!opening || !offer) return { supplier, name, status: "final", ...NO_TOTALS };
  const bids = (seat.bidInRound === round && seat.bids.at(-1)) || null;
  const totals = roundTotals({ basket: basket.lines, maxLeadDays, opening, bids, offer });
  return { supplier, name, status: offer.status, ...totals };
}

/** Finds the best award from the standing offers, and reports the round. */
export async function compareOffers(sourcing: Sourcing, context: StepContext): Promise<Outcome> {
  const { round, reportedRound, step, seats } = sourcing;
  const { maxLeadDays } = context;
  const { basket, previousAward } = sourcing;
  const request = awardRequest(sourcing, context);
  const mayEstimate = basket.lines.length > FEW_LINES && round < basket.rounds;
  const estimate =
    mayEstimate && previousAward?.maxLeadDays === maxLeadDays ? repriceAward(previousAward, request) : null;
  const award = { ...(estimate ?? (await awardBasket(request))), isEstimate: estimate !== null };
  return {
    changes: { award: { ...award, maxLeadDays, purchases: null }, previousAward: null, reportedRound: round },
    artifact: {
      id: reportedRound === round ? `round-${round}-restated-${step}` : `round-${round}`,
      data: {
        kind: "round",
        round,
        suppliers: seats.map((seat) => standingOf(seat, sourcing, maxLeadDays)),
        bestLandedCost: award.landedCost,
      },
    },
  };
}
