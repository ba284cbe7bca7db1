import type { Purchase } from "@/lib/contracts/pricing";
import { summariseAward } from "../award/summary";
import {
  type Award,
  awardRequest,
  offersOf,
  type Outcome,
  type Sourcing,
  type StepContext,
} from "../sourcing";
import { leaveNegotiations } from "./withdraw";

/** Withdraws from those who won nothing, and completes the task. */
export async function announceAward(
  sourcing: Sourcing,
  award: Award & { purchases: Purchase[] },
  context: StepContext,
): Promise<Outcome> {
  const { purchases } = award;
  // An outage can outlast a firm offer. Once only, since a client may ask for one that lasts an instant.
  if (!sourcing.firmOffersRetaken && purchases.some(({ expiresAt }) => new Date(expiresAt) <= context.now)) {
    return { changes: { award: { ...award, purchases: null }, firmOffersRetaken: true } };
  }

  const others = sourcing.seats.filter(
    (seat) => !purchases.some(({ supplier }) => supplier === seat.supplier),
  );
  const [summary] = await Promise.all([
    summariseAward(awardRequest(sourcing, context), award, offersOf(sourcing, 0)),
    leaveNegotiations(context.systems, others),
  ]);
  const missing = sourcing.seats.flatMap(({ supplier, name, missing: reason }) =>
    reason ? [{ supplier, name, reason }] : [],
  );
  return {
    changes: {},
    artifact: { id: "award", data: { kind: "award", purchases, missing, ...summary } },
    status: {
      state: "COMPLETED",
      text: [summary.explanation, ...missing.map(({ reason }) => reason)].join(" "),
    },
  };
}
