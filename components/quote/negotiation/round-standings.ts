import type { RoundArtifact } from "@/lib/contracts/pricing";
import type { NegotiationView } from "@/lib/contracts/quote";
import { type Decimal, percentBelow } from "@/lib/domain/money";

export type Standing = RoundArtifact["suppliers"][number];

export const ENDINGS: Record<Standing["status"], { label: string; colour: string } | null> = {
  open: null,
  final: { label: "Final offer", colour: "text-ink" },
  agreed: { label: "Agreed", colour: "text-positive" },
  withdrawn: { label: "Walked away", colour: "text-danger" },
  missing: { label: "No answer", colour: "text-warning" },
};

export function standingIn({ rounds }: NegotiationView, round: number, slug: string): Standing | undefined {
  return rounds.find((other) => other.round === round)?.suppliers.find(({ supplier }) => supplier === slug);
}

/** Suppliers offer different goods, so only their distance from their own opening offers compares. */
export function percentOff(
  { openingTotal }: Pick<Standing, "openingTotal">,
  total: string | null,
): Decimal | null {
  return openingTotal === null || total === null ? null : percentBelow(openingTotal, total);
}

/** The rounds to draw, from 0. Those still to come keep their place, so that nothing moves as they fill. */
export function roundNumbers({ status, rounds, roundBudget }: NegotiationView): number[] {
  const last = Math.max(status === "working" ? roundBudget : 0, ...rounds.map(({ round }) => round));
  return Array.from({ length: last + 1 }, (_, round) => round);
}
