import { Parser } from "htmlparser2";
import { cleanText } from "@/lib/files/text";
import type { ColumnRole } from "./contract";
import type { Layout, Row } from "./find-layout";

const ROW_TYPES = new Map<string, "product" | "variant" | "other">([
  ["product", "product"],
  ["variant", "variant"],
  ["sku", "variant"],
  ["image", "other"],
  ["video", "other"],
  ["rule", "other"],
]);
export const isRowType = (cell: string) => ROW_TYPES.has(cell.toLowerCase());

const INHERITED: ColumnRole[] = [
  "description",
  "manufacturer",
  "unit",
  "price",
  "cost",
  "currency",
  "breaks",
];

/** "Type=Swatch|Name=Color|Value=Red[#e60000]" and the older "[CS]Color=Red:#e60000" both give "Color Red". */
function describeOptions(text: string): string[] {
  const pairs = [...text.matchAll(/Name=([^|]*)\|Value=(.*?)(?=Type=[^|]*\||$)/g)];
  if (pairs.length === 0) pairs.push(...text.matchAll(/\[\w+\]([^=]*)=([^,:]*)/g));
  if (pairs.length === 0) return text && text !== "Default Title" ? [text] : [];
  return pairs.map(([, name, value = ""]) => `${name} ${value.replace(/\[.*\]$/, "")}`.trim());
}

/**
 * A store writes a product, then its variants and images on rows that leave out what they share.
 * Feed the rows in order: each comes back whole, or as null if it is no item.
 */
export function variantFiller({ roles, headings }: Layout): (row: Row) => Row | null {
  const [typeColumn, nameColumn] = [roles.indexOf("rowType"), roles.indexOf("name")];
  if (typeColumn < 0 && !roles.includes("options")) return (row) => row;
  const trackingColumn = headings.findIndex((heading) =>
    /^(inventory tracking|track inventory)$/i.test(heading),
  );
  let product: readonly string[] = [];

  return ({ number, cells }) => {
    const type = ROW_TYPES.get(cells[typeColumn]?.toLowerCase() ?? "");
    if (type === "other") return null;
    const ownName = cells[nameColumn] ?? "";
    const optionCells = cells.filter((cell, column) => cell && roles[column] === "options");
    const isVariant = type === "variant" || (type === undefined && !ownName && optionCells.length > 0);
    if (!isVariant && (ownName || type)) product = cells;

    const optionTexts = isVariant && optionCells.length === 0 ? [ownName] : optionCells;
    const options = optionTexts.flatMap((text) => describeOptions(text.slice(0, 1000)));
    const baseName = isVariant ? product[nameColumn] : ownName;
    const filled = roles.map((role, column) => {
      const own = cells[column] ?? "";
      if (role === "name") return baseName ? [baseName, ...options].join(", ") : ownName;
      // The store writes 0 for stock that it does not count, and for a price that the variant does not set.
      if (role === "stock" && product[trackingColumn] === "none") return "";
      return isVariant && INHERITED.includes(role) && /^[0.,]*$/.test(own) ? (product[column] ?? "") : own;
    });
    return { number, cells: [...filled, ...cells.slice(roles.length)] };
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
