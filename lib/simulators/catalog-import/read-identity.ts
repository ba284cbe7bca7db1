import { shorten } from "@/lib/platform/process/text";
import type { ColumnRole } from "./contract";
import { BARCODE } from "./heading-names";
import { wordsOf } from "./headings";
import type { Layout } from "./layout";
import { RowProblem, type RowReader } from "./row-reader";
import { stripHtml } from "./store-export";

const MAX_SKU_LENGTH = 100;
const MAX_NAME_LENGTH = 500;
const MAX_DESCRIPTION_LENGTH = 1000;
const MAX_MARKUP_LENGTH = 100_000;
/** Fewer blanks than this in a required column are slips. */
const USUAL_BLANKS = 3;

/** QuickBooks, Zoho, NetSuite and Odoo know an item by one name, and need neither a code nor a description. */
const KNOWN_BY_NAME =
  /^(?:product service.*|item(?: name(?: no)?)?|display name|internal reference|default code)$/;
const NO_CODE = /^(?:-+|n\/a|none|false)$/i;
const LOST_DIGITS = /^\d[.,]\d+E\+\d+$/;

export const oneLine = (text: string) => text.replaceAll(/\s{2,}|[^\S ]/g, " ").trim();

/** Which rows may do without their SKU or their name, and go by the other. */
export type MayLack = Record<"sku" | "name", "any" | "priced" | "none">;

export function findMayLack({ roles, headings, rows }: Layout): MayLack {
  const isByName = headings.some(
    (heading, column) =>
      ["sku", "name"].includes(roles[column] ?? "") && KNOWN_BY_NAME.test(wordsOf(heading)),
  );
  const mayLack = (role: ColumnRole) => {
    const column = roles.indexOf(role);
    const blanks = rows.filter(({ cells }) => !cells[column]).length;
    if (isByName || blanks > rows.length / 2) return "any";
    return blanks >= USUAL_BLANKS ? "priced" : "none";
  };
  return { sku: mayLack("sku"), name: mayLack("name") };
}

function readCode(row: RowReader, role: ColumnRole): string {
  // ERPNext puts an id in quotation marks of its own.
  const code = oneLine(row.cell(role).text(MAX_SKU_LENGTH)).replace(/^"([^"]+)"$/, "$1");
  return NO_CODE.test(code) ? "" : code;
}

function readSku(row: RowReader): string {
  const own = readCode(row, "sku");
  const sku = own || readCode(row, "spareSku");
  if (!own && sku) row.adjustments.add("spareSku");
  if (LOST_DIGITS.test(sku))
    throw row
      .cell(own ? "sku" : "spareSku")
      .problem("has lost its digits in a spreadsheet. Format the column as text");
  return sku;
}

function readDescription(row: RowReader): string {
  const written = row.optional(() => row.cell("description").text(MAX_MARKUP_LENGTH), "");
  // WooCommerce writes a line break as these two characters.
  const description = oneLine(stripHtml(written.replaceAll(/(?<=^|[\s>.]|\\n)\\n/g, " ")));
  if (description.length > MAX_DESCRIPTION_LENGTH) row.adjustments.add("shortened");
  return shorten(description, MAX_DESCRIPTION_LENGTH);
}

/** A description that stands in for the name may be a web page's paragraphs. Otherwise a name is text, tags and all. */
function readName(row: RowReader): string {
  const cell = row.cell("name");
  if (!/description/i.test(cell.heading)) return oneLine(cell.text(MAX_NAME_LENGTH));
  const written = cell.text(MAX_MARKUP_LENGTH);
  const name = oneLine(/<(?:p|div|br|li|h\d)\b/i.test(written) ? stripHtml(written) : written);
  if (name.length > MAX_NAME_LENGTH) row.adjustments.add("shortened");
  return shorten(name, MAX_NAME_LENGTH);
}

/** What the item is called. Throws a RowProblem for a row that cannot be called anything. */
export function readIdentity(row: RowReader, mayLack: MayLack) {
  const sku = readSku(row);
  const description = readDescription(row);
  const name = readName(row) || shorten(description, 200);
  if (!sku || !name) {
    const lacks = sku ? "name" : "sku";
    const isAllowed = mayLack[lacks] === "any" || (mayLack[lacks] === "priced" && row.cell("price").text());
    if (!isAllowed || !(sku || name)) throw new RowProblem(`It has no ${sku ? "name" : "SKU"}.`);
    if (row.isOneText())
      throw new RowProblem("It has only one cell, as a section's heading or a remark has.");
    row.adjustments.add(sku ? "skuAsName" : "nameAsSku");
  }
  return {
    sku: sku || shorten(name, MAX_SKU_LENGTH),
    name: name || sku,
    description: description === name ? null : description || null,
  };
}

/**
 * A SKU for an item whose own is taken by an item of another name: variants may share their product's, and two items a
 * barcode that only stands in. Any other SKU stays, and is a duplicate.
 */
export function unsharedSku(
  row: RowReader,
  { sku, name }: { sku: string; name: string },
  options: string[] = [],
): string {
  if (row.adjustments.delete("spareSku") || BARCODE.test(row.cell("sku").heading)) {
    row.adjustments.add("nameAsSku");
    return shorten(name, MAX_SKU_LENGTH);
  }
  if (options.length > 0) row.adjustments.add("sharedSku");
  return shorten([sku, ...options].join(" "), MAX_SKU_LENGTH);
}
