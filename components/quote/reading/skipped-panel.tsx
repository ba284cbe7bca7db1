import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { Pager, usePage } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { editMutation } from "@/lib/queries/quote-commands";
import { useQuote } from "../quote-context";

export function SkippedPanel() {
  const { id, revision, request, actions } = useQuote();
  const page = usePage(request.skipped);
  const edit = useMutation(editMutation(id));
  const restore = (index: number) => edit.mutate({ revision, changes: [{ op: "restore_skipped", index }] });
  const conditions = new Set(request.conditions.map(({ text }) => text));

  return (
    <Panel title="Skipped rows" actions={<Pager page={page} />}>
      <ErrorNotice error={edit.error} className="m-4" />
      <ul className="divide-y">
        {page.items.map(({ reason, line }, offset) => (
          <li key={offset} className="flex items-center justify-between gap-4 px-4 py-2">
            <div className="min-w-0 wrap-anywhere">
              <p className="line-clamp-2">{line.source}</p>
              <p className="text-xs text-muted">
                {conditions.has(line.source) ? "A condition, shown on the Quote tab" : reason}
              </p>
            </div>
            {actions.includes("edit") && (
              // Rows move up once one is taken, so a second click has to wait and be meant.
              <Button
                size="small"
                onClick={(event) => !edit.isPending && event.detail < 2 && restore(page.start + offset)}
              >
                <Plus aria-hidden />
                Make it a line
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
