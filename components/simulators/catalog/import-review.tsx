import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Panel } from "@/components/ui/panel";
import { useFormat, useSettings } from "@/components/ui/use-format";
import {
  ColumnRole,
  type ImportChoices,
  ImportPreview,
  type ImportProgress,
} from "@/lib/simulators/catalog-import/contract";
import { ChooseFile } from "./choose-file";
import { catalogRoles, ColumnMapping } from "./column-mapping";
import { FileReview, type ReviewProps, UnreadFile } from "./file-review";
import { ImportOptions } from "./import-options";
import { ItemTable } from "./item-table";
import { ProgressBar } from "./progress-bar";
import { importFile, previewQuery } from "./requests";
import { useSimulatorChange } from "./use-import";

const ROLES = catalogRoles(ColumnRole.options);

export function ImportReview({
  chosen,
  onFile,
  onCancel,
  onImported,
}: ReviewProps & { onFile: (file: File) => void }) {
  const { count } = useFormat();
  const own = useSettings().currency;
  const [choices, setChoices] = useState<ImportChoices>({});
  const [progress, setProgress] = useState<ImportProgress | null>(null);
  // The currency changes nothing in how the file is read.
  const reading = useQuery(
    previewQuery("/api/catalog", ImportPreview, chosen, { ...choices, currency: undefined }),
  );
  const importing = useSimulatorChange(() => {
    setProgress(null);
    return importFile(chosen.file, choices, setProgress);
  }, onImported);

  const { data: preview, error } = reading;
  const file = { name: chosen.file.name, onCancel };
  if (error || !preview) {
    return (
      <UnreadFile {...file} error={error}>
        <ChooseFile onFile={onFile} />
      </UnreadFile>
    );
  }

  const currency = { own, chosen: choices.currency ?? preview.currency ?? own };
  const controls = {
    preview,
    choices,
    disabled: importing.isPending,
    onChange: (changes: ImportChoices) => setChoices({ ...choices, ...changes }),
  };
  return (
    <FileReview
      {...file}
      preview={preview}
      found={count(preview.itemCount, "item")}
      effect="It replaces the catalog in this workspace, and can be undone. Existing quotes stay as they are."
      options={<ImportOptions {...controls} currency={currency} />}
      progress={<ProgressBar progress={progress} />}
      isReading={reading.isFetching}
      importing={importing}
    >
      <ColumnMapping {...controls} roles={ROLES} />
      {preview.sample.length > 0 && (
        <Panel title="First items, as they will be imported">
          <ItemTable label="Preview of the items" items={preview.sample} currency={currency.chosen} />
        </Panel>
      )}
    </FileReview>
  );
}
