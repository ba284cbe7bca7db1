import type { NegotiationView } from "@/lib/contracts/quote";

export function negotiationProgress(
  { status, rounds, roundBudget, award, ownAgent }: NegotiationView,
  count: (value: number, noun: string) => string,
): string {
  const next = rounds.length;
  switch (status) {
    case "working":
      if (next === 0)
        return ownAgent ? "Collecting opening offers" : "The pricing agent is working on the basket";
      return next > roundBudget
        ? "Working out the award"
        : `Bargaining: ${next - 1} of ${count(roundBudget, "round")} done`;
    case "input_required":
      return "Paused until the pricing agent’s question is answered";
    case "cancelled":
      return "Stopped before an award";
    case "failed":
      return "The pricing agent could not finish";
    case "completed":
      if (!award?.purchases.length) return "No supplier could supply the shortfall";
      if (next === 0) return `Awarded to ${count(award.purchases.length, "supplier")}`;
      return `Awarded to ${count(award.purchases.length, "supplier")} ${next > 1 ? `after ${count(next - 1, "round")}` : "at opening prices"}`;
  }
}
