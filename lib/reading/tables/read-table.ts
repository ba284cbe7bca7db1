import type { ColumnRole, RequestLine } from "@/lib/contracts/reading";
import { decimalMarkOf, type DecimalMark } from "@/lib/domain/format";
import { canonicalUnit, isKnownUnit } from "@/lib/domain/units";
import { NO_CATALOG } from "@/lib/matching/catalog-index";
import { takeTurns } from "@/lib/platform/process/take-turns";
import { shorten } from "@/lib/platform/process/text";
import { plainForms } from "../files/decode-text";
import { findDecimalMark, isAmbiguousNumber } from "../files/numbers";
import type { Table } from "../files/upload";
import { guardRows, joinLists, MAX_LINE_LENGTH, requestLine, type List } from "../list";
import { readQuantity, type WrittenQuantity } from "../read-quantity";
import { STRENGTH } from "../words/counts";
import { setAmount } from "../words/drafts";
import { readPhrase } from "../words/phrase";
import { tokenise } from "../words/tokenise";
import { checkAmounts, moneyColumns } from "./check-amounts";
import { amountIn, isLink, isPlaceholder, withoutCurrency } from "./column-content";
import { type Correction, correctRoles } from "./correct-roles";
import { doNotFit } from "./do-not-fit";
import { findRoles } from "./find-roles";
import { findSections, type Section } from "./find-sections";
import { headerKind } from "./header-names";
import { applyLevels, type Part } from "./levels";
import { skipReason } from "./skip-reason";

const MAX_COLUMNS = 100;
const NOT_FITTED = "Marked as not to be fitted";

type ReadCell = (cell: string) => WrittenQuantity | null;

const sourceOf = (row: string[]) => row.filter(Boolean).join(" | ");

/** "1,200" is settled by the other quantities, then by the prices, then by the kind of file, and last by the locale. */
function shownMark(rows: string[][], roles: ColumnRole[], { format }: Table): DecimalMark | null {
  const numbersIn = (role: ColumnRole) =>
    rows.flatMap((row) => row.filter((_, index) => roles[index] === role).map(withoutCurrency));
  return (
    findDecimalMark(numbersIn("quantity")) ??
    (format === "workbook" ? "." : findDecimalMark(numbersIn("ignored")))
  );
}

function quantityReader(shown: DecimalMark | null, { format }: Table, locale: string): ReadCell {
  const isUndecided = !shown && format === "semicolons" && decimalMarkOf(locale) === ".";
  return (cell) => {
    // A remark or a footnote's star leaves the number as it is, and "1 (pack of 50)" counts packs.
    const text = cell
      .slice(0, 80)
      .replace(/(?<=\d) ?\((?:(pack|box|bag|set) of \d+|[\p{L} .,]+)\)$|(?<=\d)\*+$/iu, " $1")
      .trim();
    return isUndecided && isAmbiguousNumber(text) ? null : readQuantity(text, locale, shown);
  };
}

/** "BX/100" and "box of 100" are boxes. A word that we do not know may be one that the catalog does. */
function unitIn(cell: string): string | null {
  if (isPlaceholder(cell) || cell === "1") return null;
  const [, word = ""] = /^(\p{L}+)\.?(?:\(s\)|(?: of |[ /])\d+| \(.*\))?$/u.exec(cell) ?? [];
  return canonicalUnit(isKnownUnit(word) ? word : shorten(cell, 40));
}

function readRow(
  row: string[],
  roles: ColumnRole[],
  readCell: ReadCell,
  headerUnit: string | null,
  locale: string,
): RequestLine {
  const cellsOf = (role: ColumnRole) =>
    row.filter((cell, index) => roles[index] === role && !isPlaceholder(cell) && !isLink(cell));
  const partNumbers = [...new Set(cellsOf("part"))];
  const names =
    [cellsOf("description"), partNumbers, cellsOf("ignored")].find(({ length }) => length > 0) ?? [];
  const description = [...new Set(names)].join(" ");
  const parts = { description, partNumbers, customerLine: cellsOf("line")[0] };
  if (!roles.includes("quantity")) {
    const tokens = tokenise(shorten(description, MAX_LINE_LENGTH), {
      catalog: NO_CATALOG,
      locale,
      language: null,
    });
    const { amount, description: name } = readPhrase(tokens, NO_CATALOG.fit);
    const isStated =
      amount && (amount.strength === STRENGTH.labelled || /^\d+ ?x$|^x ?\d+$/i.test(amount.text));
    const line = requestLine(sourceOf(row), isStated ? { ...parts, description: name } : parts);
    if (isStated) setAmount(line, amount);
    return line;
  }
  const quantityText = row[roles.indexOf("quantity")] ?? "";
  const written = readCell(quantityText);
  const unit = written?.unit ?? unitIn(cellsOf("unit")[0] ?? "") ?? headerUnit;
  return { ...requestLine(sourceOf(row), { ...parts, written, quantityText }), requestedUnit: unit };
}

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

  const list = joinLists([]);
  if (!correction) Object.assign(list, { notices: found.notices, doubts: found.doubts });
  const read: (Part & { isItem: boolean })[] = [];
  const lastQuantity = rows.findLastIndex((row) => readCell(row[roles.indexOf("quantity")] ?? ""));
  let isInFooter = false;
  let isUnderDoNotFit = false;
  for (const [index, row] of rows.entries()) {
    const isPastQuantities = lastQuantity >= 0 && index > lastQuantity;
    if (!row.some(Boolean)) {
      isInFooter ||= isPastQuantities;
      isUnderDoNotFit &&= read.at(-1)?.isItem === false;
      continue;
    }
    await giveWay();
    const line = readRow(row, roles, readCell, headerUnit, locale);
    const reason = skipReason(row, line, {
      roles,
      usualWidth,
      isInFooter,
      followsGap: !rows[index - 1]?.some(Boolean),
    });
    const unfitted = doNotFit(row, header, roles);
    const isHeading =
      row.filter(Boolean).length === 1 && (reason !== null || unfitted === true) && roles.length > 1;
    if (isHeading) isUnderDoNotFit = unfitted === true && reason !== null;
    if (reason) isInFooter ||= isPastQuantities;
    else if (unfitted === "unclear")
      list.doubts.push(
        `“${shorten(line.source, 80)}” may not be fitted, or only in part. It was read in full.`,
      );
    const omission = reason ?? (unfitted === true || isUnderDoNotFit ? NOT_FITTED : null);
    read.push({ cells: row, line, omission, isItem: reason === null });
  }

  const layout = { header, roles, mark: shown ?? decimalMarkOf(locale) };
  const parts = read.filter(({ isItem }) => isItem);
  const items = parts.map(({ cells, line }) => ({ cells, quantity: line.requestedQuantity }));
  const moneyAt = moneyColumns(items, layout);
  list.ledger = read.map(({ cells, line, omission, isItem }) => ({
    cells,
    lineNumber: cells[roles.indexOf("line")],
    quantityCell: cells[roles.indexOf("quantity")],
    mark: layout.mark,
    item: isItem
      ? {
          quantity: line.requestedQuantity,
          money: moneyAt.map((at) => amountIn(cells[at] ?? "", layout.mark) ?? 0),
          isFitted: omission === null,
        }
      : undefined,
  }));
  const levels = applyLevels(parts, layout);
  list.doubts.push(...checkAmounts(items, layout), ...levels.doubts);
  list.notices.push(...levels.notices);
  if (parts.some(({ omission }) => omission === NOT_FITTED))
    list.notices.push(
      "Rows that are marked as not to be fitted were left out. They are among the skipped rows.",
    );

  for (const { cells, line, omission, isItem } of read) {
    if (omission) list.skipped.push({ reason: omission, line });
    else list.lines.push(line);
    if (!isItem) list.remarks.push(cells.filter(Boolean).join("\t"));
    else if (!omission && cells[dateColumn]) list.remarks.push(`Need by ${cells[dateColumn]}`);
  }
  const itemRows = parts.map(({ cells }) => cells);
  const columns = roles.map((role, index) => ({
    header: shorten(header[index] ?? "", 100) || null,
    sample: shorten([...itemRows, ...rows].find((row) => row[index])?.[index] ?? "", 100),
    role,
  }));
  return { ...list, columns };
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
