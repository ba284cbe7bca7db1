import { z } from "zod";
import { Basket, PricingQuestion, Purchase } from "@/lib/contracts/pricing";
import { Bid, SupplierOffer, Wanted } from "@/lib/contracts/supplier";
import { Money } from "@/lib/contracts/values";
import { dateIn, daysBetween } from "@/lib/domain/calendar";
import type { Task } from "@/lib/platform/a2a/agent";
import type { Step as AnyStep } from "@/lib/platform/runs/run";
import type { StepContext } from "@/lib/systems/step-context";
import type { AwardRequest, NamedOffer } from "./award/award-basket";

const Lines = z.array(Wanted);

/** One invited supplier. */
const SupplierState = z.object({
  supplier: z.string(),
  name: z.string(),
  /** Why it is no longer called. */
  missing: z.string().nullable(),
  /** The lines of the basket that it carries. Null until it has been asked. */
  carried: Lines.nullable(),
  /** How often its offer expired, and the negotiation had to be opened afresh. */
  renewals: z.int(),
  /** `offers[0]` is the opening offer, and `offers[n]` answers `bids[n - 1]`. */
  offers: z.array(SupplierOffer),
  bids: z.array(z.array(Bid)),
  /** The task's round in which it last had a bid. */
  bidInRound: z.int().nullable(),
  /** Why the strategy made that bid. */
  bidReason: z.string().nullable().default(null),
});
export type SupplierState = z.infer<typeof SupplierState>;

/** The best award from the standing offers, for delivery within `maxLeadDays`. */
const Award = z.object({
  maxLeadDays: z.int().nullable(),
  orders: z.array(Purchase.omit({ offer: true, expiresAt: true })),
  unsupplied: Lines,
  landedCost: Money,
  gapPercent: z.number(),
  /** An earlier round's orders at the latest prices. Good enough to report, but not to buy. */
  isEstimate: z.boolean(),
  /** The orders, once every winner has made its offer firm. */
  purchases: z.array(Purchase).nullable(),
});
export type Award = z.infer<typeof Award>;

/** All that the agent knows of one task. */
export const Sourcing = z.object({
  basket: Basket,
  /** The invited suppliers. */
  seats: z.array(SupplierState),
  /** The workspace's, in which days are counted. */
  timeZone: z.string().default("UTC"),
  round: z.int(),
  /** The last round that has an artifact. */
  reportedRound: z.int().nullable(),
  bargainingOver: z.boolean(),
  question: PricingQuestion.nullable(),
  /** The client chose to go without what would come late. */
  inTimeOnly: z.boolean(),
  /** Null whenever the offers have changed. */
  award: Award.nullable(),
  /** The award that the last round of bids made stale. */
  previousAward: Award.nullable().default(null),
  firmOffersRetaken: z.boolean(),
});
export type Sourcing = z.infer<typeof Sourcing>;

export type PricingTask = Task<Sourcing>;
export type Step = AnyStep<PricingTask, StepContext>;

/** The days from today to the need-by date. */
export function maxLeadDaysOf({ basket: { needBy }, timeZone }: Sourcing): number | null {
  return needBy ? daysBetween(dateIn(timeZone), needBy) : null;
}

/** The first (0) or the latest (-1) offer of each supplier that still answers. */
export function offersOf({ seats }: Sourcing, position: 0 | -1): NamedOffer[] {
  return seats.flatMap(({ supplier, name, missing, offers }) => {
    const offer = offers.at(position);
    return offer && !missing ? [{ supplier, name, offer }] : [];
  });
}

export function awardRequest(sourcing: Sourcing): AwardRequest {
  const maxLeadDays = maxLeadDaysOf(sourcing);
  return { basket: sourcing.basket.lines, offers: offersOf(sourcing, -1), maxLeadDays, now: new Date() };
}
