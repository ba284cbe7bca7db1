import { useState } from "react";
import { Badge } from "@/components/ui/badge";
import type { OutlineLine, QuoteOutline } from "@/lib/contracts/quote-outline";
import { formatMoney, formatQuantity } from "@/lib/domain/format";
import { choicesIn } from "@/lib/domain/options";
import { taxRows } from "@/lib/domain/tax";
import { makeOf } from "@/lib/domain/wording";

const SHOWN_AT_FIRST = 6;

function Line({ line, quote }: { line: OutlineLine; quote: QuoteOutline }) {
  const { number, name, source, sku, quantity, unit, unitPrice, amount, progress, remarks } = line;
  const terms = [
    quantity && `${formatQuantity(quantity, quote)} ${unit ?? ""}`,
    unitPrice && `at ${formatMoney(unitPrice, quote)}`,
  ].filter(Boolean);
  return (
    <li className="flex items-baseline gap-3 px-4 py-2">
      <span className="min-w-4 text-xs text-muted tabular-nums">{number}</span>
      <div className="min-w-0 grow wrap-anywhere">
        <p>{name ?? `“${source}”`}</p>
        <p className="flex flex-wrap gap-x-3 text-xs text-muted">
          <span className="tabular-nums empty:hidden">{terms.join(" ")}</span>
          {sku && <span className="font-mono">{sku}</span>}
          <span className="empty:hidden">{makeOf(line)}</span>
        </p>
        {remarks.length > 0 && <p className="text-xs text-muted">{remarks.join(" ")}</p>}
      </div>
      {line.optionFor && <Badge>Option</Badge>}
      {progress === "question" && <Badge tone="accent">Question</Badge>}
      {progress === "no_bid" && <Badge>No bid</Badge>}
      {amount && (
        <span className={line.optionFor ? "numeric text-muted" : "numeric"}>
          {formatMoney(amount, quote)}
        </span>
      )}
    </li>
  );
}

export function CardLines({ quote }: { quote: QuoteOutline }) {
  const [showsAll, setShowsAll] = useState(false);
  const { lines, lineCount, freight } = quote;
  const shown = showsAll || lines.length <= SHOWN_AT_FIRST + 1 ? lines : lines.slice(0, SHOWN_AT_FIRST);
  const charges = [...(freight ? [{ name: "Freight", amount: freight }] : []), ...taxRows(quote, quote)];
  if (lineCount === 0) return null;
  return (
    <section aria-label="Lines" className="divide-y">
      <ul className="divide-y empty:hidden">
        {choicesIn({ lines: shown, options: quote.options })
          .flat()
          .map((line) => (
            <Line key={line.id} line={line} quote={quote} />
          ))}
      </ul>
      {shown.length < lineCount && (
        <p className="px-4 py-2 text-xs text-muted">
          {shown.length} of {formatQuantity(lineCount, quote)} lines.{" "}
          {shown.length < lines.length ? (
            <button type="button" onClick={() => setShowsAll(true)} className="font-medium text-ink link">
              Show more
            </button>
          ) : (
            "The rest are on the quote’s page."
          )}
        </p>
      )}
      {charges.map(({ name, amount }) => (
        <p key={name} className="flex justify-between px-4 py-2">
          <span className="text-muted">{name}</span>
          <span className="numeric">{formatMoney(amount, quote)}</span>
        </p>
      ))}
    </section>
  );
}
