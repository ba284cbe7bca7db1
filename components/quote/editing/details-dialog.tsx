import { useRef } from "react";
import { z } from "zod";
import { CustomerSelect } from "@/components/request/customer-select";
import { DialogButton } from "@/components/ui/dialog";
import { Field, TextareaField, TextField } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { useCheckedForm } from "@/components/ui/use-checked-form";
import type { Quote } from "@/lib/contracts/quote";
import { Address, IsoDate, text } from "@/lib/contracts/values";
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
      discountPercent: typedNumbers(locale).percent,
      shipTo: Address,
      notes: text(4000),
    })
    .partial();

/** The discount that every line has. Null where they differ. */
export function sharedDiscount({ lines }: Quote): number | null {
  const quoted = lines.filter(({ progress }) => progress !== "no_bid");
  const [percent = 0, other] = new Set(quoted.map(({ discountPercent }) => discountPercent));
  return other === undefined ? percent : null;
}

type AddressSelectProps = { value: string; onChange: (address: string) => void };

/** Fills the ship-to, in which the customer's default address is a blank. */
function AddressSelect({ value, onChange }: AddressSelectProps) {
  const { customer } = useQuote();
  if (!customer || customer.addresses.length < 2) return null;
  const options = customer.addresses.map((address) => ({
    value: address === customer.shipTo ? "" : address,
    label: address.replaceAll("\n", ", "),
  }));
  if (!options.some((option) => option.value === value)) options.push({ value, label: "As written below" });
  return (
    <Field label="Their addresses">
      <Select options={options} value={value} onChange={onChange} />
    </Field>
  );
}

type DetailsDialogProps = { field?: "freight" | "discountPercent"; onClose: () => void };

export function DetailsDialog({ field, onClose }: DetailsDialogProps) {
  const firstInput = useRef<HTMLInputElement>(null);
  const quote = useQuote();
  const { locale } = useQuoteFormat();
  const edit = useEditCommand(onClose);
  const defaultValues = {
    customerId: quote.customer?.id ?? "",
    reference: quote.reference ?? "",
    needBy: quote.needBy ?? "",
    validUntil: quote.validUntil,
    freight: writeTypedNumber(quote.freight, locale),
    discountPercent: writeTypedNumber(sharedDiscount(quote) || null, locale),
    shipTo: quote.shipTo === quote.customer?.shipTo ? "" : quote.shipTo,
    notes: quote.notes,
  };
  const form = useCheckedForm(detailsSchema(locale), { defaultValues, pick: (changed) => changed });
  const setCustomer = (id: string) => form.change("customerId", id);
  const figure = (name: NonNullable<typeof field>) =>
    ({
      ...form.text(name),
      inputRef: name === field ? firstInput : undefined,
      inputMode: "decimal",
      className: "col-span-3",
    }) as const;
  const save = form.handleSubmit((fields) =>
    form.isChanged() ? edit.run({ changes: [{ op: "set_details", ...fields }] }) : onClose(),
  );

  return (
    <CommandDialog
      title="Edit details"
      onClose={onClose}
      command={edit}
      submitLabel="Save"
      onSubmit={save}
      initialFocus={field && firstInput}
    >
      <div className="flex items-end gap-2">
        <CustomerSelect {...form.choice("customerId")} noneLabel="Walk-in, at base prices" />
        <DialogButton renderDialog={(close) => <NewCustomerDialog onChosen={setCustomer} onClose={close} />}>
          New customer
        </DialogButton>
      </div>
      <TextField label="Their reference" {...form.text("reference")} maxLength={200} />
      <TextField label="Freight" {...figure("freight")} />
      <TextField
        label="Discount on every line, %"
        hint={sharedDiscount(quote) === null && "It replaces the lines’ own."}
        {...figure("discountPercent")}
      />
      <TextField label="Need by" {...form.text("needBy")} {...DATE} />
      <TextField label="Valid until" {...form.text("validUntil")} {...DATE} />
      {form.getValues("customerId") === quote.customer?.id && <AddressSelect {...form.choice("shipTo")} />}
      <TextareaField
        label="Ship to"
        hint="Blank for the customer’s own address."
        {...form.text("shipTo")}
        maxLength={500}
      />
      <TextareaField label="Notes to the buyer" {...form.text("notes")} maxLength={4000} />
    </CommandDialog>
  );
}
