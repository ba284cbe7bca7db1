"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { BrandingFields } from "@/components/branding/branding-fields";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { LoadingState } from "@/components/ui/states";
import { DEFAULT_SETTINGS, NewWorkspaceBody } from "@/lib/contracts/workspace";
import { saveSettings, sessionQuery, useIsOpenDemo, useMayManage, useSession } from "@/lib/queries/session";
import { CustomerAgentsPanel } from "./customer-agents-panel";
import { EraseButton } from "./erase-button";
import { PolicyForm } from "./policy-form";
import { Group, SettingsFields } from "./settings-fields";
import { type SavedSettings, useSettingsForm } from "./use-settings-form";

export function SettingsForm({
  saved,
  Fields = SettingsFields,
}: {
  saved: SavedSettings;
  Fields?: typeof SettingsFields;
}) {
  const form = useSettingsForm(saved);
  const save = useMutation({ mutationFn: saveSettings });
  const mayManage = useMayManage();

  const submit = form.handleSubmit((body) => {
    const typed = () => JSON.stringify(form.getValues());
    const sent = typed();
    // Whatever is typed while the save is on its way stays.
    save.mutate(body, { onSuccess: () => typed() === sent && form.clear() });
  });

  function progress() {
    if (!mayManage) return "Only a manager can change the settings.";
    if (form.hasErrors) return <span className="text-danger">Not saved. Correct the marked fields.</span>;
    if (form.isChanged()) return "Unsaved changes";
    return save.isSuccess && <span className="text-positive">Saved</span>;
  }

  return (
    <Form className="rounded-lg border bg-surface" onSubmit={submit}>
      <fieldset disabled={!mayManage} className="min-w-0 divide-y">
        <Fields form={form} />
      </fieldset>
      <div className="sticky bottom-0 flex flex-wrap items-center gap-2 rounded-b-lg border-t bg-surface px-4 py-3 sm:px-6">
        <ErrorNotice error={save.error} className="w-full" />
        <p role="status" className="grow basis-0 text-muted">
          {progress()}
        </p>
        {form.isChanged() && (
          <Button
            onClick={() => {
              form.clear();
              save.reset();
            }}
          >
            Discard
          </Button>
        )}
        <Button type="submit" variant="primary" disabled={!mayManage} busy={save.isPending}>
          Save settings
        </Button>
      </div>
    </Form>
  );
}

/** What takes effect at once, without the form's Save button. */
function WorkspaceSections() {
  const [session, isOpenDemo, mayManage] = [useSession(), useIsOpenDemo(), useMayManage()];
  if (!mayManage) return null;
  return (
    <div className="mt-4 divide-y rounded-lg border bg-surface">
      <Group title="Branding" purpose="Shown at once on every buyer’s page and PDF, sent ones included.">
        <BrandingFields />
      </Group>
      {session && isOpenDemo && (
        <Group title="Your data" purpose="Everything that you have entered or imported here.">
          <EraseButton className="justify-self-start" />
        </Group>
      )}
    </div>
  );
}

/** A visitor without a workspace sees what a new one would have, and gets one by saving. */
export function SettingsScreen() {
  const query = useQuery(sessionQuery);
  if (query.data === undefined) return <LoadingState label="Loading settings" query={query} />;
  const { settings, pace } = query.data ?? { settings: DEFAULT_SETTINGS, ...NewWorkspaceBody.parse({}) };
  return (
    <>
      <SettingsForm saved={{ ...settings, pace }} />
      <PolicyForm />
      <CustomerAgentsPanel />
      <WorkspaceSections />
    </>
  );
}
