import type { ColumnRole } from "./contract";
import { ROW_TYPE_HEADING } from "./heading-names";
import { type Fit, type Judge, wordsOf } from "./headings";
import type { Row } from "./layout";
import { isNotStated, splitCurrency, splitPrice } from "./price-text";
import { isUnit } from "./read-unit";
import { isRowType } from "./store-export";

const SAMPLE_ROWS = 200;
/** Among fewer cells than this, repeats may be slips. */
const FEW_CELLS = 8;
const NEARLY_ALL = 0.9;
const MAX_CELL_LENGTH = 200;

const NAME_HEADING =
  /^(?:(?:item|product(?: service)?|display) )?(?:name|title|description)$|^product service$/;
const ERP_NAME_HEADING = /^(?:item )?name$|^product service/;
const LETTERED_CODE = /^(?=.*\d)(?=.*\p{Lu})[\p{Lu}\d][\p{Lu}\d._/-]{2,29}$/u;
const NO_CODES_HEADING =
  /price|cost|total|value|amount|qty|stock|date|time|created|updated|size|weight|image|location|\b(?:bin|shelf|lot|batch|serial|parent|hsn?)\b/;

export const isCode = (cell: string) =>
  /\d|^\P{Ll}+$/u.test(cell) && !cell.replaceAll(" : ", "").includes(" ");
export const isAmount = (cell: string) =>
  /^[-+']*[.,]?\d[^\p{L}]*$|\d[-–+\s]*[:=@]/u.test(splitPrice(cell).numeral.replace(/e[-+]/i, ""));
const isPhrase = (cell: string) => /\p{L}{3}/u.test(cell) && cell.includes(" ") && !cell.includes("://");
export const most = (cells: string[], test: (cell: string, index: number) => boolean) =>
  cells.filter(test).length > cells.length / 2;
const distinct = (cells: string[]) => new Set(cells).size;
const goodIf = (isGood: boolean, otherwise: Fit = "wrong"): Fit => (isGood ? "good" : otherwise);

/** Judges columns by a sample from the whole length of the list, since exports are often sorted by kind or age. */
export function columnContent(headings: readonly string[], rows: readonly Row[]) {
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  const sample = rows.filter((_, index) => index % step === 0);
  const words = headings.map(wordsOf);
  const nameColumns = words
    .flatMap((heading, column) => (NAME_HEADING.test(heading) ? column : []))
    .slice(0, 3);
  const cellsIn = (column: number, from: readonly Row[] = sample) =>
    from
      .map(({ cells }) => (cells[column] ?? "").slice(0, MAX_CELL_LENGTH))
      .filter((cell) => !isNotStated(cell));
  const holds = (column: number, content: RegExp) =>
    rows.some(({ cells }) => cells[column] && content.test(cells[column]));

  /** A SKU may repeat, as for each warehouse, but then so does the name. */
  function tellsItemsApart(column: number): boolean {
    const cells = cellsIn(column);
    if (cells.length > 1 && most(cells, isUnit) && distinct(cells) < cells.length) return false;
    const coded = sample.filter((row) => !isNotStated(row.cells[column] ?? ""));
    const names = nameColumns.map((other) => distinct(cellsIn(other, coded)));
    return cells.length < FEW_CELLS || distinct(cells) > Math.max(0, ...names) / 2;
  }

  function judgeSku(column: number, heading: string, cells: string[]): Fit {
    // An ERP's "Name" is the item's code, if something else describes it.
    if (ERP_NAME_HEADING.test(heading))
      return goodIf(
        words.some((other) => /display name|description|^desc$/.test(other)) && most(cells, isCode),
      );
    const firstCells = cellsIn(column, rows.slice(0, FEW_CELLS));
    const countsLines =
      firstCells.length > 1 && firstCells.every((cell, index) => Number(cell) === index + 1);
    if (countsLines && /^(?:no|item)$/.test(heading)) return "wrong";
    // "Material" is a number to SAP, and steel to others.
    if (heading === "material" && !most(cells, isCode)) return "wrong";
    if (!tellsItemsApart(column)) return "wrong";
    // "Item" may head names as well as codes.
    return goodIf(!(/^(?:item|article|artikel)$/.test(heading) && most(cells, isPhrase)), "poor");
  }

  const judge: Judge = (role, column, isLoose) => {
    const heading = words[column] ?? "";
    if (role === "rowType") return goodIf(ROW_TYPE_HEADING.test(heading) && most(cellsIn(column), isRowType));
    const cells = cellsIn(column);
    // A price list's "Model" may be its name.
    if (heading === "model" && (role === "name") !== most(cells, (cell) => /\S \S+ \S/.test(cell)))
      return "wrong";
    switch (role) {
      case "sku":
        return judgeSku(column, heading, cells);
      case "spareSku": {
        const isWhole = cells.length > sample.length / 2 && tellsItemsApart(column);
        const isCodes =
          distinct(cells) >= cells.length * NEARLY_ALL &&
          most(cells, (cell) => cell.length > 3 && isCode(cell));
        return isWhole && (isCodes || !isLoose) ? goodIf(cells.length === sample.length, "poor") : "wrong";
      }
      case "price":
      case "cost":
        return goodIf(
          holds(column, /[1-9]/) && (cells.length === 0 || most(cells, isAmount)),
          isLoose ? "wrong" : "poor",
        );
      case "packQuantity":
        return goodIf(most(cells, (cell) => /^\d+(?:[.,]0+)?$/.test(cell)));
      case "name":
        if (cells.length > 0 && !cells.some((cell) => /\p{L}/u.test(cell))) return "wrong";
        break;
      case "stock":
        // WooCommerce's "In stock?" is 1 or 0, and no count.
        if (headings[column]?.endsWith("?") && cells.every((cell) => /^[01]$/.test(cell))) return "wrong";
        break;
      case "options":
        // Odoo's "color" numbers the tint of a card on its screen.
        return goodIf(heading !== "color" || !most(cells, (cell) => /^\d\d?$/.test(cell)));
      case "unit":
        if (heading === "units" && !most(cells, isUnit)) return "wrong";
        break;
      default:
    }
    return goodIf(holds(column, /./), "poor");
  };

  /** The unused column that reads most like names: phrases, nearly all different. -1 if none does. */
  function findNames(roles: readonly ColumnRole[]): number {
    const counts = roles.map((role, column) =>
      role === "ignore" && !/price|categor|group|note/.test(words[column] ?? "")
        ? distinct(cellsIn(column).filter(isPhrase))
        : 0,
    );
    const best = Math.max(...counts);
    return best > Math.max(1, sample.length / 2) ? counts.indexOf(best) : -1;
  }

  /** The unused columns that read like SKUs: nearly all different, and either "AB-12" or long numbers of one length. */
  const findCodes = (roles: readonly ColumnRole[]) =>
    roles.flatMap((role, column) => {
      const cells = role === "ignore" && !NO_CODES_HEADING.test(words[column] ?? "") ? cellsIn(column) : [];
      const fits = (cell: string) =>
        LETTERED_CODE.test(cell) || (/^\d{5,}$/.test(cell) && cell.length === cells[0]?.length);
      const isVaried =
        cells.length >= Math.max(FEW_CELLS, sample.length / 4) &&
        distinct(cells) >= cells.length * NEARLY_ALL;
      return isVaried && most(cells, fits) ? column : [];
    });

  return {
    judge,
    findCodes,
    findNames,
    /** The currency sign in a column's heading, or else in its first cell. */
    signOf: (column: number) =>
      splitCurrency(headings[column] ?? "").sign ?? splitCurrency(cellsIn(column)[0] ?? "").sign,
    holdsAmounts: (column: number) => most(cellsIn(column), isAmount),
    hasRepeats: (column: number) => distinct(cellsIn(column, rows)) < cellsIn(column, rows).length,
    hasBlanks: (column: number) => rows.some(({ cells }) => !cells[column]),
  };
}
export type ColumnContent = ReturnType<typeof columnContent>;
