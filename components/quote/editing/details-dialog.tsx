import { z } from "zod";
import { CustomerSelect } from "@/components/request/customer-select";
import { DialogButton } from "@/components/ui/dialog";
import { TextareaField, TextField } from "@/components/ui/field";
import { useCheckedForm } from "@/components/ui/use-checked-form";
import { IsoDate, text } from "@/lib/contracts/values";
import { useQuote, useQuoteFormat } from "../quote-context";
import { CommandDialog } from "./command-dialog";
import { NewCustomerDialog } from "./new-customer-dialog";
import { textOrNull, typedNumbers, writeTypedNumber } from "./typed-number";
import { useEditCommand } from "./use-revisioned-command";

const DATE = { type: "date", max: "9999-12-31", className: "min-[22.5rem]:col-span-3" };

const detailsSchema = (locale: string) =>
  z
    .object({
      customerId: textOrNull,
      reference: textOrNull.pipe(text(200).nullable()),
      needBy: textOrNull.pipe(IsoDate.nullable()),
      validUntil: textOrNull.pipe(IsoDate.nullable()),
      freight: typedNumbers(locale).moneyOrBlank,
      notes: text(4000),
    })
    .partial();

export function DetailsDialog({ onClose }: { onClose: () => void }) {
  const quote = useQuote();
  const { locale } = useQuoteFormat();
  const edit = useEditCommand(onClose);
  const defaultValues = {
    customerId: quote.customer?.id ?? "",
    reference: quote.reference ?? "",
    needBy: quote.needBy ?? "",
    validUntil: quote.validUntil,
    freight: writeTypedNumber(quote.freight, locale),
    notes: quote.notes,
  };
  const form = useCheckedForm(detailsSchema(locale), { defaultValues, pick: (changed) => changed });
  const setCustomer = (id: string) => form.change("customerId", id);
  const save = form.handleSubmit((fields) =>
    form.isChanged() ? edit.run({ changes: [{ op: "set_details", ...fields }] }) : onClose(),
  );

  return (
    <CommandDialog title="Edit details" onClose={onClose} command={edit} submitLabel="Save" onSubmit={save}>
      <div className="flex items-end gap-2">
        <CustomerSelect {...form.choice("customerId")} noneLabel="Walk-in, at base prices" />
        <DialogButton renderDialog={(close) => <NewCustomerDialog onChosen={setCustomer} onClose={close} />}>
          New customer
        </DialogButton>
      </div>
      <TextField label="Their reference" {...form.text("reference")} maxLength={200} className="col-span-3" />
      <TextField label="Freight" {...form.text("freight")} inputMode="decimal" className="col-span-3" />
      <TextField label="Need by" {...form.text("needBy")} {...DATE} />
      <TextField label="Valid until" {...form.text("validUntil")} {...DATE} />
      <TextareaField label="Notes to the buyer" {...form.text("notes")} maxLength={4000} />
    </CommandDialog>
  );
}
