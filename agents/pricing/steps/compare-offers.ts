import type { RoundArtifact } from "@/lib/contracts/pricing";
import { awardBasket } from "../award/award-basket";
import { roundTotals } from "../award/round-totals";
import { awardRequest, type Outcome, type Seat, type Sourcing, type StepContext } from "../sourcing";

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
  const award = await awardBasket(awardRequest(sourcing, context));
  return {
    changes: { award: { ...award, maxLeadDays, purchases: null }, reportedRound: round },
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
