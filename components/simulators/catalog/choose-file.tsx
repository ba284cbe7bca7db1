import { Download, FileSpreadsheet } from "lucide-react";
import { buttonClass } from "@/components/ui/button";
import { FileButton } from "@/components/ui/file-drop";
import { EmptyState } from "@/components/ui/states";
import { TEMPLATE } from "@/lib/simulators/catalog-import/template";

export type FileKind = { title: string; needs: string; template: { name: string; text: string } };

const CATALOG: FileKind = {
  title: "Drop a price list or a store export",
  needs: "a SKU and a name for each item",
  template: { name: "catalog-template.csv", text: TEMPLATE },
};

export function ChooseFile({ kind = CATALOG, onFile }: { kind?: FileKind; onFile: (file: File) => void }) {
  return (
    <div className="rounded-lg border border-dashed border-line-strong bg-surface">
      <EmptyState
        icon={FileSpreadsheet}
        title={kind.title}
        action={
          <>
            <FileButton onFile={onFile}>Choose a file</FileButton>
            <a
              href={`data:text/csv;charset=utf-8,${encodeURIComponent(kind.template.text)}`}
              download={kind.template.name}
              className={buttonClass({ variant: "ghost" })}
            >
              <Download aria-hidden />
              Template
            </a>
          </>
        }
      >
        A CSV file or workbook with {kind.needs}. You see how it was read before anything changes.
      </EmptyState>
    </div>
  );
}
