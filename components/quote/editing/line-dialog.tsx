import { useRef } from "react";
import { z } from "zod";
import { Button } from "@/components/ui/button";
import { Checkbox, Field, TextField } from "@/components/ui/field";
import { useCheckedForm } from "@/components/ui/use-checked-form";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { useQuoteFormat } from "../quote-context";
import { CommandDialog } from "./command-dialog";
import { type ChosenItem, ItemSearch } from "./item-search";
import { MAX_DESCRIPTION, nonStockSchema, THIRD } from "./non-stock-dialog";
import { AMOUNT_NEEDED, typedNumbers, unitHint, writeTypedNumber } from "./typed-number";
import { useEditCommand } from "./use-revisioned-command";

function lineSchema(locale: string, wasNonStock: boolean) {
  const { quantityWithUnit, moneyOrBlank, percent } = typedNumbers(locale);
  const nonStock = nonStockSchema(locale).shape;
  return z
    .object({
      ...nonStock,
      item: z.object({ sku: z.string() }),
      quantity: quantityWithUnit,
      unitPrice: moneyOrBlank,
      discountPercent: percent,
      substitute: z.boolean(),
      backorder: z.boolean(),
      note: z.string(),
    })
    .partial()
    .refine(({ item, unitPrice }) => !wasNonStock || item || unitPrice !== null, {
      path: ["unitPrice"],
      message: AMOUNT_NEEDED,
    })
    .transform(({ item, quantity, unit, ...fields }) => ({
      ...fields,
      sku: item?.sku,
      quantity: quantity?.quantity,
      unit: quantity?.unit ?? unit,
    }));
}

/** A new item starts afresh on the server, and its packs may be of another size. So all that is shown is sent. */
function fieldsToSend(changed: Record<string, unknown>, values: Record<string, unknown>) {
  if (!changed.item) return changed;
  const { item, quantity, unitPrice, discountPercent, substitute } = values;
  const { backorder, note } = changed;
  return { item, quantity: quantity || undefined, unitPrice, discountPercent, substitute, backorder, note };
}

export function LineDialog({ line, onClose }: { line: QuoteLine; onClose: () => void }) {
  const { locale, money } = useQuoteFormat();
  const quantityInput = useRef<HTMLInputElement>(null);
  const edit = useEditCommand(onClose);
  const defaultValues = {
    item:
      line.sku === null ? null : { sku: line.sku, name: line.name ?? line.sku, unit: line.unit ?? "each" },
    quantity: writeTypedNumber(line.quantity, locale),
    unitPrice: writeTypedNumber(line.repPrice, locale),
    discountPercent: writeTypedNumber(line.discountPercent || null, locale),
    substitute: line.substitute,
    backorder: line.backorder,
    note: line.note,
    description: line.name ?? "",
    unit: line.unit ?? "",
    unitCost: writeTypedNumber(line.nonStockCost, locale),
    leadDays: writeTypedNumber(line.leadDays, locale),
  };
  const { text, choice, change, getValues, isChanged, handleSubmit } = useCheckedForm(
    lineSchema(locale, line.nonStock),
    { defaultValues, pick: fieldsToSend },
  );
  const item = getValues("item");
  const isNonStock = line.nonStock && item === null;
  const listPrice = item?.sku === line.sku ? line.listPrice : null;

  // A price given for one item does not carry over to another.
  function choose(chosen: ChosenItem) {
    if (chosen.sku === item?.sku) return;
    change("item", chosen);
    change("unitPrice", "");
    change("discountPercent", "");
  }

  const save = handleSubmit((fields) =>
    isChanged() ? edit.run({ changes: [{ op: "set_line", lineId: line.id, ...fields }] }) : onClose(),
  );

  const remove = (op: "no_bid" | "drop_line", label: string) => (
    <Button variant="ghost" onClick={() => edit.run({ changes: [{ op, lineId: line.id }] })}>
      {label}
    </Button>
  );

  return (
    <CommandDialog
      title={line.optionFor ? "Edit option" : "Edit line"}
      description={line.source && `“${line.source}”`}
      onClose={onClose}
      initialFocus={line.name === null ? undefined : quantityInput}
      command={edit}
      submitLabel="Save"
      onSubmit={save}
      otherActions={
        <>
          {remove("drop_line", line.optionFor ? "Drop option" : "Drop line")}
          {line.progress !== "no_bid" && !line.optionFor && remove("no_bid", "No bid")}
        </>
      }
    >
      <Field
        label="Item"
        hint={item?.sku ?? (line.nonStock && "This is a non-stock line. Choose an item to replace it.")}
      >
        <ItemSearch value={item} onChange={choose} />
      </Field>
      {isNonStock && (
        <>
          <TextField label="Description" {...text("description")} maxLength={MAX_DESCRIPTION} />
          <TextField label="Unit" {...text("unit")} maxLength={40} className="sm:col-span-2" />
          <TextField label="Unit cost" {...text("unitCost")} inputMode="decimal" className={THIRD} />
          <TextField label="Lead time, days" {...text("leadDays")} inputMode="numeric" className={THIRD} />
        </>
      )}
      <TextField
        label="Quantity"
        hint={item && unitHint(item.unit)}
        {...text("quantity")}
        inputRef={quantityInput}
        onFocus={(event) => event.target.select()}
        className="sm:col-span-2"
      />
      <TextField
        label="Your unit price"
        hint={listPrice && `Blank for ${money(listPrice.unitPrice)}`}
        {...text("unitPrice")}
        inputMode="decimal"
        className={THIRD}
      />
      <TextField label="Discount, %" {...text("discountPercent")} inputMode="decimal" className={THIRD} />
      <TextField label="Note to the buyer" {...text("note")} maxLength={500} />
      <div className="space-y-2">
        <Checkbox checked={getValues("substitute")} onCheckedChange={choice("substitute").onChange}>
          Label it as a substitute for what was asked for
        </Checkbox>
        {item && (
          <Checkbox checked={getValues("backorder")} onCheckedChange={choice("backorder").onChange}>
            Backorder any shortfall, without negotiating
          </Checkbox>
        )}
      </div>
    </CommandDialog>
  );
}
