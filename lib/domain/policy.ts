import type { Policy } from "@/lib/contracts/workspace";
import { type Conventions, formatMoney, formatRate } from "./format";

export const POLICY_LABELS = {
  taxPercent: "Tax rate",
  minMarginPercent: "Lowest margin",
  maxDiscountPercent: "Highest discount",
  maxTotal: "Highest total",
};

/** Each difference, as in "Tax rate: none → 13%". */
export function describePolicyChange(before: Policy, after: Policy, conventions: Conventions): string[] {
  const shown = ({ taxPercent, approval }: Policy) => ({
    [POLICY_LABELS.taxPercent]: taxPercent === null ? "none" : formatRate(taxPercent, conventions),
    [POLICY_LABELS.minMarginPercent]: formatRate(approval.minMarginPercent, conventions),
    [POLICY_LABELS.maxDiscountPercent]: formatRate(approval.maxDiscountPercent, conventions),
    [POLICY_LABELS.maxTotal]: formatMoney(approval.maxTotal, conventions),
  });
  const was = shown(before);
  return Object.entries(shown(after)).flatMap(([label, now]) =>
    was[label] === now ? [] : `${label}: ${was[label]} → ${now}`,
  );
}
