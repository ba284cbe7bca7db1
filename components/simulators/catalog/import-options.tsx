import { Checkbox, Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { useFormat } from "@/components/ui/use-format";
import { SimulatedField } from "@/lib/contracts/catalog";
import type { ImportChoices, ImportPreview } from "@/lib/simulators/catalog-import/contract";

const OFFERS: Record<SimulatedField, { label: string; effect: string }> = {
  stock: { label: "Stock", effect: "A few of each, so that a request is partly held and partly negotiated." },
  cost: { label: "Cost", effect: "Without a cost, margin is unknown and a quote needs approval." },
  breaks: { label: "Price breaks", effect: "Lower prices for larger quantities." },
};

const currencyNames = new Intl.DisplayNames("en", { type: "currency" });
const CURRENCIES = Intl.supportedValuesOf("currency").map((code) => ({
  value: code,
  label: `${code}, ${currencyNames.of(code)}`,
}));

type ImportOptionsProps = {
  preview: ImportPreview;
  choices: ImportChoices;
  currency: { chosen: string; own: string };
  disabled: boolean;
  onChange: (changes: ImportChoices) => void;
};

type DecimalMarkProps = Pick<ImportOptionsProps, "choices" | "disabled" | "onChange"> & {
  preview: Pick<ImportPreview, "ambiguousNumber">;
};

export function DecimalMarkField({ preview, choices, disabled, onChange }: DecimalMarkProps) {
  if (preview.ambiguousNumber === null && !choices.decimalMark) return null;
  return (
    <Field
      label="Decimal mark"
      error={
        preview.ambiguousNumber === null
          ? undefined
          : `The file does not show what ${preview.ambiguousNumber} means. Such numbers are not imported until you choose.`
      }
    >
      <Select
        disabled={disabled}
        options={[
          { value: "", label: "Not chosen" },
          { value: ".", label: "Point, as in 1,234.50" },
          { value: ",", label: "Comma, as in 1.234,50" },
        ]}
        value={choices.decimalMark ?? ""}
        onChange={(mark) => onChange({ decimalMark: mark || undefined })}
      />
    </Field>
  );
}

export function ImportOptions({ preview, choices, currency, disabled, onChange }: ImportOptionsProps) {
  const { count } = useFormat();
  const simulate = choices.simulate ?? [];
  const offered = SimulatedField.options.filter((field) => preview.missing[field] > 0);
  const currencyHint = [
    preview.currency ? `The file's prices are in ${preview.currency}.` : "The file names no currency.",
    currency.chosen !== currency.own && `The workspace changes from ${currency.own} to ${currency.chosen}.`,
    "Nothing is converted.",
  ];

  return (
    <>
      <Field label="Currency" hint={currencyHint.filter(Boolean).join(" ")}>
        <Select
          disabled={disabled}
          options={CURRENCIES}
          value={currency.chosen}
          onChange={(code) => onChange({ currency: code })}
        />
      </Field>
      <DecimalMarkField {...{ preview, choices, disabled, onChange }} />
      {offered.length > 0 && (
        <fieldset className="space-y-2">
          <legend className="text-xs font-medium">Simulate what the file lacks</legend>
          {offered.map((field) => (
            <Checkbox
              key={field}
              disabled={disabled}
              checked={simulate.includes(field)}
              onCheckedChange={(checked) =>
                onChange({
                  simulate: checked ? [...simulate, field] : simulate.filter((other) => other !== field),
                })
              }
            >
              {OFFERS[field].label} for {count(preview.missing[field], "item")}
              <span className="block text-xs text-muted">{OFFERS[field].effect}</span>
            </Checkbox>
          ))}
        </fieldset>
      )}
    </>
  );
}
