import { isStanding } from "@/lib/domain/supplier-offer";
import type { Outcome, Seat, Sourcing, StepContext } from "../sourcing";
import { leaveNegotiations } from "./withdraw";

const MAX_RENEWALS = 10;

export function hasExpired({ missing, offers }: Seat, now: Date): boolean {
  const offer = offers.at(-1);
  return !missing && offer !== undefined && offer.status !== "withdrawn" && !isStanding(offer, now);
}

/** An offer can expire while the task waits. Its negotiation is then opened afresh, with the rounds that are left. */
export async function dropExpiredOffers(sourcing: Sourcing, { systems, now }: StepContext): Promise<Outcome> {
  const expired = sourcing.seats.filter((seat) => hasExpired(seat, now));
  await leaveNegotiations(systems, expired);

  const seats = sourcing.seats.map((seat) => {
    if (!expired.includes(seat)) return seat;
    if (seat.renewals >= MAX_RENEWALS) {
      return { ...seat, missing: `${seat.name}'s offers expire before they can be taken.` };
    }
    return { ...seat, renewals: seat.renewals + 1, offers: [], bids: [], bidInRound: null };
  });
  return { changes: { seats, award: null, bargainingOver: false } };
}
