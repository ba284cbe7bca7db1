import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { numeric, TableHead } from "@/components/ui/table";
import type { BuyerView } from "@/lib/contracts/offer";
import { type Conventions, formatDate, formatMoney, formatQuantity } from "@/lib/domain/format";
import { replacedNumber } from "@/lib/domain/options";
import {
  ABOUT_OPTIONS,
  discountOf,
  leadTime,
  makeOf,
  type OfferLine,
  TO_BE_CONFIRMED,
} from "@/lib/domain/wording";
import { OfferTotals } from "./offer-totals";

type LineProps = { line: OfferLine; seller: Conventions; isLeftOut: boolean; outcome: string | false };

function Line({ line, seller, isLeftOut, outcome }: LineProps) {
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
      <td className={clsx("max-sm:hidden", leadDays !== null && "whitespace-nowrap")}>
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
        {outcome && <p className="mt-0.5 text-xs">{outcome}</p>}
      </td>
    </tr>
  );
}

function LineTable({ label, children }: { label: string; children: ReactNode }) {
  return (
    <table aria-label={label} className="data-table not-last:border-b">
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
      <tbody className="align-top">{children}</tbody>
    </table>
  );
}

export function OfferLines({ view }: { view: BuyerView }) {
  const { lines, options, seller, order } = view;
  const ordered = new Set(order?.lineIds ?? lines.map(({ id }) => id));
  const picked = new Map(
    options.flatMap(({ id, optionFor, number }) => (ordered.has(id) ? [[optionFor, number]] : [])),
  );
  const replaced = replacedNumber(view);
  const outcomeOf = ({ id }: OfferLine) => (picked.has(id) ? `See ${picked.get(id)}` : "Not ordered");
  return (
    <div>
      <LineTable label="Lines">
        {lines.map((line) => (
          <Line
            key={line.id}
            line={line}
            seller={seller}
            isLeftOut={!ordered.has(line.id)}
            outcome={!ordered.has(line.id) && outcomeOf(line)}
          />
        ))}
      </LineTable>
      <div className="mt-4 ml-auto sm:w-80">
        <OfferTotals
          order={order}
          label={lines.every(({ id }) => ordered.has(id)) ? "Total" : "Quoted total"}
          seller={seller}
          totals={view}
        />
      </div>
      {options.length > 0 && (
        <section aria-labelledby="options" className="mt-8">
          <h2 id="options" className="font-medium">
            Options
          </h2>
          <p className="mb-2 text-muted">{ABOUT_OPTIONS}</p>
          <LineTable label="Options">
            {options.map((option) => (
              <Line
                key={option.id}
                line={{ ...option, remarks: [`In place of line ${replaced(option)}`, ...option.remarks] }}
                seller={seller}
                isLeftOut={order !== null && !ordered.has(option.id)}
                outcome={order !== null && (ordered.has(option.id) ? "Ordered" : "Not ordered")}
              />
            ))}
          </LineTable>
        </section>
      )}
    </div>
  );
}
