import { Download, FileSpreadsheet } from "lucide-react";
import { buttonClass } from "@/components/ui/button";
import { FileButton } from "@/components/ui/file-drop";
import { EmptyState } from "@/components/ui/states";
import { TEMPLATE } from "@/lib/simulators/catalog-import/template";

export function ChooseFile({ onFile }: { onFile: (file: File) => void }) {
  return (
    <div className="rounded-lg border border-dashed border-line-strong bg-surface">
      <EmptyState
        icon={FileSpreadsheet}
        title="Drop a price list or a store export"
        action={
          <>
            <FileButton onFile={onFile}>Choose a file</FileButton>
            <a
              href={`data:text/csv;charset=utf-8,${encodeURIComponent(TEMPLATE)}`}
              download="catalog-template.csv"
              className={buttonClass({ variant: "ghost" })}
            >
              <Download aria-hidden />
              Template
            </a>
          </>
        }
      >
        A CSV file or workbook with a SKU and a name for each item. You see how it was read before anything
        changes.
      </EmptyState>
    </div>
  );
}
