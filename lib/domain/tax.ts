import type { Tax } from "@/lib/contracts/values";
import { type Conventions, formatRate } from "./format";
import { Decimal, sumAmounts, toAmount, writtenPlaces } from "./money";

/** The one place where tax is worked out. It has the places that the total is written with. */
export function taxOn(total: string, taxPercent: number | null): Tax {
  if (taxPercent === null) return { taxPercent, tax: null, totalWithTax: null };
  const tax = toAmount(new Decimal(total).times(taxPercent).div(100), writtenPlaces(total));
  return { taxPercent, tax, totalWithTax: sumAmounts([total, tax]) };
}

/** What an order of these lines comes to. It bears the whole freight. */
export function orderTotals(
  lines: readonly { amount: string }[],
  { freight, taxPercent }: { freight: string | null; taxPercent: number | null },
) {
  const subtotal = sumAmounts(lines.map(({ amount }) => amount));
  const total = sumAmounts([subtotal, freight ?? 0]);
  return { subtotal, freight, total, ...taxOn(total, taxPercent) };
}

/** The rows that follow a total, on every screen and document. None without a tax rate. */
export function taxRows(
  { taxPercent, tax, totalWithTax }: Tax,
  conventions: Pick<Conventions, "locale">,
): { name: string; amount: string }[] {
  if (taxPercent === null || tax === null || totalWithTax === null) return [];
  return [
    { name: `Tax at ${formatRate(taxPercent, conventions)}`, amount: tax },
    { name: "Total with tax", amount: totalWithTax },
  ];
}
