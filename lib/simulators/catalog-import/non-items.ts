import { BUYING_WORDS } from "./heading-names";
import { wordsOf } from "./headings";
import type { Layout, Row } from "./layout";

export const TOTAL =
  /^(?:(?:grand |sub-? ?)?totals?(?: for .*| general)?|(?:gesamt|zwischen)?summe|gesamt|totaal|totale|итого|合计):?$/i;
const TEMPLATE_HINT = /^#? ?\(?(?:required|optional|mandatory)\)?(?:$| ?[|:.])/i;
const END_OF_TEMPLATE = /start entering data below/i;
const MAX_TEMPLATE_ROWS = 10;
const STOCK_TYPE = /inventory|^service$/i;
const ACCOUNTING_TYPE =
  /^(?:subtotal|discount|markup|payment|(?:sales )?tax (?:item|group)|description|category)$/i;
const BASE_LEVEL = /^(?:base price|standard selling)$/i;
export const YES = /^(?:1|y|yes|true|t)$/i;
const NO = /^(?:0|n|no|false|f)$/i;
const INACTIVE = /^(?:inactive|not-active|archived|discontinued|disabled)$/i;

/** Reads a row's cells under the headings whose words match. */
function cellsUnder(headings: readonly string[], name: RegExp) {
  const columns = headings.flatMap((heading, column) => (name.test(wordsOf(heading)) ? column : []));
  return ({ cells }: Row, content: RegExp) => columns.some((column) => content.test(cells[column] ?? ""));
}

/** Why a row is no item, or null if it may be one. Feed the rows in order. */
export function nonItemFinder({ headings, roles, rows }: Layout): (row: Row) => string | null {
  const [skuColumn, nameColumn] = [roles.indexOf("sku"), roles.indexOf("name")];
  const lastTemplateRow =
    rows.slice(0, MAX_TEMPLATE_ROWS).find(({ cells }) => END_OF_TEMPLATE.test(cells[0] ?? ""))?.number ?? 0;
  const typeIs = cellsUnder(headings, /^(?:item ?)?type$/);
  // A store's "Type" is whatever its owner likes.
  const isLedger = rows.some((row) => typeIs(row, STOCK_TYPE));
  const priceListIs = cellsUnder(headings, /^price (?:list|level)$/);
  const sellingIs = cellsUnder(headings, /^selling$/);
  const buyingIs = cellsUnder(headings, /^buying$/);
  const buyingList = new RegExp(BUYING_WORDS, "i");
  const hasBasePrice = new Set(
    rows.filter((row) => priceListIs(row, BASE_LEVEL)).map(({ cells }) => cells[skuColumn]),
  );
  const sections = new Set<string>();

  return (row) => {
    const [sku, name] = [row.cells[skuColumn] ?? "", row.cells[nameColumn] ?? ""];
    if (row.number <= lastTemplateRow || TEMPLATE_HINT.test(sku))
      return "It explains the template, and is not an item.";
    if (isLedger && typeIs(row, ACCOUNTING_TYPE))
      return "It is a tax, discount, subtotal or other bookkeeping entry, not an item.";
    if (priceListIs(row, buyingList) || (buyingIs(row, YES) && sellingIs(row, NO)))
      return "It is from a list of purchase prices.";
    if (sku && hasBasePrice.has(sku) && !priceListIs(row, BASE_LEVEL))
      return "It gives another price level than the base price.";
    if (sku && name && sku !== name) return null;
    const label = row.cells.find(Boolean) ?? "";
    const isTotal = (text: string) =>
      TOTAL.test(text) || (/^total /i.test(text) && sections.has(text.slice(6)));
    if ([label, sku, name].some(isTotal)) return "It is a total, not an item.";
    if (row.cells.filter(Boolean).length === 1) sections.add(label);
    return null;
  };
}

/** Whether the file marks a row as no longer sold. */
export function inactiveFinder({ headings }: Layout): (row: Row) => boolean {
  const statusIs = cellsUnder(headings, /^(?:(?:active|product) )?status$/);
  const inactiveIs = cellsUnder(headings, /^(?:(?:is ?)?inactive|disabled|discontinued|archived)$/);
  const activeIs = cellsUnder(
    headings,
    /^(?:(?:is )?active|enabled|sellable|is sales item|sale ok|can be sold)$/,
  );
  return (row) => statusIs(row, INACTIVE) || inactiveIs(row, YES) || activeIs(row, NO);
}
