import { useState } from "react";
import { TextField } from "@/components/ui/field";
import { formatMoney } from "@/lib/domain/format";
import { orderTotals } from "@/lib/domain/tax";
import type { OfferLine } from "@/lib/domain/wording";
import { AnswerDialog, type AnswerProps } from "./answer-dialog";
import { LinePicker, useLinePicks } from "./line-picker";
import { OfferTotals } from "./offer-totals";

const pickable = <Line extends OfferLine>(line: Line) => ({
  ...line,
  isSubstitute: line.substituteFor !== null,
});

export function AcceptDialog({ view, ...dialog }: AnswerProps) {
  const { number, lines, options, seller } = view;
  const [poNumber, setPoNumber] = useState("");
  const picks = useLinePicks({ lines: lines.map(pickable), options: options.map(pickable) });
  const { chosen } = picks;
  const totals = orderTotals(chosen, view);
  const isEmpty = chosen.length === 0;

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
      <LinePicker label="Lines to order" picks={picks} conventions={seller} />
      <OfferTotals label="Order total" seller={seller} totals={totals} />
    </AnswerDialog>
  );
}
