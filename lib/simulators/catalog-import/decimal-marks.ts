import { type DecimalMark } from "@/lib/domain/format";
import { canonicalUnit } from "@/lib/domain/units";
import { takeTurns } from "@/lib/platform/process/take-turns";
import { findDecimalMark, isAmbiguousNumber } from "@/lib/reading/files/numbers";
import { type ColumnRole, STOCK_ROLES } from "./contract";
import type { Layout } from "./layout";
import { holdsBreaks, splitBreaks, splitPacks, splitPrice } from "./price-text";

export const MAX_NUMBERS_LENGTH = 1000;

const NUMERIC_ROLES: ColumnRole[] = [
  "price",
  "cost",
  "breakPrice",
  "breaks",
  "packs",
  ...STOCK_ROLES,
  "orderMultiple",
];

/** One slip of the keyboard among many numbers does not unsettle a column. */
const CLEAR_MAJORITY = 0.9;

type Votes = Record<DecimalMark, number>;

function numeralsIn(cell: string, role: ColumnRole): string[] {
  if (cell.length > MAX_NUMBERS_LENGTH || !/[.,]\d/.test(cell)) return [];
  const parts =
    role === "packs" ? splitPacks(cell) : holdsBreaks(cell) ? splitBreaks(cell) : [{ price: cell }];
  return (parts ?? []).map(({ price }) => splitPrice(price).numeral);
}

/** Pieces are not stocked in fractions, so "67.586" of them shows that its point groups thousands. */
function markOfCount(cell: string, unit: string): DecimalMark | null {
  if (!isAmbiguousNumber(cell) || cell.endsWith("000") || canonicalUnit(unit || "each") !== "each")
    return null;
  return cell.includes(".") ? "," : ".";
}

function winner(votes: Votes): DecimalMark | null {
  const needed = Math.max(1, CLEAR_MAJORITY * (votes["."] + votes[","]));
  return ([".", ","] as const).find((mark) => votes[mark] >= needed) ?? null;
}

/**
 * Each column's decimal mark, which only a number such as "1,234" needs. A column goes by its own numbers; if none of
 * them tells, by the other columns'; and then by the kind of file. Null where that leaves it open.
 */
export async function findDecimalMarks({ table, roles, rows }: Layout): Promise<(DecimalMark | null)[]> {
  const columns = roles.map((role) => ({ role, votes: { ".": 0, ",": 0 } }));
  const overall: Votes = { ".": 0, ",": 0 };
  const unitColumn = roles.indexOf("unit");
  const giveWay = takeTurns();
  for (const { cells } of rows) {
    for (const [column, { role, votes }] of columns.entries()) {
      const mark = NUMERIC_ROLES.includes(role) && findDecimalMark(numeralsIn(cells[column] ?? "", role));
      if (mark) votes[mark]++;
      // To a spreadsheet a list is text, which keeps its own mark when the numbers around it change theirs.
      if (mark && role !== "breaks" && role !== "packs") overall[mark]++;
      const countMark =
        STOCK_ROLES.includes(role) &&
        table.format !== "workbook" &&
        markOfCount(cells[column] ?? "", cells[unitColumn] ?? "");
      if (countMark) votes[countMark]++;
    }
    await giveWay();
  }
  const isSilent = (votes: Votes) => votes["."] + votes[","] === 0;
  // A spreadsheet that writes decimal commas does not separate its cells with commas too.
  // Amounts typed with a euro sign follow their author's habit, whatever the separator.
  const isPlainCsv =
    table.format === "commas" &&
    isSilent(overall) &&
    !rows.some(({ cells }) => cells.some((cell) => /\d\s?€|€\s?\d/.test(cell)));
  const usual = table.format === "workbook" || isPlainCsv ? "." : null;
  return columns.map(({ votes }) => {
    const mark = isSilent(votes) ? (isSilent(overall) ? usual : winner(overall)) : winner(votes);
    // A workbook's numeric cells have a point whatever its text cells have, and here the two look alike.
    return table.format === "workbook" && mark === "," ? null : mark;
  });
}
