import type { ColumnRole, RequestLine } from "@/lib/contracts/reading";
import { decimalMarkOf, type DecimalMark } from "@/lib/domain/format";
import { canonicalUnit, isKnownUnit } from "@/lib/domain/units";
import { NO_CATALOG } from "@/lib/matching/catalog-index";
import { shorten } from "@/lib/platform/process/text";
import { findDecimalMark, isAmbiguousNumber } from "../files/numbers";
import type { Table } from "../files/upload";
import { MAX_LINE_LENGTH, requestLine } from "../list";
import { readQuantity, type WrittenQuantity } from "../read-quantity";
import { STRENGTH } from "../words/counts";
import { setAmount } from "../words/drafts";
import { readPhrase } from "../words/phrase";
import { tokenise } from "../words/tokenise";
import { isLink, isPlaceholder, withoutCurrency } from "./column-content";

type ReadCell = (cell: string) => WrittenQuantity | null;

export const sourceOf = (row: string[]) => row.filter(Boolean).join(" | ");

/** "1,200" is settled by the other quantities, then by the prices, then by the kind of file, and last by the locale. */
export function shownMark(rows: string[][], roles: ColumnRole[], { format }: Table): DecimalMark | null {
  const numbersIn = (role: ColumnRole) =>
    rows.flatMap((row) => row.filter((_, index) => roles[index] === role).map(withoutCurrency));
  return (
    findDecimalMark(numbersIn("quantity")) ??
    (format === "workbook" ? "." : findDecimalMark(numbersIn("ignored")))
  );
}

export function quantityReader(shown: DecimalMark | null, { format }: Table, locale: string): ReadCell {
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

export function readRow(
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
