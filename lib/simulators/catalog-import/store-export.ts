import { Parser } from "htmlparser2";
import { Decimal } from "@/lib/domain/money";
import { cleanText } from "@/lib/platform/process/text";
import { parseNumber } from "@/lib/reading/files/numbers";
import type { ColumnRole } from "./contract";
import type { Layout, Row } from "./layout";

const ROW_TYPES = Object.entries({
  product: /^(?:product|simple|variable|configurable|grouped|bundle|external|virtual|downloadable)(?:,|$)/i,
  variant: /^(?:variant|sku)$/i,
  // A variation has its whole name or none, and may stand far below the product that it names as its parent.
  variation: /^variation(?:,|$)/i,
  other: /^(?:image|video|media|rule)$/i,
});
const rowTypeOf = (cell = "") => ROW_TYPES.find(([, names]) => names.test(cell))?.[0];
export const isRowType = (cell: string) => rowTypeOf(cell) !== undefined;

const PARENT_TYPE = /^(?:variable|configurable|grouped)(?:,|$)/i;
const PARENT_HEADING = /^(?:parent(?:[ _](?:sku|item))?|variant[ _]of)$/i;
const NO_OPTION = /^default(?: title| variant| option value)?$/i;
const INHERITED: ColumnRole[] = ["description", "manufacturer", "unit", "currency"];
const INHERITED_PRICES: ColumnRole[] = ["price", "cost", "breaks"];

/** "Type=Swatch|Name=Color|Value=Red[#e60000]" and the older "[CS]Color=Red:#e60000" both give "Color Red". */
function describeOptions(text: string): string[] {
  const pairs = [...text.matchAll(/Name=([^|]*)\|Value=(.*?)(?=Type=[^|]*\||$)/g)];
  if (pairs.length === 0) pairs.push(...text.matchAll(/\[\w+\]([^=]*)=([^,:]*)/g));
  if (pairs.length === 0) return text && !NO_OPTION.test(text) ? [text] : [];
  return pairs.map(([, name, value = ""]) => `${name} ${value.replace(/\[.*\]$/, "")}`.trim());
}

/** An option that the name already gives is not repeated. */
function withOptions(name: string, options: string[]): string {
  const spaced = (text: string) => ` ${text.toLowerCase().replaceAll(/(?:[\s,()]|(?<= )\/)+/g, " ")} `;
  return [name, ...options.filter((option) => !spaced(name).includes(spaced(option)))].join(", ");
}

/** Wix gives a variant's price as the difference from its product's. Blank if either is no number. */
function withSurcharge(price: string, surcharge: string): string {
  const [base, extra] = [parseNumber(price, "."), parseNumber(surcharge, ".")];
  return base && extra ? new Decimal(base).plus(extra).toFixed() : "";
}

/**
 * A store writes a product, then its variants and images on rows that leave out what they share.
 * Feed the rows in order: each comes back whole, or as null if it is no item.
 */
export function variantFiller({
  roles,
  headings,
}: Layout): (row: Row) => (Row & { options?: string[] }) | null {
  const [typeColumn, nameColumn] = [roles.indexOf("rowType"), roles.indexOf("name")];
  if (typeColumn < 0 && !roles.includes("options")) return (row) => row;
  const columnOf = (name: RegExp) => headings.findIndex((heading) => name.test(heading));
  const trackingColumn = columnOf(/^(?:inventory tracking|track inventory)$/i);
  const trackerColumn = columnOf(/inventory tracker$/i);
  const keyColumn = columnOf(
    typeColumn < 0 ? /^(?:url |product )?handle$/i : /^(?:handle(?:id)?|(?:product )?id)$/i,
  );
  const parentColumn = columnOf(PARENT_HEADING);
  const titleColumn = columnOf(/^varia(?:nt|tion)[ _](?:title|name)$/i);
  const surchargeColumn = columnOf(/^surcharge$/i);
  const products = new Map<string | undefined, readonly string[]>();
  let lastProduct: readonly string[] = [];

  return ({ number, cells }) => {
    const cellOf = (role: ColumnRole) => cells[roles.indexOf(role)] ?? "";
    const [type, ownName, key] = [rowTypeOf(cells[typeColumn]), cellOf("name"), cells[keyColumn]];
    const optionCells = cells.filter(
      (cell, column) => cell && roles[column] === "options" && column !== titleColumn,
    );
    const isOnlyKey = key && !ownName && !cellOf("sku") && !cellOf("price") && optionCells.length === 0;
    if (type === "other" || isOnlyKey) return null;
    // Where rows name their parents, a row without a name is no variant of whatever stands above it.
    const isKin =
      parentColumn < 0 ||
      [lastProduct[parentColumn], lastProduct[roles.indexOf("sku")]].some(
        (code) => code && code === cells[parentColumn],
      );
    const isVariant = type ? type !== "product" : !ownName && optionCells.length > 0 && isKin;
    if (!isVariant && (ownName || type)) lastProduct = cells;
    if (!isVariant && parentColumn >= 0) products.set(cellOf("sku"), cells).set(`id:${key}`, cells);
    const product = type === "variation" ? (products.get(cells[parentColumn]) ?? []) : lastProduct;

    // A product's own row lists the options of all its variants.
    const optionTexts = type === "variant" && optionCells.length === 0 ? [ownName] : optionCells;
    const options =
      type === "product" ? [] : optionTexts.flatMap((text) => describeOptions(text.slice(0, 1000)));
    const title =
      roles[titleColumn] === "options" ? describeOptions((cells[titleColumn] ?? "").slice(0, 1000)) : [];
    const distinction = options.length > 0 ? options : title;
    const baseName = (type === "variant" || (isVariant && !ownName) ? product[nameColumn] : "") || ownName;
    const filled = roles.map((role, column) => {
      const own = cells[column] ?? "";
      if (role === "name") return baseName && withOptions(withOptions(baseName, title), options);
      // A store needs no SKUs, and then knows what it sells by a handle or a number.
      if (role === "sku" && !own && key) return [key, ...(type === "variation" ? [] : distinction)].join(" ");
      // It writes 0 for stock that it does not count, and for a price that the variant does not set.
      const isUnset = /^[0.,]*$/.test(own);
      if (
        role === "stock" &&
        (product[trackingColumn] === "none" || (isUnset && cells[trackerColumn] === ""))
      )
        return "";
      const surcharge = role === "price" && type === "variant" && isUnset && cells[surchargeColumn];
      if (surcharge) return withSurcharge(product[column] ?? "", surcharge);
      const inherits = INHERITED.includes(role) || (type === "variant" && INHERITED_PRICES.includes(role));
      return isVariant && inherits && isUnset ? (product[column] ?? "") : own;
    });
    return { number, cells: [...filled, ...cells.slice(roles.length)], options: distinction };
  };
}

/** Whether a row only stands for its variants. One that a store sells by a SKU and price of its own does more. */
export function parentFinder({
  roles,
  headings,
  rows,
}: Layout): (row: Row, next: Row | undefined) => boolean {
  const [typeColumn, skuColumn, priceColumn] = [
    roles.indexOf("rowType"),
    roles.indexOf("sku"),
    roles.indexOf("price"),
  ];
  const flagColumn = headings.findIndex((heading) => /^has[ _]variants$/i.test(heading));
  const parentColumn = headings.findIndex((heading) => PARENT_HEADING.test(heading));
  const parents = new Set(
    parentColumn < 0
      ? []
      : rows.flatMap(({ cells }) => (cells[parentColumn] === cells[skuColumn] ? [] : cells[parentColumn])),
  );
  return ({ cells }, next) => {
    if (PARENT_TYPE.test(cells[typeColumn] ?? "") || /^(?:1|yes|true)$/i.test(cells[flagColumn] ?? ""))
      return true;
    if (cells[skuColumn]) return parents.has(cells[skuColumn]) && !/[1-9]/.test(cells[priceColumn] ?? "");
    return rowTypeOf(cells[typeColumn]) === "product" && rowTypeOf(next?.cells[typeColumn]) === "variant";
  };
}

const INLINE_TAGS = new Set(["a", "b", "em", "i", "span", "strong", "sub", "sup", "u"]);

/** A description's words without its markup. Text such as "gap <0.5 mm" is no markup, and stays. */
export function stripHtml(text: string): string {
  if (!/<\/\w+>|<(?:br|p|img)\b[^<>]*>|&#?\w+;/i.test(text)) return text;
  let words = "";
  let isCode = false;
  const onTag = (opens: boolean) => (tag: string) => {
    if (tag === "script" || tag === "style") isCode = opens;
    if (!INLINE_TAGS.has(tag)) words += " ";
  };
  new Parser({
    onopentagname: onTag(true),
    onclosetag: onTag(false),
    ontext: (part) => (words += isCode ? "" : part),
  }).end(text);
  return cleanText(words);
}
