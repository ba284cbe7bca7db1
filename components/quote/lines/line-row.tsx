import { clsx } from "clsx";
import { Pencil } from "lucide-react";
import { memo, type ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { Skeleton } from "@/components/ui/states";
import type { Format } from "@/components/ui/use-format";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { formatRate } from "@/lib/domain/format";
import { useOpenEditor } from "../editing/editors";
import { grossPriceOf } from "./columns";
import { EditableCell } from "./editable-cell";
import { ItemCell } from "./item-cell";
import { PricePopover } from "./price-popover";
import { type Phase, SupplyCell } from "./supply-cell";

/** In a narrow panel a row becomes a small grid, and each figure carries its own heading. */
const NARROW_ROW =
  "@max-4xl:relative @max-4xl:grid @max-4xl:grid-cols-[6fr_5fr_4fr_6fr_4fr] @max-4xl:gap-x-4 @max-4xl:gap-y-2 @max-4xl:px-4 @max-4xl:py-3 @max-4xl:first:border-t-0 @max-4xl:*:p-0 @max-lg:flex @max-lg:flex-wrap @max-lg:*:[.col-span-full]:basis-full";

function FigureCell({ name, children }: { name: string; children: ReactNode }) {
  return (
    <td className="grow basis-1/4 numeric @max-4xl:nth-4:text-left @max-lg:nth-7:text-left">
      <span aria-hidden className="mb-1 block text-xs text-muted @4xl:hidden">
        {name}
      </span>
      {children}
    </td>
  );
}

const CAPTION = "mt-1 block text-xs text-muted";

type LineRowProps = { line: QuoteLine; phase: Phase; format: Format };

/** It takes nothing else from the quote, so that a change to one line renders one row. */
export const LineRow = memo(function LineRow({ line, phase, format }: LineRowProps) {
  const openEditor = useOpenEditor();
  const edit = () => openEditor?.({ kind: "line", line });
  const pending = phase === "working" && !["question", "done", "no_bid"].includes(line.progress);
  const costIsUnknown = line.progress === "done" && line.cost === null && line.accepted !== false;
  const absent = pending ? <Skeleton className="h-3 w-12" /> : <span className="text-muted">—</span>;
  const grossPrice = line.progress === "no_bid" ? null : grossPriceOf(line);

  return (
    <tr className={clsx("group align-top", line.optionFor && !line.accepted && "bg-canvas", NARROW_ROW)}>
      <td className="pr-0 whitespace-nowrap text-muted tabular-nums @max-4xl:hidden">{line.number}</td>
      <td className="col-span-full @max-4xl:mr-8">
        <div className="flex gap-2">
          <span className="max-w-16 shrink-0 wrap-anywhere text-muted tabular-nums @4xl:hidden">
            <span className="sr-only">Line </span>
            {line.number}
          </span>
          <ItemCell line={line} />
        </div>
      </td>
      <td className="col-span-full">
        <SupplyCell line={line} phase={phase} format={format} />
      </td>
      <FigureCell name="Quantity">
        <EditableCell line={line} column="quantity">
          {line.quantity === null ? (
            absent
          ) : (
            <>
              {format.quantity(line.quantity)} <span className="text-xs text-muted">{line.unit}</span>
            </>
          )}
        </EditableCell>
        {line.promisedDate && (
          <span title="Promised date" className={CAPTION}>
            by {format.date(line.promisedDate)}
          </span>
        )}
      </FigureCell>
      <FigureCell name="Unit price">
        <EditableCell line={line} column="unitPrice">
          {grossPrice ? format.money(grossPrice) : absent}
        </EditableCell>
        {line.repPrice !== null && line.listPrice && <span className={CAPTION}>Rep’s price</span>}
      </FigureCell>
      <FigureCell name="Discount">
        <EditableCell line={line} column="discount">
          {line.discountPercent > 0 ? (
            formatRate(line.discountPercent, format)
          ) : (
            <span className="text-muted">—</span>
          )}
        </EditableCell>
        {line.discountPercent > 0 && line.unitPrice && (
          <span className={CAPTION}>{format.money(line.unitPrice)} net</span>
        )}
      </FigureCell>
      <FigureCell name="Amount">
        {line.amount && line.unitPrice ? (
          <PricePopover line={line} unitPrice={line.unitPrice} amount={line.amount} format={format} />
        ) : (
          absent
        )}
      </FigureCell>
      <FigureCell name="Margin">
        {line.marginPercent ? (
          <span className={line.marginPercent.startsWith("-") ? "text-danger" : "text-muted"}>
            {format.margin(line.marginPercent)}
          </span>
        ) : costIsUnknown ? (
          <span className="text-muted">Unknown</span>
        ) : (
          absent
        )}
      </FigureCell>
      <td className="top-1.5 right-2 py-1 pr-2 pl-0 @max-4xl:absolute">
        {openEditor && <IconButton icon={Pencil} label={`Edit line ${line.number}`} onClick={edit} />}
      </td>
    </tr>
  );
});
