import type { Credit } from "@/lib/contracts/customer";
import type { ApprovalReason } from "@/lib/contracts/quote";
import { DEFAULT_THRESHOLDS, type Thresholds } from "@/lib/contracts/workspace";
import { creditBlocks } from "./credit";
import { Decimal, percentBelow, shownMargin, sum } from "./money";

/** How many more points a margin that was allowed in spite of the rule may lose before the order. */
const MARGIN_SLIP_POINTS = 1;

/** `listAmount` is what the ERP would charge. A null `cost` is unknown. */
export type ApprovalLine = { number: string; amount: string; listAmount: string | null; cost: string | null };
type Facts = {
  lines: readonly ApprovalLine[];
  /** Until one is picked, only the rules about a single line judge them. */
  options?: readonly ApprovalLine[];
  total: string;
  /** What the customer would owe, where there is a tax rate. */
  totalWithTax?: string | null;
  currency: string;
  credit: Credit | null;
};

export function marginPercent(lines: readonly Pick<ApprovalLine, "amount" | "cost">[]): Decimal | null {
  const costs = lines.flatMap(({ cost }) => cost ?? []);
  return costs.length < lines.length
    ? null
    : percentBelow(sum(lines.map(({ amount }) => amount)), sum(costs));
}

function naming(lines: readonly ApprovalLine[]): string {
  const numbers = lines.slice(0, 5).map(({ number }) => number);
  return `line${lines.length > 1 ? "s" : ""} ${numbers.join(", ")}${lines.length > 5 ? " and more" : ""}`;
}

function marginRule(
  lines: readonly ApprovalLine[],
  { minMarginPercent }: Thresholds,
  options: readonly ApprovalLine[] = [],
): string | null {
  const unknown = lines.filter(({ cost }) => cost === null);
  if (unknown.length > 0) return `Margin is unknown: there is no cost for ${naming(unknown)}.`;
  const margin = marginPercent(lines);
  if (margin?.lt(minMarginPercent)) {
    return `Margin is ${shownMargin(margin)}%, under the ${minMarginPercent}% floor.`;
  }
  const atALoss = [...lines, ...options].filter(
    ({ amount, cost }) => cost !== null && new Decimal(amount).lt(cost),
  );
  return atALoss.length > 0 ? `The price is below cost on ${naming(atALoss)}.` : null;
}

const amountOf = (lines: readonly ApprovalLine[]) => sum(lines.map(({ amount }) => amount));
const lossOn = (lines: readonly ApprovalLine[]) =>
  sum(lines.map(({ amount, cost }) => Decimal.max(0, new Decimal(cost ?? 0).minus(amount))));
const knownMargin = (lines: readonly ApprovalLine[]) =>
  marginPercent(lines.filter(({ cost }) => cost !== null));

/**
 * Whether a manager who approved some lines has thereby approved `now`: the same lines at today's costs, or some of
 * them. Prices cannot have changed, so only the margin can be worse.
 */
export function isCoveredBy(
  approved: readonly ApprovalLine[],
  now: readonly ApprovalLine[],
  thresholds = DEFAULT_THRESHOLDS,
): boolean {
  const byNumber = new Map(approved.map((line) => [line.number, line]));
  const asApproved = now.flatMap(({ number }) => byNumber.get(number) ?? []);
  const isNewlyUnknown = now.some(({ cost }, index) => cost === null && asApproved[index]?.cost !== null);
  if (asApproved.length < now.length || isNewlyUnknown) return false;

  const slipPoints =
    now.length === approved.length && marginRule(approved, thresholds) ? MARGIN_SLIP_POINTS : 0;
  const floor = Decimal.min(
    thresholds.minMarginPercent,
    knownMargin(approved)?.minus(slipPoints) ?? Infinity,
  );
  const allowedLoss = lossOn(asApproved).plus(amountOf(now).times(slipPoints).div(100));
  return !knownMargin(now)?.lt(floor) && lossOn(now).lte(allowedLoss);
}

function discountRule(lines: readonly ApprovalLine[], { maxDiscountPercent }: Thresholds): string | null {
  const ceiling = new Decimal(maxDiscountPercent).toDP(1);
  const deep = lines.filter(
    // To one place, so that rounding an amount to the cent does not tip a discount at the ceiling over it.
    ({ amount, listAmount }) => listAmount && percentBelow(listAmount, amount)?.toDP(1).gt(ceiling),
  );
  return deep.length > 0 ? `The discount is over ${maxDiscountPercent}% on ${naming(deep)}.` : null;
}

/** Why a manager must approve. None means that the rep may send. */
export function approvalReasons(
  { lines, options = [], total, totalWithTax, currency, credit }: Facts,
  thresholds = DEFAULT_THRESHOLDS,
): ApprovalReason[] {
  const { maxTotal } = thresholds;
  const owed = totalWithTax ?? total;
  const findings = [
    ["margin", marginRule(lines, thresholds, options)],
    ["discount", discountRule([...lines, ...options], thresholds)],
    [
      "total",
      new Decimal(total).gt(maxTotal) &&
        `The total is over ${Number(maxTotal).toLocaleString("en")} ${currency}.`,
    ],
    ["credit", credit && creditBlocks(credit, owed) && "The customer's credit would block this order."],
  ] as const;
  return findings.flatMap(([rule, message]) => (message ? [{ rule, message }] : []));
}
