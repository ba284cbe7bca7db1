import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import { ErrorState, LoadingState } from "@/components/ui/states";
import { useFormat } from "@/components/ui/use-format";
import { ItemTable } from "./item-table";
import { catalogQuery } from "./requests";
import { UndoButtons } from "./undo-buttons";

/** It offers to undo and redo an import only if it has `onChanged`. */
export function CurrentCatalog({ onChanged, actions }: { onChanged?: () => void; actions?: ReactNode }) {
  const format = useFormat();
  const { data: catalog, error, refetch } = useQuery(catalogQuery);

  return (
    <Panel title="Current catalog" actions={actions}>
      {catalog ? (
        <>
          <div className="flex flex-wrap items-center justify-between gap-3 border-b px-4 py-3">
            <div className="min-w-0">
              <p className="font-medium wrap-anywhere">{catalog.name}</p>
              <p className="text-xs text-muted">
                {format.count(catalog.itemCount, "item")}
                {catalog.importedAt ? `, imported ${format.instant(catalog.importedAt)}` : ", all fictional"}
                {catalog.itemCount > catalog.sample.length &&
                  `. The first ${catalog.sample.length} are below.`}
              </p>
            </div>
            {onChanged && <UndoButtons catalog={catalog} onChanged={onChanged} />}
          </div>
          <ItemTable label="First items of the catalog" items={catalog.sample} />
        </>
      ) : error ? (
        <ErrorState error={error} onRetry={refetch} />
      ) : (
        <LoadingState label="Loading the catalog" />
      )}
    </Panel>
  );
}
