import { Fact, Facts } from "@/components/ui/facts";
import type { BuyerView } from "@/lib/contracts/offer";
import { formatMoney } from "@/lib/domain/format";
import { type orderTotals, taxRows } from "@/lib/domain/tax";

type OfferTotalsProps = {
  label: string;
  seller: BuyerView["seller"];
  totals: ReturnType<typeof orderTotals>;
  order?: BuyerView["order"];
};

export function OfferTotals({ label, seller, totals, order }: OfferTotalsProps) {
  const { subtotal, freight, total } = totals;
  const sums = [{ name: `${label}, tax excluded`, amount: total }, ...taxRows(totals, seller)];
  const strong = (amount: string) => (
    <strong className="text-base font-semibold">{formatMoney(amount, seller)}</strong>
  );
  return (
    <Facts>
      <Fact name="Subtotal">{formatMoney(subtotal, seller)}</Fact>
      {freight !== null && <Fact name="Freight">{formatMoney(freight, seller)}</Fact>}
      {sums.map(({ name, amount }, index) => (
        <Fact key={name} name={name}>
          {index === sums.length - 1 ? strong(amount) : formatMoney(amount, seller)}
        </Fact>
      ))}
      {order && order.total !== total && (
        <Fact name={Number(order.total) > Number(total) ? "You ordered" : "Of which you ordered"}>
          {strong(order.totalWithTax ?? order.total)}
        </Fact>
      )}
    </Facts>
  );
}
