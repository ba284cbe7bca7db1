import { shorten } from "@/lib/platform/process/text";
import type { ColumnRole } from "./contract";
import { WITH_TAX } from "./heading-names";
import { wordsOf } from "./headings";
import type { Layout } from "./layout";
import type { Adjustment, ReadRow } from "./row-reader";

const ADJUSTMENTS: Record<Adjustment, string> = {
  divided: "Prices per 100, per 1,000 or per pack were divided down to one unit",
  rounded: "Prices were rounded to six decimal places",
  zeroPrice: "A price of zero was read as no price",
  lowestBreak: "The lowest break also stands as the price for smaller quantities",
  breakRows: "Rows that repeat a SKU with another quantity were read as its breaks, the lowest as its price",
  negativeStock: "Negative stock was read as none",
  shortened: "Long descriptions were shortened",
  spareSku: "Items without a SKU go by another code that the file has for them",
  nameAsSku: "Items without a SKU go by their name",
  sharedSku: "Where variants share a SKU, the first keeps it and the others add their options to it",
  skuAsName: "Items without a name go by their SKU",
  perPiece: "The file gives pack sizes and no unit, so prices were read as for one piece, not one pack",
  inactive: "Items that the file marks as inactive or not for sale were imported too",
};
const MAX_BLANKED_NOTES = 5;

export function onRows(what: string, rows: { row: number }[]): string[] {
  const [first] = rows;
  if (!first) return [];
  const others = rows.length > 1 ? ` and ${(rows.length - 1).toLocaleString("en")} more` : "";
  return [`${what} (row ${first.row}${others}).`];
}

function onColumns(
  { headings, roles, otherCodes, otherPrices, priceCurrencies }: Layout,
  currency: string | null,
): string[] {
  const headingOf = (role: ColumnRole) => headings[roles.indexOf(role)] ?? "";
  const onRivals = (what: string, role: ColumnRole, columns: number[]) => {
    const others = columns.map((column) => headings[column]).join(", ");
    return others && `${what} were read from "${headingOf(role)}", and not: ${others}.`;
  };
  return [
    onRivals("SKUs", "sku", otherCodes),
    onRivals("Prices", "price", otherPrices),
    currency && priceCurrencies.length > 1
      ? `The file has prices in ${priceCurrencies.join(", ")}. Only those in ${currency} were read.`
      : "",
    WITH_TAX.test(wordsOf(headingOf("price")))
      ? `"${headingOf("price")}" may include tax, and none was taken off.`
      : "",
  ].filter(Boolean);
}

function onBlankedCells(rows: ReadRow[]): string[] {
  const notes = rows.flatMap(({ row, blanked }) =>
    blanked.map((why) => `A cell in row ${row} was left blank: ${why}`),
  );
  const more = notes.length - MAX_BLANKED_NOTES;
  return [
    ...notes.slice(0, MAX_BLANKED_NOTES),
    ...(more > 0
      ? [`Other cells that could not be read were left blank too (${more.toLocaleString("en")}).`]
      : []),
  ];
}

/** Everything that was not taken over exactly as written, in sentences. */
export function describeReading(
  rows: ReadRow[],
  layout: Layout,
  sheets: string[],
  currency: string | null,
): string[] {
  const sheet = layout.table.name;
  const others = sheets.filter((name) => name !== sheet);
  return [
    ...(others.length > 0
      ? [`The sheet "${sheet}" was read, and not: ${shorten(others.join(", "), 300)}.`]
      : []),
    ...onColumns(layout, currency),
    ...onBlankedCells(rows),
    ...Object.entries(ADJUSTMENTS).flatMap(([kind, what]) =>
      onRows(
        what,
        rows.filter(({ adjustments }) => adjustments.some((made) => made === kind)),
      ),
    ),
    ...onRows(
      "Items without a price can be matched, and the rep is asked for one",
      rows.filter(({ item }) => item.price === null),
    ),
  ];
}
