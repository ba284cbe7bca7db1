import Link from "next/link";
import { StatusBadge } from "@/components/ui/status-badge";
import { numeric, TableHead } from "@/components/ui/table";
import { useFormat } from "@/components/ui/use-format";
import type { QuoteSummary } from "@/lib/contracts/quote";

function QuoteRow({ quote }: { quote: QuoteSummary }) {
  const { money, quantity, margin, date, instant } = useFormat(quote.currency);
  const { id, number, status, turn, customerName, reference, lineCount, total, updatedAt } = quote;
  const { marginPercent, needBy } = quote;
  const badge = <StatusBadge status={status} turn={turn} />;
  const customer = customerName ?? <span className="text-muted">Walk-in</span>;
  const referenceBelow = reference && <p className="mt-0.5 text-xs text-muted xl:hidden">{reference}</p>;
  const shownMargin = marginPercent && (
    <span className={marginPercent.startsWith("-") ? "text-danger" : undefined}>{margin(marginPercent)}</span>
  );
  return (
    <tr className="relative animate-arrive hover:bg-canvas">
      <th scope="row">
        {/* The link's box covers its row. */}
        <Link
          href={`/quotes/${id}`}
          prefetch={false}
          className="font-medium whitespace-nowrap tabular-nums after:absolute after:inset-0"
        >
          {number}
        </Link>
        <div className="mt-1 wrap-anywhere sm:hidden">
          {customer}
          {referenceBelow}
        </div>
        {needBy && <p className="mt-0.5 text-xs text-muted md:hidden">Need by {date(needBy)}</p>}
      </th>
      <td className="wrap-anywhere max-sm:hidden">
        {customer}
        {referenceBelow}
      </td>
      <td className="wrap-anywhere text-muted max-xl:hidden">{reference ?? "—"}</td>
      <td className="max-sm:hidden">{badge}</td>
      <td className="numeric text-muted max-md:hidden">{needBy ? date(needBy) : "—"}</td>
      <td className="numeric text-muted max-xl:hidden">{quantity(lineCount)}</td>
      <td className="numeric">
        <span className="font-medium">{money(total)}</span>
        {shownMargin && <p className="mt-0.5 text-xs text-muted md:hidden">{shownMargin} margin</p>}
        <p className="mt-1 sm:hidden">{badge}</p>
      </td>
      <td className="numeric text-muted max-md:hidden">{shownMargin ?? "—"}</td>
      <td className="numeric text-muted max-lg:hidden">{instant(updatedAt)}</td>
    </tr>
  );
}

export function QuoteTable({ quotes }: { quotes: QuoteSummary[] }) {
  return (
    <table aria-label="Quotes" className="data-table">
      <TableHead
        columns={[
          ["Quote", "sm:w-24"],
          ["Customer", "max-sm:hidden"],
          ["Reference", "max-xl:hidden"],
          ["Status", "w-36 max-sm:hidden"],
          numeric("Need by", "w-28 max-md:hidden"),
          numeric("Lines", "w-16 max-xl:hidden"),
          numeric("Total", "w-32"),
          numeric("Margin", "w-20 max-md:hidden"),
          numeric("Updated", "w-48 max-lg:hidden"),
        ]}
      />
      <tbody className="max-sm:align-top">
        {quotes.map((quote) => (
          <QuoteRow key={quote.id} quote={quote} />
        ))}
      </tbody>
    </table>
  );
}
