import { clsx } from "clsx";
import { Badge } from "@/components/ui/badge";
import { numeric, TableHead } from "@/components/ui/table";
import type { BuyerView } from "@/lib/contracts/offer";
import { type Conventions, formatDate, formatMoney, formatQuantity } from "@/lib/domain/format";
import { discountOf, leadTime, makeOf, type OfferLine, TO_BE_CONFIRMED } from "@/lib/domain/wording";
import { OfferTotals } from "./offer-totals";

type LineProps = { line: OfferLine; seller: Conventions; isLeftOut: boolean };

function Line({ line, seller, isLeftOut }: LineProps) {
  const { sku, customerPartNumber, substituteFor, leadDays, promisedDate } = line;
  const quantity = `${formatQuantity(line.quantity, seller)} ${line.unit}`;
  const unitPrice = formatMoney(line.unitPrice, seller);
  const discount = discountOf(line, seller);
  const lead = leadDays === null ? TO_BE_CONFIRMED : leadTime(leadDays);

  return (
    <tr className={clsx(isLeftOut && "text-muted")}>
      <td className="pr-0 pl-0 text-muted tabular-nums">
        <div className="w-max max-w-16 wrap-anywhere">{line.number}</div>
      </td>
      <td className="space-y-0.5 wrap-anywhere">
        <p className="font-medium">{line.description}</p>
        <p className="flex flex-wrap gap-x-3 text-xs text-muted">
          {sku && <span>{sku}</span>} <span className="empty:hidden">{makeOf(line)}</span>{" "}
          {customerPartNumber && <span>Your part {customerPartNumber}</span>}
        </p>
        {substituteFor !== null && (
          <p className="text-xs text-muted">
            <Badge tone="warning">Substitute</Badge> for {substituteFor}
          </p>
        )}
        <p className="text-xs whitespace-pre-line text-muted">{line.remarks.join("\n")}</p>
        <p className="w-0 min-w-full text-xs wrap-normal sm:hidden">
          {quantity} × {unitPrice}
          <span className="block text-muted">{discount}</span>
          <span className="block text-muted">Lead time: {lead}</span>
        </p>
      </td>
      <td className="whitespace-nowrap max-sm:hidden">
        {lead}
        {promisedDate && <p className="mt-0.5 text-xs text-muted">{formatDate(promisedDate, seller)}</p>}
      </td>
      <td className="numeric max-sm:hidden">{quantity}</td>
      <td className="numeric max-sm:hidden">
        {unitPrice}
        {discount && <p className="mt-0.5 text-xs text-muted">{discount}</p>}
      </td>
      <td className="pr-0 numeric max-sm:pl-0">
        <p className={clsx("font-medium", isLeftOut && "line-through")}>{formatMoney(line.amount, seller)}</p>
        {isLeftOut && <p className="mt-0.5 text-xs">Not ordered</p>}
      </td>
    </tr>
  );
}

export function OfferLines({ view }: { view: BuyerView }) {
  const { lines, seller, order } = view;
  const ordered = new Set(order?.lineIds ?? lines.map(({ id }) => id));
  return (
    <div>
      <table aria-label="Lines" className="data-table border-b">
        <TableHead
          columns={[
            ["Line", "w-0 px-0"],
            "Item",
            ["Lead time", "max-sm:hidden"],
            numeric("Quantity", "max-sm:hidden"),
            numeric("Unit price", "max-sm:hidden"),
            numeric("Amount", "pr-0"),
          ]}
        />
        <tbody className="align-top">
          {lines.map((line) => (
            <Line key={line.id} line={line} seller={seller} isLeftOut={!ordered.has(line.id)} />
          ))}
        </tbody>
      </table>
      <div className="mt-4 ml-auto sm:w-80">
        <OfferTotals
          order={order}
          label={ordered.size < lines.length ? "Quoted total" : "Total"}
          seller={seller}
          totals={view}
        />
      </div>
    </div>
  );
}
