import { flushSync } from "react-dom";
import { Button } from "@/components/ui/button";
import { RevisionNotice } from "../editing/command-dialog";
import { cautionAboutEditing } from "../editing/use-revisioned-command";
import { useQuote } from "../quote-context";
import { COLUMNS } from "./columns";
import { cellKey, type Draft, useDrafts } from "./drafts";
import { DRAFTS_BAR_ID, focusCell } from "./editable-cell";

/** Stays in view while any cell has unsaved text, even one whose row is gone, and says why it is unsaved. */
export function DraftsBar() {
  const quote = useQuote();
  const { drafts, save, discard } = useDrafts();
  const unsaved = Object.values(drafts).flatMap((draft) => (draft && !draft.isSaving ? draft : []));
  const [first] = unsaved;
  if (!first) return null;
  const conflict = unsaved.find((draft) => draft.conflict);
  const caution = cautionAboutEditing(quote);

  const forAll = (act: (draft: Draft) => unknown) => ({
    // The cell keeps the focus, or leaving it would save before the click could discard.
    onMouseDown: (event: { preventDefault(): void }) => event.preventDefault(),
    onClick() {
      flushSync(() => unsaved.forEach(act));
      focusCell(cellKey(first));
    },
  });

  return (
    <div
      role="group"
      aria-label="Unsaved figures"
      className="popup fixed inset-x-3 bottom-3 mx-auto flex max-h-[40dvh] max-w-xl flex-wrap items-end justify-end gap-x-4 gap-y-2 overflow-y-auto px-4 py-2.5"
    >
      <div id={DRAFTS_BAR_ID} className="min-w-0 grow basis-64 space-y-1 self-center text-xs wrap-anywhere">
        {unsaved.map((draft) => (
          <p key={cellKey(draft)}>
            <span className="font-medium">
              {COLUMNS[draft.column].name}, line {draft.line.number}: {draft.text || "empty"}
            </span>
            {draft.error && !draft.conflict ? (
              <span role="alert" className="ml-3 text-danger">
                {draft.error.message}
              </span>
            ) : (
              <span className="ml-3 text-muted">{COLUMNS[draft.column].hint(draft.line)}</span>
            )}
          </p>
        ))}
        {caution && <p className="text-warning">{caution}</p>}
        {conflict && (
          <RevisionNotice command={{ isPending: false, error: null, conflict: conflict.conflict }} />
        )}
      </div>
      <div className="flex gap-2">
        <Button size="small" variant="ghost" {...forAll(discard)}>
          Discard
        </Button>
        <Button size="small" variant="primary" {...forAll(save)}>
          {conflict ? "Apply again" : "Save"}
        </Button>
      </div>
    </div>
  );
}
