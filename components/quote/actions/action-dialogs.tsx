import { z } from "zod";
import { LinePicker, useLinePicks } from "@/components/offer/line-picker";
import { TextareaField, TextField } from "@/components/ui/field";
import { useCheckedForm } from "@/components/ui/use-checked-form";
import { SendBackBody } from "@/lib/contracts/commands";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { text } from "@/lib/contracts/values";
import { CommandDialog } from "../editing/command-dialog";
import { useActionCommand } from "../editing/use-revisioned-command";
import { useQuote, useQuoteFormat } from "../quote-context";

export function SendBackDialog({ onClose }: { onClose: () => void }) {
  const form = useCheckedForm(SendBackBody, { defaultValues: { reason: "" } });
  const sendBack = useActionCommand("send_back", onClose);
  const save = form.handleSubmit((body) => sendBack.run(body));

  return (
    <CommandDialog
      title="Send back to the rep"
      onClose={onClose}
      command={sendBack}
      submitLabel="Send back"
      onSubmit={save}
    >
      <TextareaField label="What should change?" {...form.text("reason")} aria-required maxLength={2000} />
    </CommandDialog>
  );
}

const TypedOrder = z.object({ poNumber: text(100).min(1, "Enter the buyer’s PO number.") });

function pickable({ id, number, optionFor, name, quantity, unit, unitPrice, amount, substitute }: QuoteLine) {
  if (name === null || quantity === null || unit === null || unitPrice === null || amount === null) return [];
  return {
    id,
    number,
    optionFor,
    description: name,
    quantity,
    unit,
    unitPrice,
    amount,
    isSubstitute: substitute,
  };
}

export function RecordOrderDialog({ onClose }: { onClose: () => void }) {
  const quote = useQuote();
  const { locale } = useQuoteFormat();
  const form = useCheckedForm(TypedOrder, { defaultValues: { poNumber: quote.poNumber ?? "" } });
  const record = useActionCommand("record_order", onClose);
  const picks = useLinePicks({
    lines: quote.lines.flatMap(pickable),
    options: quote.options.flatMap(pickable),
  });
  const lineIds = picks.chosen.map(({ id }) => id);
  const order = form.handleSubmit((typed) => lineIds.length > 0 && record.run({ ...typed, lineIds }));

  return (
    <CommandDialog
      title="Record a PO"
      description="For an order that came by e-mail or by phone. It is placed at the quoted prices, as if the buyer had accepted online."
      onClose={onClose}
      command={record}
      submitLabel="Place the order"
      onSubmit={order}
      needsPress
    >
      <TextField label="PO number" {...form.text("poNumber")} aria-required maxLength={100} />
      <LinePicker label="Lines ordered" picks={picks} conventions={{ locale, currency: quote.currency }} />
      {lineIds.length === 0 && (
        <p role="alert" className="text-xs text-danger">
          Choose at least one line.
        </p>
      )}
    </CommandDialog>
  );
}
