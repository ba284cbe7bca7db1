import { useMutation } from "@tanstack/react-query";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { useMayManage } from "@/lib/queries/session";
import { saveSettings } from "@/lib/queries/settings";
import { ClockFields, CompanyFields, FormatFields, PaceFields, VocabularyFields } from "./settings-fields";
import { type SavedSettings, useSettingsDraft } from "./use-settings-draft";

export function SettingsForm({ saved }: { saved: SavedSettings }) {
  const draft = useSettingsDraft(saved);
  const save = useMutation({ mutationFn: saveSettings });

  const mayManage = useMayManage();

  function progress() {
    if (!mayManage) return "Only a manager can change the settings.";
    if (draft.hasErrors) return <span className="text-danger">Not saved. Correct the marked fields.</span>;
    if (draft.isChanged) return "Unsaved changes";
    return save.isSuccess && <span className="text-positive">Saved</span>;
  }

  return (
    <form
      className="rounded-lg border bg-surface"
      onSubmit={(event) => {
        event.preventDefault();
        const body = draft.check();
        if (body) save.mutate(body, { onSuccess: () => draft.clear() });
      }}
    >
      <fieldset disabled={!mayManage} className="min-w-0 divide-y">
        <CompanyFields draft={draft} />
        <FormatFields draft={draft} />
        <ClockFields draft={draft} />
        <VocabularyFields draft={draft} />
        <PaceFields draft={draft} />
      </fieldset>
      <div className="sticky bottom-0 flex flex-wrap items-center gap-2 rounded-b-lg border-t bg-surface px-4 py-3 sm:px-6">
        <ErrorNotice error={save.error} className="w-full" />
        <p role="status" className="grow basis-0 text-muted">
          {progress()}
        </p>
        {draft.isChanged && (
          <Button
            onClick={() => {
              draft.clear();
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
    </form>
  );
}
