import { ProblemError } from "@/lib/platform/http/errors";
import { takeTurns } from "@/lib/platform/process/take-turns";
import type { Table } from "@/lib/reading/files/upload";
import { type ColumnContent, columnContent, isAmount } from "./column-content";
import { type ColumnRole, type ImportChoices, REPEATABLE_ROLES, STOCK_ROLES } from "./contract";
import { FROM_QUANTITY } from "./heading-names";
import { breakInHeading, rolesOf, wordsOf } from "./headings";
import { filledRows, isUsable, type Layout, type Row } from "./layout";
import { type Currencies, isNotStated } from "./price-text";

/** How far down, in rows that hold something, the headings may be. */
export const MAX_TITLE_ROWS = 30;
export const MAX_COLUMNS = 300;
export const MAX_HEADING_LENGTH = 100;
const SAMPLE_ROWS = 40;
const NO_STOCK_HEADING = /\b(?:price|cost|value|bin|min|max|(?:re)?order|committed|reserved|sold|lead)\b/;

/** A column that is missing may be made up for by another. */
function withStandIns(found: ColumnRole[], headings: string[], content: ColumnContent): ColumnRole[] {
  const roles = [...found];
  const standIn = (role: ColumnRole, column: number) => {
    if (column >= 0 && !roles.includes(role)) roles[column] = role;
  };
  standIn("name", roles.indexOf("description"));
  const mpnColumn = roles.indexOf("mpn");
  if (mpnColumn >= 0 && content.judge("spareSku", mpnColumn, false) !== "wrong") standIn("sku", mpnColumn);
  standIn("sku", roles.indexOf("spareSku"));
  // A list may give each of an item's breaks a row of its own.
  const fromColumn = headings.findIndex((heading) => FROM_QUANTITY.test(wordsOf(heading)));
  if (
    roles[fromColumn] === "ignore" &&
    !roles.includes("breakPrice") &&
    content.hasRepeats(roles.indexOf("sku"))
  )
    standIn("breakQuantity", fromColumn);
  const isSpareUnused = roles.includes("spareSku") && !content.hasBlanks(roles.indexOf("sku"));
  return roles.map((role) => (role === "spareSku" && isSpareUnused ? "ignore" : role));
}

function layoutAt(table: Table, filled: Row[], headerRow: number, currencies: Currencies) {
  const first = filled.findIndex(({ number }) => number > headerRow);
  const rows = first < 0 ? [] : filled.slice(first);
  const written = table.rows[headerRow - 1] ?? [];
  const width = written.length || Math.max(0, ...rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length));
  const headings = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, column) => written[column] ?? "");
  return { table, headerRow, filledCount: filled.length, ...readColumns(headings, rows, currencies) };
}

function readColumns(written: string[], rows: Row[], currencies: Currencies) {
  const headings = written.map((heading) => heading.slice(0, MAX_HEADING_LENGTH).replaceAll(/\s+/g, " "));
  const content = columnContent(headings, rows);
  const { roles: found, ...doubts } = rolesOf(headings, content, currencies);
  const roles = withStandIns(found, headings, content);
  // A part number such as 1001-145 reads as the heading of a break, so breaks alone make no row of headings.
  const named = roles.filter((role) => role !== "ignore");
  const recognised = named.every((role) => role === "breakPrice") ? 0 : named.length;
  return { rows, headings, roles, doubts, content, recognised };
}
type Columns = ReturnType<typeof readColumns>;

/** Joins a second row of headings to the first: "Purchase" and "Selling" under "Price", or "EUR per 100". */
function withSubheadings(columns: Columns, currencies: Currencies): Columns {
  const { headings, roles, rows } = columns;
  // A heading that is merged down over both rows repeats.
  const below = rows[0]?.cells.map((cell, column) => (cell === headings[column] ? "" : cell)) ?? [];
  const isSubheadings =
    isUsable(roles) &&
    roles.some((role, column) => ["price", "cost"].includes(role) && !isNotStated(below[column] ?? "")) &&
    roles.every((role, column) => !(["sku", "spareSku", "name"].includes(role) && below[column])) &&
    !below.some((cell) => !breakInHeading(cell) && isAmount(cell));
  if (!isSubheadings) return columns;
  const joined = Array.from(
    { length: Math.min(MAX_COLUMNS, Math.max(headings.length, below.length)) },
    (_, column) =>
      below[column]
        ? `${headings.slice(0, column + 1).findLast(Boolean) ?? ""} ${below[column]}`
        : (headings[column] ?? ""),
  );
  return readColumns(joined, rows.slice(1), currencies);
}

const hasNames = ({ roles }: Columns) => isUsable(roles) && roles.includes("name");
/** An ERP's workbook also has long sheets of accounts or countries, with codes and names. */
const hasPrices = ({ roles }: Columns) =>
  isUsable(roles) && roles.some((role) => ["price", "cost", "breaks", "breakPrice"].includes(role));

/** Each way that the chosen sheets could be read: without headings, or with them in one of the first rows. */
function* possibleLayouts(tables: Table[], { sheet, headerRow }: ImportChoices, currencies: Currencies) {
  for (const table of tables.filter(({ name }) => sheet === undefined || name === sheet)) {
    const filled = filledRows(table);
    const firstRows = filled.slice(0, MAX_TITLE_ROWS).map(({ number }) => number);
    for (const row of headerRow === undefined ? [0, ...firstRows] : [headerRow])
      yield layoutAt(table, filled, row, currencies);
  }
}

export function chosenRoles<Role extends string>(chosen: Role[], width: number, repeatable: Role[]) {
  const roles = Array.from({ length: width }, (_, column) => chosen[column] ?? "ignore");
  const repeated = chosen.find(
    (role, column) => !repeatable.includes(role) && roles.slice(column + 1).includes(role),
  );
  if (repeated) throw new ProblemError("invalid_request", `columns: only one column can be "${repeated}".`);
  return roles;
}

export const noSuchSheet = (sheet?: string) =>
  new ProblemError("invalid_request", `The file has no sheet named "${sheet}".`);

/** A column of figures that is headed with a warehouse's name is that warehouse's stock. */
export function withWarehouseColumns(layout: Layout, warehouses: readonly string[]): Layout {
  const roles = [...layout.roles];
  const content = columnContent(layout.headings, layout.rows);
  const words = layout.headings.map((heading) => ` ${wordsOf(heading)} `);
  // The longest name chooses first, so that "Leeds" does not take the column of "Leeds North".
  const byLength = [...warehouses.entries()].toSorted(([, one], [, other]) => other.length - one.length);
  const taken = new Set<number>();
  for (const [index, name] of byLength) {
    const role = STOCK_ROLES[index];
    const column = words.findIndex(
      (heading, place) =>
        heading.includes(` ${wordsOf(name)} `) &&
        !NO_STOCK_HEADING.test(heading.replace(wordsOf(name), "")) &&
        !taken.has(place) &&
        ["ignore", "stock"].includes(roles[place] ?? "") &&
        content.holdsAmounts(place),
    );
    if (!role || column < 0) continue;
    taken.add(column);
    roles[column] = role;
  }
  // A further column of stock beside them is their total.
  const isTotal = (role: ColumnRole, column: number) =>
    role === "stock" &&
    !taken.has(column) &&
    (taken.size > 1 || roles.indexOf(role) !== roles.lastIndexOf(role));
  return { ...layout, roles: roles.map((role, column) => (isTotal(role, column) ? "ignore" : role)) };
}

/** The sheet, the row of headings and each column's role, as chosen or else as they appear to be. */
export async function findLayout(
  tables: Table[],
  choices: ImportChoices,
  currencies: Currencies,
): Promise<Layout> {
  let best: ReturnType<typeof layoutAt> | undefined;
  const giveWay = takeTurns();
  for (const next of possibleLayouts(tables, choices, currencies)) {
    best ??= next;
    const lead =
      Number(isUsable(next.roles)) - Number(isUsable(best.roles)) ||
      Number(!next.table.isHidden) - Number(!best.table.isHidden) ||
      Number(hasNames(next)) - Number(hasNames(best)) ||
      Number(hasPrices(next)) - Number(hasPrices(best)) ||
      next.filledCount - best.filledCount ||
      next.recognised - best.recognised;
    if (lead > 0) best = next;
    await giveWay();
  }
  if (!best) throw noSuchSheet(choices.sheet);

  const { table, headerRow } = best;
  const { headings, rows, doubts, content, recognised, roles: found } = withSubheadings(best, currencies);
  const nameColumn = recognised > 0 && !found.includes("name") ? content.findNames(found) : -1;
  if (nameColumn >= 0) found[nameColumn] = "name";
  const { isSkuCertain, ...priceDoubts } = doubts;
  const otherCodes = isSkuCertain ? [] : content.findCodes(found);
  const codeColumn = isUsable(found) && !found.includes("sku") ? otherCodes.shift() : undefined;
  if (codeColumn !== undefined) found[codeColumn] = "sku";
  const roles = choices.columns ? chosenRoles(choices.columns, found.length, REPEATABLE_ROLES) : found;
  const passedOver = choices.columns
    ? { otherCodes: [], otherPrices: [], priceCurrencies: [] }
    : { ...priceDoubts, otherCodes };
  return { table, headerRow, headings, roles, rows, ...passedOver };
}
