import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox, TextField } from "@/components/ui/field";
import { Pager, usePage } from "@/components/ui/pager";
import { formatMoney, formatQuantity } from "@/lib/domain/format";
import { orderTotals } from "@/lib/domain/tax";
import { AnswerDialog, type AnswerProps } from "./answer-dialog";
import { OfferTotals } from "./offer-totals";

export function AcceptDialog({ view, ...dialog }: AnswerProps) {
  const { number, lines, seller } = view;
  const [poNumber, setPoNumber] = useState("");
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const page = usePage(lines);
  const chosen = lines.filter(({ id }) => !leftOut.includes(id));
  const totals = orderTotals(chosen, view);
  const isEmpty = chosen.length === 0;
  const hasAll = leftOut.length === 0;

  return (
    <AnswerDialog
      {...dialog}
      title={`Accept quote ${number}`}
      description={`This places an order with ${seller.companyName} for the lines that you keep ticked.`}
      answer="accept"
      body={{ poNumber, lineIds: chosen.map(({ id }) => id) }}
      submit={{
        variant: "accent",
        disabled: isEmpty,
        children: isEmpty
          ? "Choose a line"
          : `Order for ${formatMoney(totals.totalWithTax ?? totals.total, seller)}`,
      }}
    >
      <TextField
        label="PO number"
        hint="Optional. It goes on the order."
        maxLength={100}
        value={poNumber}
        onChange={(event) => setPoNumber(event.target.value)}
      />
      <div role="group" aria-label="Lines to order">
        <div className="flex min-h-8 flex-wrap items-center gap-x-2">
          <p className="mr-auto text-xs font-medium">
            Lines to order: {formatQuantity(chosen.length, seller)} of {formatQuantity(lines.length, seller)}
          </p>
          <Pager page={page} />
          <Button
            variant="ghost"
            size="small"
            className="-mr-2"
            onClick={() => setLeftOut(hasAll ? lines.map(({ id }) => id) : [])}
          >
            {hasAll ? "Untick all" : "Tick all"}
          </Button>
        </div>
        <ul className="relative -mx-1 max-h-[42vh] divide-y overflow-y-auto border-y px-1">
          {page.items.map(({ id, ...line }) => (
            <li key={id} className="flex justify-between gap-4 py-2 wrap-anywhere">
              <Checkbox
                checked={!leftOut.includes(id)}
                onCheckedChange={(checked) =>
                  setLeftOut(checked ? leftOut.filter((other) => other !== id) : [...leftOut, id])
                }
              >
                {line.description}
                <span className="block text-xs text-muted">
                  Line {line.number} · {formatQuantity(line.quantity, seller)} {line.unit}
                  {line.substituteFor !== null && " · Substitute"}
                </span>
              </Checkbox>
              <span className={leftOut.includes(id) ? "numeric text-muted line-through" : "numeric"}>
                {formatMoney(line.amount, seller)}
              </span>
            </li>
          ))}
        </ul>
      </div>
      <OfferTotals label="Order total" seller={seller} totals={totals} />
    </AnswerDialog>
  );
}
