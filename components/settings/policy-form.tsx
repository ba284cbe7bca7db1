import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { z } from "zod";
import { textOrNull, typedNumbers, writeTypedNumber } from "@/components/quote/editing/typed-number";
import { Button } from "@/components/ui/button";
import { Form, TextField } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { useCheckedForm } from "@/components/ui/use-checked-form";
import { useFormat, useSettings } from "@/components/ui/use-format";
import { PolicyChangesReply } from "@/lib/contracts/workspace";
import { describePolicyChange, POLICY_LABELS } from "@/lib/domain/policy";
import { deskRequest, saveSettings, switchRole, useIsOpenDemo, useSession } from "@/lib/queries/session";
import { Group } from "./settings-fields";

const CHANGES_KEY = ["policy-changes"];

function schemaFor(locale: string) {
  const { money, requiredPercent: percent } = typedNumbers(locale);
  return z
    .object({
      taxPercent: textOrNull.pipe(percent.nullable()),
      minMarginPercent: percent,
      maxDiscountPercent: percent,
      maxTotal: money,
    })
    .partial()
    .transform(({ taxPercent, ...approval }) => ({ taxPercent, approval }));
}

function PolicyChanges() {
  const [settings, { instant }] = [useSettings(), useFormat()];
  const { data, error } = useQuery({
    queryKey: CHANGES_KEY,
    queryFn: () => deskRequest("/api/workspace/policy-changes", PolicyChangesReply),
    // A visitor who only looks gets no workspace.
    enabled: Boolean(useSession()),
  });
  if (!data?.changes.length && !error) return null;
  return (
    <Group title="Changes" purpose="Who changed the tax rate or a threshold, newest first.">
      <ErrorNotice error={error} className="sm:col-span-2" />
      <ol className="space-y-3 sm:col-span-2">
        {data?.changes.map(({ at, name, before, after }, index) => (
          <li key={index}>
            <p className="whitespace-pre-line">{describePolicyChange(before, after, settings).join("\n")}</p>
            <p className="text-xs text-muted">
              {name ?? "A manager"}, {instant(at)}
            </p>
          </li>
        ))}
      </ol>
    </Group>
  );
}

/** Apart from the other settings, which a rep may change in the open demo. */
export function PolicyForm() {
  const { locale, currency, taxPercent, approval } = useSettings();
  const [isManager, isOpenDemo] = [useSession()?.role === "manager", useIsOpenDemo()];
  const client = useQueryClient();
  const typed = (value: string | number | null) => writeTypedNumber(value, locale);
  const form = useCheckedForm(schemaFor(locale), {
    values: {
      taxPercent: typed(taxPercent),
      minMarginPercent: typed(approval.minMarginPercent),
      maxDiscountPercent: typed(approval.maxDiscountPercent),
      maxTotal: typed(approval.maxTotal),
    },
    pick: (changed) => changed,
  });
  const becomeManager = useMutation({ mutationFn: () => switchRole("manager") });
  const save = useMutation({
    mutationFn: saveSettings,
    onSuccess() {
      form.clear();
      for (const queryKey of [CHANGES_KEY, ["quotes"]]) void client.invalidateQueries({ queryKey });
    },
  });
  const field = (name: keyof typeof POLICY_LABELS, unit: string, hint: string) => (
    <TextField
      label={`${POLICY_LABELS[name]}, ${unit}`}
      hint={hint}
      {...form.text(name)}
      inputMode="decimal"
    />
  );

  function progress() {
    if (!isManager) return "Only a manager can change these.";
    if (save.isSuccess && !form.isChanged())
      return <span className="text-positive">Applied to every quote not yet sent</span>;
    return "A quote that has been sent keeps its own until it is revised.";
  }

  return (
    <Form
      className="mt-4 divide-y rounded-lg border bg-surface"
      onSubmit={form.handleSubmit((body) => save.mutate(body))}
    >
      <fieldset disabled={!isManager} className="min-w-0 divide-y">
        <Group title="Tax" purpose="One rate, on the goods and the freight.">
          {field("taxPercent", "%", "Blank to quote without tax.")}
        </Group>
        <Group title="Approval" purpose="Past any of these, a quote waits for a manager.">
          {field("minMarginPercent", "%", "On the whole quote, at landed cost.")}
          {field("maxDiscountPercent", "%", "On any line, off the customer’s price.")}
          {field("maxTotal", currency, "Before tax.")}
        </Group>
      </fieldset>
      <div className="flex flex-wrap items-center gap-2 px-4 py-3 sm:px-6">
        <ErrorNotice error={save.error ?? becomeManager.error} className="w-full" />
        <p aria-live="polite" className="grow basis-48 text-muted">
          {progress()}
        </p>
        {!isManager && isOpenDemo && (
          <Button busy={becomeManager.isPending} onClick={() => becomeManager.mutate()}>
            Switch to manager
          </Button>
        )}
        {isManager && (
          <Button type="submit" variant="primary" busy={save.isPending}>
            Apply to quotes
          </Button>
        )}
      </div>
      <PolicyChanges />
    </Form>
  );
}
