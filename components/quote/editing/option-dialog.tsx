import { z } from "zod";
import { Field, TextField } from "@/components/ui/field";
import { SearchSelect } from "@/components/ui/search-select";
import { useCheckedForm } from "@/components/ui/use-checked-form";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { useQuote, useQuoteFormat } from "../quote-context";
import { CommandDialog } from "./command-dialog";
import { type ChosenItem, ItemSearch } from "./item-search";
import { typedNumbers } from "./typed-number";
import { useEditCommand } from "./use-revisioned-command";

export const canHaveOption = ({ amount }: QuoteLine) => amount !== null;

/** A comma with no space after it is part of a number. */
const BETWEEN_QUANTITIES = /,? and |,\s+|[;/]/;

const optionSchema = (locale: string) =>
  z
    .object({
      lineId: z.string(),
      item: z.object({ sku: z.string() }).nullable(),
      quantities: z
        .string()
        .transform((text) => text.split(BETWEEN_QUANTITIES).filter((part) => part.trim()))
        .pipe(z.array(typedNumbers(locale).quantityWithUnit)),
    })
    .refine(({ item, quantities }) => item || quantities.length > 0, {
      path: ["quantities"],
      message: "Enter a quantity, or choose another item.",
    });

export function OptionDialog({ onClose }: { onClose: () => void }) {
  const lines = useQuote().lines.filter(canHaveOption);
  const { locale, quantity } = useQuoteFormat();
  const edit = useEditCommand(onClose);
  const defaultValues: { lineId: string; item: ChosenItem | null; quantities: string } = {
    lineId: lines[0]?.id ?? "",
    item: null,
    quantities: "",
  };
  const { text, choice, getValues, handleSubmit } = useCheckedForm(optionSchema(locale), { defaultValues });
  const line = lines.find(({ id }) => id === getValues("lineId"));
  const save = handleSubmit(({ lineId, item, quantities }) =>
    edit.run({
      changes: (quantities.length > 0 ? quantities : [{}]).map((counted) => ({
        op: "add_option",
        lineId,
        sku: item?.sku,
        ...counted,
      })),
    }),
  );

  return (
    <CommandDialog
      title="Add options"
      description="The buyer can order one in place of the line. Options are not in the total, and hold no stock."
      onClose={onClose}
      command={edit}
      submitLabel="Add"
      onSubmit={save}
    >
      <Field label="In place of">
        <SearchSelect
          options={lines.map(({ id, number, name }) => ({ value: id, label: `Line ${number}: ${name}` }))}
          {...choice("lineId")}
        />
      </Field>
      <TextField
        label="Quantities"
        hint={`One option for each, as in “250, 500”.${line?.quantity ? ` Blank for ${quantity(line.quantity)} ${line.unit}.` : ""}`}
        {...text("quantities")}
      />
      <Field label="Another item" hint={getValues("item")?.sku ?? "Blank for the line’s own."}>
        <ItemSearch {...choice("item")} />
      </Field>
    </CommandDialog>
  );
}
