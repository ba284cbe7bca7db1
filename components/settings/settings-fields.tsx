import { type ReactNode, useState } from "react";
import { Field, Input, Textarea } from "@/components/ui/field";
import { SearchSelect } from "@/components/ui/search-select";
import { Select } from "@/components/ui/select";
import { formatChoices, PACES, PAPER_SIZES } from "./choices";
import { FormatExample } from "./format-example";
import type { SettingsDraft } from "./use-settings-draft";

type Props = { draft: SettingsDraft };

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

export function CompanyFields({ draft: { values, errorOf, set } }: Props) {
  return (
    <Group title="Company" purpose="The letterhead of the buyer’s page and the PDF.">
      <Field label="Company name" error={errorOf("companyName")}>
        <Input
          maxLength={120}
          value={values.companyName}
          onChange={({ target }) => set({ companyName: target.value })}
        />
      </Field>
      <Field label="Address" error={errorOf("companyAddress")}>
        <Textarea
          maxLength={400}
          value={values.companyAddress}
          onChange={({ target }) => set({ companyAddress: target.value })}
        />
      </Field>
    </Group>
  );
}

export function FormatFields({ draft: { values, errorOf, set } }: Props) {
  const [{ currencies, locales, timeZones }] = useState(formatChoices);
  return (
    <Group title="Formats" purpose="How money, numbers and dates are written, on screen and on paper.">
      <Field label="Currency" hint="For new quotes only. No price is converted." error={errorOf("currency")}>
        <SearchSelect
          options={currencies}
          value={values.currency}
          onChange={(currency) => set({ currency })}
        />
      </Field>
      <Field label="Locale" hint="It changes formats, not the language." error={errorOf("locale")}>
        <SearchSelect options={locales} value={values.locale} onChange={(locale) => set({ locale })} />
      </Field>
      <Field label="Time zone" hint="A quote’s last day ends at midnight here." error={errorOf("timeZone")}>
        <SearchSelect
          options={timeZones}
          value={values.timeZone}
          onChange={(timeZone) => set({ timeZone })}
        />
      </Field>
      <Field label="Paper size">
        <Select options={PAPER_SIZES} value={values.paperSize} onChange={(paperSize) => set({ paperSize })} />
      </Field>
      <FormatExample currency={values.currency} locale={values.locale} timeZone={values.timeZone} />
    </Group>
  );
}

export function ClockFields({ draft: { values, errorOf, set } }: Props) {
  return (
    <Group title="Clocks" purpose="Stock is held for minutes, and prices stand for days.">
      <Field
        label="Stock hold, in minutes"
        hint="A lapsed hold leaves the quote standing."
        error={errorOf("holdMinutes")}
      >
        <Input
          inputMode="decimal"
          value={values.holdMinutes}
          onChange={({ target }) => set({ holdMinutes: target.value })}
        />
      </Field>
      <Field label="Validity, in days" hint="Counted from the day of sending." error={errorOf("validDays")}>
        <Input
          inputMode="numeric"
          value={values.validDays}
          onChange={({ target }) => set({ validDays: target.value })}
        />
      </Field>
    </Group>
  );
}

export function VocabularyFields({ draft: { values, errorOf, set } }: Props) {
  return (
    <Group title="Vocabulary" purpose="What your customers call things, where the catalog has other words.">
      <Field
        label="Your own words"
        hint="One entry a line: their words, an equals sign, then the catalog’s. Put commas between words that mean the same."
        error={errorOf("vocabulary")}
        className="sm:col-span-2"
      >
        <Textarea
          rows={5}
          maxLength={20_000}
          spellCheck={false}
          placeholder={"pookie, duct butter = mastic\nwhiz wheel = cut-off wheel"}
          value={values.vocabulary}
          onChange={({ target }) => set({ vocabulary: target.value })}
        />
      </Field>
    </Group>
  );
}

export function PaceFields({ draft: { values, set } }: Props) {
  return (
    <Group title="Simulation" purpose="How long the simulated suppliers take to answer.">
      <Field label="Pace" hint="The prices are the same at either pace.">
        <Select options={PACES} value={values.pace} onChange={(pace) => set({ pace })} />
      </Field>
    </Group>
  );
}
