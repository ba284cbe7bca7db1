import type { Workspace } from "@/lib/accounts/workspaces";
import { ProblemError } from "@/lib/platform/http/errors";
import { shorten } from "@/lib/platform/process/text";
import type { Upload } from "@/lib/reading/files/upload";
import type { FilePreview, ImportChoices, ImportPreview, SkippedRow } from "./contract";
import { readCatalogFor } from "./import-catalog";
import type { Layout } from "./layout";
import { LACKS, simulateMissing } from "./simulate-missing";

export const SAMPLE_ITEMS = 6;
const SAMPLE_ROWS = 200;

type Reading<Role> = Pick<FilePreview, "sheets" | "problem" | "notes"> & {
  layout: Pick<Layout, "table" | "headerRow" | "headings" | "rows"> & { roles: Role[] };
  skipped: SkippedRow[];
};

/** How any file was read. */
export function previewOf<Role>({ layout, skipped, sheets, problem, notes }: Reading<Role>) {
  const examplesIn = (column: number) => {
    const cells = layout.rows.slice(0, SAMPLE_ROWS).map((row) => shorten(row.cells[column] ?? "", 60));
    return [...new Set(cells.filter(Boolean))].slice(0, 3);
  };
  return {
    sheets,
    problem,
    notes,
    sheet: layout.table.name,
    headerRow: layout.headerRow,
    columns: layout.roles.map((role, column) => ({
      role,
      heading: layout.headings[column] ?? "",
      examples: examplesIn(column),
    })),
    skippedCount: skipped.length,
    firstSkipped: skipped.slice(0, SAMPLE_ROWS),
  };
}

/** What an import with these choices would do. */
export async function previewImport(
  workspace: Workspace,
  upload: Upload,
  choices: ImportChoices,
  signal: AbortSignal,
): Promise<ImportPreview> {
  // The page drops a preview whenever a choice changes, and the next one should not wait for it.
  const stopIfDropped = () => {
    if (signal.aborted) throw new ProblemError("gone", "The preview was cancelled.");
  };
  stopIfDropped();
  const reading = await readCatalogFor(workspace, upload, choices, stopIfDropped);
  const { items, currency, ambiguousNumber } = reading;
  return {
    ...previewOf(reading),
    currency,
    ambiguousNumber,
    itemCount: items.length,
    sample: items.slice(0, SAMPLE_ITEMS).map((item) => simulateMissing(item, choices.simulate ?? [])),
    missing: {
      stock: items.filter(LACKS.stock).length,
      cost: items.filter(LACKS.cost).length,
      breaks: items.filter(LACKS.breaks).length,
    },
  };
}
