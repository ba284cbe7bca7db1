import { toAmount } from "@/lib/domain/money";
import { type Random, seededRandom } from "../random";

export const TEMPERAMENTS = ["holds_out", "concedes_early", "mirrors", "never_moves", "walks_away"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

/** Gives the three default suppliers three temperaments that all move. */
export const SITE_SEED = "site-3428";

/** What a supplier keeps to itself. No tool returns it. */
export type SupplierProfile = {
  seed: string;
  slug: string;
  temperament: Temperament;
  /** How far its floors lie under its list prices, as a fraction, before each item's own two points. */
  room: number;
  /** The round in which it makes its last offer. */
  patience: number;
  volumeFrom: string;
  freight: string;
  freeFreightFrom: string;
  shortestLeadDays: number;
};

/** As likely to fall between 1 and 10 as between 10 and 100. */
export function spreadBetween(random: Random, low: number, high: number): number {
  return Math.exp(random.between(Math.log(low), Math.log(high)));
}

export function supplierProfile(seed: string, slug: string): SupplierProfile {
  const random = seededRandom("supplier", seed, slug);
  return {
    seed,
    slug,
    temperament: random.pick(TEMPERAMENTS),
    room: random.between(0.04, 0.18),
    patience: random.integer(3, 8),
    volumeFrom: toAmount(Math.round(spreadBetween(random, 15, 150)) * 100),
    freight: toAmount(random.integer(5, 19) * 5),
    freeFreightFrom: toAmount(random.integer(2, 12) * 250),
    shortestLeadDays: random.integer(2, 7),
  };
}

/** Above 1 a supplier saves its concessions for the end; below 1 it spends them at the start. */
const CURVE: Record<Temperament, number> = {
  holds_out: 3,
  concedes_early: 0.4,
  mirrors: 1,
  never_moves: 1,
  walks_away: 1,
};

/** The share of the way to its floor that a supplier will have gone, at most, after a round. */
export function pace({ seed, slug, temperament, patience }: SupplierProfile, round: number): number {
  if (round >= patience) return 1;
  const noise = seededRandom("pace", seed, slug, round).between(-0.25, 0.25);
  return ((round + noise) / patience) ** CURVE[temperament];
}
