import { type ReactNode, useState } from "react";
import { Field, TextareaField, TextField } from "@/components/ui/field";
import { SearchSelect } from "@/components/ui/search-select";
import { Select } from "@/components/ui/select";
import { formatChoices, PACES, PAPER_SIZES } from "./choices";
import { FormatExample } from "./format-example";
import type { useSettingsForm } from "./use-settings-form";

export function Group({ title, purpose, children }: { title: string; purpose: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="grid gap-x-10 gap-y-4 p-4 sm:p-6 md:grid-cols-[15rem_1fr]">
      <div>
        <h2 className="font-semibold">{title}</h2>
        <p className="mt-0.5 text-muted">{purpose}</p>
      </div>
      <div className="grid content-start gap-4 sm:grid-cols-2">{children}</div>
    </section>
  );
}

type FieldsProps = { form: ReturnType<typeof useSettingsForm> };

export function CompanyFields({ form }: FieldsProps) {
  const { text, choice, errorOf, getValues } = form;
  const [{ currencies, locales, timeZones }] = useState(formatChoices);
  return (
    <>
      <Group title="Company" purpose="The letterhead of the buyer’s page and the PDF.">
        <TextField label="Company name" {...text("companyName")} maxLength={120} />
        <TextareaField label="Address" {...text("companyAddress")} maxLength={400} />
      </Group>
      <Group title="Formats" purpose="How money, numbers and dates are written, on screen and on paper.">
        <Field
          label="Currency"
          hint="For new quotes only. No price is converted."
          error={errorOf("currency")}
        >
          <SearchSelect options={currencies} {...choice("currency")} />
        </Field>
        <Field label="Locale" hint="It changes formats, not the language." error={errorOf("locale")}>
          <SearchSelect options={locales} {...choice("locale")} />
        </Field>
        <Field label="Time zone" hint="A quote’s last day ends at midnight here." error={errorOf("timeZone")}>
          <SearchSelect options={timeZones} {...choice("timeZone")} />
        </Field>
        <Field label="Paper size">
          <Select options={PAPER_SIZES} {...choice("paperSize")} />
        </Field>
        <FormatExample {...getValues()} />
      </Group>
    </>
  );
}

export function SettingsFields({ form }: FieldsProps) {
  const { text, choice } = form;
  return (
    <>
      <CompanyFields form={form} />
      <Group title="Clocks" purpose="Stock is held for minutes, and prices stand for days.">
        <TextField
          label="Stock hold, in minutes"
          hint="A lapsed hold leaves the quote standing."
          {...text("holdMinutes")}
          inputMode="decimal"
        />
        <TextField
          label="Validity, in days"
          hint="Counted from the day of sending."
          {...text("validDays")}
          inputMode="numeric"
        />
      </Group>
      <Group title="Vocabulary" purpose="What your customers call things, where the catalog has other words.">
        <TextareaField
          label="Your own words"
          hint="One entry a line: their words, an equals sign, then the catalog’s. Put commas between words that mean the same."
          {...text("vocabulary")}
          rows={5}
          maxLength={20_000}
          spellCheck={false}
          placeholder={"pookie, duct butter = mastic\nwhiz wheel = cut-off wheel"}
          className="sm:col-span-2"
        />
      </Group>
      <Group title="Simulation" purpose="How long the simulated suppliers take to answer.">
        <Field label="Pace" hint="The prices are the same at either pace.">
          <Select options={PACES} {...choice("pace")} />
        </Field>
      </Group>
    </>
  );
}
