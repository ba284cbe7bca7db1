import { decimalMarkOf } from "@/lib/domain/format";
import { canonicalUnit, isKnownUnit } from "@/lib/domain/units";
import { takeTurns } from "@/lib/platform/process/take-turns";
import { shorten } from "@/lib/platform/process/text";
import { plainForms } from "../files/decode-text";
import type { Table } from "../files/upload";
import { guardRows, joinLists, MAX_LINE_LENGTH, requestLine, type List } from "../list";
import { checkAmounts } from "./check-amounts";
import { type Correction, correctRoles } from "./correct-roles";
import { settleDates } from "./date-column";
import { leaveOutUnfitted } from "./do-not-fit";
import { findRoles } from "./find-roles";
import { findSections, type Section } from "./find-sections";
import { headerKind } from "./header-names";
import { ledgerOf } from "./ledger";
import { applyLevels } from "./levels";
import { quantityReader, readRow, shownMark, sourceOf } from "./read-row";
import type { ReadRow } from "./rows";
import { skipReason } from "./skip-reason";

const MAX_COLUMNS = 100;

async function readSection(
  { header, rows }: Section,
  table: Table,
  locale: string,
  correction?: Correction,
): Promise<List> {
  const giveWay = takeTurns();
  const found = findRoles(header, rows);
  const roles = correction ? correctRoles(found.roles, header, correction) : found.roles;
  const shown = shownMark(rows, roles, table);
  const readCell = quantityReader(shown, table, locale);
  const headerUnit =
    (header[roles.indexOf("quantity")] ?? "")
      .match(/\p{L}+(?=[)\]]$)|(?<=\b(?:of|in) )\p{L}+$/u)
      ?.filter(isKnownUnit)
      .map(canonicalUnit)[0] ?? null;
  const widths = rows
    .map((row) => row.filter(Boolean).length)
    .filter(Boolean)
    .toSorted((a, b) => a - b);
  const usualWidth = widths[Math.floor(widths.length / 2)] ?? 0;
  const dateColumn = header.findIndex((cell) => headerKind(cell) === "date");

  const read: ReadRow[] = [];
  const lastQuantity = rows.findLastIndex((row) => readCell(row[roles.indexOf("quantity")] ?? ""));
  let isInFooter = false;
  for (const [index, row] of rows.entries()) {
    const isPastQuantities = lastQuantity >= 0 && index > lastQuantity;
    if (!row.some(Boolean)) {
      isInFooter ||= isPastQuantities;
      continue;
    }
    await giveWay();
    const line = readRow(row, roles, readCell, headerUnit, locale);
    const followsGap = !rows[index - 1]?.some(Boolean);
    const omission = skipReason(row, line, { roles, usualWidth, isPastQuantities, isInFooter, followsGap });
    if (omission) isInFooter ||= isPastQuantities;
    read.push({ cells: row, line, followsGap, omission, isItem: omission === null });
  }

  const layout = { header, roles, mark: shown ?? decimalMarkOf(locale) };
  const items = read.filter(({ isItem }) => isItem);
  // The file's own figures are checked as written, before any level multiplies them.
  const fitting = leaveOutUnfitted(read, layout);
  const [ledger, amountDoubts] = [ledgerOf(read, layout), checkAmounts(items, layout)];
  const findings = [...(correction ? [] : [found]), fitting, applyLevels(items, layout)];

  const quoted = items.filter(({ omission }) => omission === null);
  const dates = settleDates(quoted.flatMap(({ cells }) => cells[dateColumn] || []));
  const itemRows = items.map(({ cells }) => cells);
  const columns = roles.map((role, index) => ({
    header: shorten(header[index] ?? "", 100) || null,
    sample: shorten([...itemRows, ...rows].find((row) => row[index])?.[index] ?? "", 100),
    role,
  }));
  return {
    lines: quoted.map(({ line }) => line),
    skipped: read.flatMap(({ omission, line }) => (omission ? { reason: omission, line } : [])),
    remarks: [
      ...read.flatMap(({ isItem, cells }) => (isItem ? [] : cells.filter(Boolean).join("\t"))),
      ...dates.map((date) => `Need by ${date}`),
    ],
    notices: findings.flatMap(({ notices }) => notices),
    doubts: [...findings.flatMap(({ doubts }) => doubts), ...amountDoubts],
    conditions: [],
    ledger,
    columns,
  };
}

/** The columns that are reported are those of the first section. A correction of them applies to every section. */
export async function readTable(table: Table, locale: string, correction?: Correction): Promise<List> {
  // A formula that is filled down past the list leaves rows of zeros.
  const isFilled = (row: string[] = []) => row.some((cell) => cell && cell !== "0");
  const kept = table.rows.filter((row, index) => isFilled(row) || isFilled(table.rows[index - 1]));
  guardRows(kept.filter(isFilled).length);
  const rows = kept.map((row) =>
    isFilled(row)
      ? row.slice(0, MAX_COLUMNS).map((cell) => plainForms(shorten(cell, MAX_LINE_LENGTH)).trim())
      : [],
  );
  const { titles, sections } = findSections(rows);
  const filledTitles = titles.filter((row) => row.some(Boolean));
  const lists: List[] = [];
  for (const section of sections)
    lists.push(
      await readSection(section, table, locale, correction && { header: sections[0]?.header, ...correction }),
    );
  const above = {
    ...joinLists([]),
    skipped: filledTitles.map((row) => ({ reason: "Above the header", line: requestLine(sourceOf(row)) })),
    ledger: filledTitles.map((cells) => ({ cells })),
    remarks: filledTitles.map((row) => row.filter(Boolean).join("\t")),
  };
  return { ...joinLists([above, ...lists]), columns: lists[0]?.columns ?? null };
}

/** Cells with neither a header nor a column of quantities are only typed lines that happen to sit in a grid. */
export const isTabular = ({ columns, notices, doubts }: List) =>
  notices.length + doubts.length > 0 ||
  (columns ?? []).some(({ header, role }) => role === "quantity" || (header && headerKind(header)));
