import { clsx } from "clsx";
import { sumAmounts } from "@/lib/domain/money";
import { useQuote, useQuoteFormat } from "../quote-context";

type FigureProps = {
  name: string;
  value: string | null;
  absent?: string;
  caption: string;
  className?: string;
};

function Figure({ name, value, absent = "—", caption, className }: FigureProps) {
  return (
    <div className={clsx("grow basis-24", className)}>
      <dt className="text-xs font-medium text-muted">{name}</dt>
      <dd
        className={clsx(
          "mt-1 text-2xl tracking-tight tabular-nums sm:text-[1.75rem]/9",
          value === null ? "font-light text-muted" : "font-semibold",
        )}
      >
        {value ?? absent}
      </dd>
      <dd className="mt-0.5 text-xs text-muted">{caption}</dd>
    </div>
  );
}

export function Figures() {
  const {
    lines,
    options,
    total,
    totalWithTax,
    orderTotal,
    orderTotalWithTax,
    marginPercent,
    savings,
    negotiations,
  } = useQuote();
  const format = useQuoteFormat();
  const quoted = lines.filter(({ progress }) => progress !== "no_bid");
  const priced = quoted.filter(({ amount }) => amount !== null);
  const costless = priced.filter(({ cost, progress }) => cost === null && progress === "done").length;

  function totalCaption() {
    if (priced.length < quoted.length)
      return `${format.quantity(priced.length)} of ${format.count(quoted.length, "line")} priced`;
    if (orderTotal && orderTotal !== total)
      return `${options.some(({ accepted }) => accepted) ? "In place of" : "Of"} ${format.money(total)} quoted`;
    const withTax = orderTotalWithTax ?? totalWithTax;
    return withTax && priced.length > 0 ? `${format.money(withTax)} with tax` : "Tax excluded";
  }

  return (
    <dl className="flex flex-wrap content-center gap-x-6 gap-y-4 p-4 sm:px-5">
      <Figure
        name={orderTotal ? "Order total" : "Total"}
        value={priced.length > 0 ? format.money(orderTotal ?? total) : null}
        caption={totalCaption()}
        className="max-sm:basis-full sm:min-w-max"
      />
      <Figure
        name="Margin"
        value={marginPercent && format.margin(marginPercent)}
        absent={costless > 0 ? "Unknown" : undefined}
        caption={
          marginPercent === null && costless > 0
            ? `No cost for ${format.count(costless, "line")}`
            : "On landed cost"
        }
        className="sm:min-w-max"
      />
      <Figure
        name={negotiations.every(({ simulated }) => simulated) ? "Simulated savings" : "Savings"}
        value={savings && format.money(sumAmounts([savings.bargaining, savings.splitting]))}
        caption={
          savings && Number(savings.splitting) !== 0
            ? `${format.money(savings.bargaining)} bargaining, ${format.money(savings.splitting)} splitting`
            : "From bargaining with suppliers"
        }
      />
    </dl>
  );
}
