import { Fact, Facts } from "@/components/ui/facts";
import { formatRate } from "@/lib/domain/format";
import { taxRows } from "@/lib/domain/tax";
import { sharedDiscount } from "../editing/details-dialog";
import { useOpenEditor } from "../editing/editors";
import { useQuote, useQuoteFormat } from "../quote-context";

type DetailProps = { name: string; field: "freight" | "discountPercent"; value: string | null; add: string };

/** While the quote can be edited, it opens the details at its own field. */
function Detail({ name, field, value, add }: DetailProps) {
  const openEditor = useOpenEditor();
  return (
    <Fact name={name}>
      {openEditor ? (
        <button type="button" className="link" onClick={() => openEditor({ kind: "details", field })}>
          {value ?? add}
        </button>
      ) : (
        (value ?? "None")
      )}
    </Fact>
  );
}

export function Totals({ className }: { className?: string }) {
  const quote = useQuote();
  const { lines, subtotal, freight, total, orderTotal, orderTotalWithTax } = quote;
  const format = useQuoteFormat();
  const { money } = format;
  const sums = [{ name: "Total, tax excluded", amount: total }, ...taxRows(quote, format)];
  const strong = (amount: string) => <strong className="font-semibold">{money(amount)}</strong>;

  function discount() {
    const shared = sharedDiscount(quote);
    if (shared) return `${formatRate(shared, format)} on every line`;
    const { length } = lines.filter(({ discountPercent }) => discountPercent > 0);
    return length > 0 ? `On ${format.count(length, "line")}` : null;
  }

  return (
    <Facts className={className}>
      <Detail name="Discount" field="discountPercent" value={discount()} add="Add a discount" />
      <Fact name="Subtotal">{money(subtotal)}</Fact>
      <Detail name="Freight" field="freight" value={freight && money(freight)} add="Add freight" />
      {sums.map(({ name, amount }, index) => (
        <Fact key={name} name={name}>
          {index === sums.length - 1 ? strong(amount) : money(amount)}
        </Fact>
      ))}
      {orderTotal && orderTotal !== total && (
        <Fact
          name={
            quote.options.some(({ accepted }) => accepted) ? "Accepted, with options" : "Of which accepted"
          }
        >
          {strong(orderTotalWithTax ?? orderTotal)}
        </Fact>
      )}
    </Facts>
  );
}
