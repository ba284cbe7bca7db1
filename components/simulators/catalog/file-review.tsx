import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { LoadingState } from "@/components/ui/states";
import { useFormat } from "@/components/ui/use-format";
import type { FilePreview, ImportResult } from "@/lib/simulators/catalog-import/contract";
import { ImportNotes } from "./import-notes";
import type { ChosenFile } from "./requests";
import { SkippedRows } from "./skipped-rows";

export type ReviewProps = {
  chosen: ChosenFile;
  onCancel: () => void;
  onImported: (result: ImportResult) => void;
};

type UnreadFileProps = { name: string; error: Error | null; onCancel: () => void; children?: ReactNode };

/** A file that is being read, or cannot be. `children` offer to choose another. */
export function UnreadFile({ name, error, onCancel, children }: UnreadFileProps) {
  if (!error) {
    return (
      <Panel title={`Reading ${name}`} actions={<Button onClick={onCancel}>Cancel</Button>}>
        <LoadingState label="Reading the file" />
      </Panel>
    );
  }
  return (
    <div className="space-y-5">
      <Notice tone="danger" action={<Button onClick={onCancel}>Back</Button>}>
        {error.message}
      </Notice>
      {children}
    </div>
  );
}

type FileReviewProps = {
  name: string;
  preview: FilePreview;
  /** What the file gives, as in "12 items". */
  found: string;
  /** What importing it does. */
  effect: string;
  options?: ReactNode;
  progress?: ReactNode;
  isReading: boolean;
  importing: { isPending: boolean; error: Error | null; mutate: () => void };
  onCancel: () => void;
  children: ReactNode;
};

/** How a file was read, the means to correct that, and the button that imports it. */
export function FileReview({ name, preview, found, importing, ...props }: FileReviewProps) {
  const { count } = useFormat();
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <Panel title="Import" className="lg:sticky lg:top-20 lg:order-last">
        <div className="space-y-4 p-4">
          <div>
            <p className="font-medium wrap-anywhere">{name}</p>
            <p role="status" className="text-xs text-muted">
              {found}, {count(preview.skippedCount, "row")} skipped
            </p>
          </div>
          {preview.problem && <Notice tone="warning">{preview.problem}</Notice>}
          {props.options}
          <ImportNotes notes={preview.notes} />
          <ErrorNotice error={importing.error} />
          {importing.isPending && props.progress}
          <div className="flex gap-2">
            <Button
              variant="accent"
              className="grow"
              busy={importing.isPending || props.isReading}
              disabled={preview.problem !== null}
              onClick={() => importing.mutate()}
            >
              Import {found}
            </Button>
            <Button disabled={importing.isPending} onClick={props.onCancel}>
              Cancel
            </Button>
          </div>
          <p className="text-xs text-muted">{props.effect}</p>
        </div>
      </Panel>
      <div className="min-w-0 space-y-5">
        {props.children}
        <SkippedRows rows={preview.firstSkipped} count={preview.skippedCount} />
      </div>
    </div>
  );
}
