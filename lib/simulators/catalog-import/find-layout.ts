import { ProblemError } from "@/lib/platform/http/errors";
import { takeTurns } from "@/lib/platform/process/take-turns";
import type { Table } from "@/lib/reading/files/upload";
import { type ColumnRole, type ImportChoices, REPEATABLE_ROLES } from "./contract";
import { rolesOf } from "./headings";
import type { Layout, Row } from "./layout";
import { isRowType } from "./store-export";

/** How far down, in rows that hold something, the headings may be. */
export const MAX_TITLE_ROWS = 30;
const MAX_COLUMNS = 300;
const MAX_HEADING_LENGTH = 100;
const SAMPLE_ROWS = 40;
const ROW_TYPE_HEADING = /^(?:item|tipo|(?:item|row|field)? ?type?)$/i;

const isCode = (cell: string) => /\d|^\P{Ll}+$/u.test(cell) && !cell.replaceAll(" : ", "").includes(" ");

function guessRoles(headings: string[], sample: Row[]): ColumnRole[] {
  const isDescribed = headings.some((heading) => /display name|description/i.test(heading));
  return rolesOf(headings, (role, column) => {
    const cells = sample.map((row) => row.cells[column] ?? "").filter(Boolean);
    const heading = headings[column] ?? "";
    const most = (test: (cell: string) => boolean) => cells.filter(test).length > cells.length / 2;
    if (role === "rowType") return ROW_TYPE_HEADING.test(heading) && most(isRowType);
    // An ERP's "Name" is the item's code, and a price list's "Model" may be its name.
    if (role === "sku" && /^(?:item )?name$/i.test(heading)) return isDescribed && most(isCode);
    if (/^model$/i.test(heading)) return (role === "name") === most((cell) => /\S \S+ \S/.test(cell));
    if (role === "name") return cells.length === 0 || cells.some((cell) => /\p{L}/u.test(cell));
    return true;
  });
}

function layoutAt(table: Table, filled: Row[], headerRow: number) {
  const first = filled.findIndex(({ number }) => number > headerRow);
  const sample = first < 0 ? [] : filled.slice(first, first + SAMPLE_ROWS);
  const written = table.rows[headerRow - 1] ?? [];
  const width = Math.min(
    MAX_COLUMNS,
    written.length || Math.max(0, ...sample.map(({ cells }) => cells.length)),
  );
  const headings = Array.from({ length: width }, (_, column) =>
    (written[column] ?? "").slice(0, MAX_HEADING_LENGTH).replaceAll(/\s+/g, " "),
  );
  const roles = guessRoles(headings, sample);
  // A part number such as 1001-145 reads as the heading of a break, so breaks alone make no row of headings.
  const named = roles.filter((role) => role !== "ignore");
  const recognised = named.every((role) => role === "breakPrice") ? 0 : named.length;
  const isUsable = roles.includes("sku") && roles.includes("name");
  return { table, filled, headerRow, headings, roles, recognised, isUsable };
}

/** Each way that the chosen sheets could be read: without headings, or with them in one of the first rows. */
function* possibleLayouts(tables: Table[], { sheet, headerRow }: ImportChoices) {
  for (const table of tables.filter(({ name }) => sheet === undefined || name === sheet)) {
    const filled = table.rows.flatMap((cells, index) =>
      cells.some(Boolean) ? [{ number: index + 1, cells }] : [],
    );
    const firstRows = filled.slice(0, MAX_TITLE_ROWS).map(({ number }) => number);
    for (const row of headerRow === undefined ? [0, ...firstRows] : [headerRow])
      yield layoutAt(table, filled, row);
  }
}

/** The sheet, the row of headings and each column's role, as chosen or else as they appear to be. */
export async function findLayout(tables: Table[], choices: ImportChoices): Promise<Layout> {
  let best: ReturnType<typeof layoutAt> | undefined;
  const giveWay = takeTurns();
  for (const next of possibleLayouts(tables, choices)) {
    best ??= next;
    const lead =
      Number(next.isUsable) - Number(best.isUsable) ||
      Number(!next.table.isHidden) - Number(!best.table.isHidden) ||
      next.filled.length - best.filled.length ||
      next.recognised - best.recognised;
    if (lead > 0) best = next;
    await giveWay();
  }
  if (!best) throw new ProblemError("invalid_request", `The file has no sheet named "${choices.sheet}".`);

  const { table, headerRow, headings, filled } = best;
  const roles = best.roles.map((role, column) =>
    choices.columns ? (choices.columns[column] ?? "ignore") : role,
  );
  const repeated = roles.find(
    (role, column) => !REPEATABLE_ROLES.includes(role) && roles.indexOf(role) < column,
  );
  if (repeated && choices.columns)
    throw new ProblemError("invalid_request", `columns: only one column can be "${repeated}".`);
  return { table, headerRow, headings, roles, rows: filled.filter(({ number }) => number > headerRow) };
}
