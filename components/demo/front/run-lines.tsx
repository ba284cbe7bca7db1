import { useQuote, useQuoteFormat } from "@/components/quote/quote-context";
import type { Format } from "@/components/ui/use-format";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { choicesIn } from "@/lib/domain/options";
import { addQuantities } from "@/lib/domain/units";

const LINES_SHOWN = 6;

function supplyOf(line: QuoteLine, { quantity }: Format): string {
  const { progress, held, fills, short, backordered } = line;
  if (progress === "question") return "Waits for your answer";
  if (progress === "no_bid") return "No bid";
  if (line.optionFor && line.quantity) return `An option of ${quantity(line.quantity)}, not in the total`;
  const fromStock = addQuantities(held.map((allocation) => allocation.quantity));
  return [
    fromStock > 0 && `${quantity(fromStock)} held`,
    ...fills.map((fill) => `${quantity(fill.quantity)} from ${fill.name}`),
    backordered > 0 && `${quantity(backordered)} on backorder`,
    short > 0 && fills.length === 0 && backordered === 0 && `${quantity(short)} short`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function RunLines() {
  const lines = choicesIn(useQuote()).flat();
  const format = useQuoteFormat();
  return (
    <ul aria-label="Lines" className="flex flex-col divide-y text-[0.8125rem]/5">
      {lines.slice(0, LINES_SHOWN).map((line) => (
        <li
          key={line.id}
          className="grid max-h-17 grow basis-12 animate-arrive grid-cols-[1fr_auto] content-center gap-x-3"
        >
          <span className="truncate font-medium">{line.name ?? line.source}</span>
          <span className="numeric">{line.amount ? format.money(line.amount) : "—"}</span>
          <span className="col-span-2 h-4 truncate text-xs text-muted">{supplyOf(line, format)}</span>
        </li>
      ))}
      {lines.length > LINES_SHOWN && (
        <li className="py-2.5 text-muted">And {format.count(lines.length - LINES_SHOWN, "more line")}</li>
      )}
    </ul>
  );
}
