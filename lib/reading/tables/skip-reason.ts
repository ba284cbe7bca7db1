import type { ColumnRole, RequestLine } from "@/lib/contracts/reading";
import { anyOf, isSpecific } from "../item-words";
import { isDetail } from "../words/details";
import { isLink, isPlaceholder } from "./column-content";
import { namesQuantity } from "./find-sections";

const TOTAL = anyOf(
  "(?:sub[_-]?)?total[es]? sum summe gesamt(?:summe|preis|betrag|wert)? (?:netto|brutto|end)(?:betrag|summe|wert) zwischensumme totaal suma razem итого всего 合计 总计 总价 小计 合計 小計",
);
const CHARGE = anyOf(
  "shipping freight postage carriage delivery handling surcharges? tax(?:es)? vat [cis]?gst hst discount versand mwst rabatt tva",
);
const QUALIFIER = anyOf(
  "grand estimated approx overall net gross sales of and & per parts? items? components? pieces pcs qty quantity count lines charges? fees? fuel costs? price amount order bom ex excl(?:uding)? inc(?:l|luding)? netto brutto ht ttc po purchase quote with due value vat tax usd eur gbp",
);
const MENTIONS_TOTAL = new RegExp(String.raw`(?<!\p{L})(?:${TOTAL}|^${CHARGE})(?!\p{L})|合[计計]`, "iu");
const ONLY_TOTAL = new RegExp(
  String.raw`^(?:${QUALIFIER} ){0,3}(?:${TOTAL}|${CHARGE})(?: (?:${QUALIFIER}|${CHARGE})){0,4}$`,
  "iu",
);

const LINE_COUNT =
  /^(?:(?:total )?(?:number|no) of (?:line items|lines|items|positions)|(?:line|item) count|total line items)(?: \d+)?$/i;

export function isTotalLabel(cell: string): boolean {
  if (cell.length >= 60) return false;
  const words = cell.replace(/[^\p{L}\d&-]+/gu, " ").trim();
  return ONLY_TOTAL.test(words) || LINE_COUNT.test(words);
}

const STARTS_WITH_CHARGE = new RegExp(
  `^(?:(?:sales|total|less|plus|estimated|fuel) )?${CHARGE}(?!\\p{L})`,
  "iu",
);

export const isChargeLabel = (label: string) => STARTS_WITH_CHARGE.test(label);

/** An ERP gives its charges item codes too. "Carriage" or "Delivery" with a code may be goods. */
const isCodedCharge = (description: string) =>
  isTotalLabel(description) && /charge|\bfee|freight|shipping|postage/i.test(description);

/** The footer is what follows the last quantity, once a blank row or a total has closed the list. */
type RowPlace = {
  roles: ColumnRole[];
  followsGap: boolean;
  isPastQuantities: boolean;
  isInFooter: boolean;
  usualWidth: number;
};

/** Why a row is no item, or null if it is one. An item without a quantity is still an item: the rep is asked. */
export function skipReason(
  row: string[],
  line: RequestLine,
  { roles, followsGap, isPastQuantities, isInFooter, usualWidth }: RowPlace,
): string | null {
  const filled = row.filter(Boolean);
  const names = row.filter(
    (cell, index) => !isPlaceholder(cell) && (roles[index] === "description" || roles[index] === "part"),
  );
  const words = filled.filter((cell) => /\p{L}/u.test(cell) && cell !== line.quantityText);
  if (line.requestedQuantity !== null) {
    const labels = names.length > 0 ? names : words;
    if (labels.length === 0)
      return line.customerLine ? null : "A number with no item beside it, such as a total";
    return labels.every(isTotalLabel) ||
      isCodedCharge(line.description) ||
      (names.length === 0 && labels.some(isTotalLabel))
      ? "A total or a charge"
      : null;
  }
  if (namesQuantity(row)) return "A repeated header";
  const [first = ""] = names;
  // A label far to the right of an item belongs to a summary that is parked beside the list.
  if (
    filled.slice(0, first ? 4 : undefined).some(isTotalLabel) ||
    (MENTIONS_TOTAL.test(first) && !isSpecific(first))
  )
    return "A total or a charge";
  if (names.every(isLink))
    return filled.length === 1 && words.length === 1 ? "A heading or a note" : "Names no item";
  if (line.quantityText !== null) return null;
  if (first.endsWith(":") || /^notes? ?\d*:/i.test(filled[0] ?? "")) return "A heading or a note";
  const isSentence = first.split(" ").length > 10;
  if (isInFooter && words.length === 1 && (isSentence || !isSpecific(first))) return "Below the list";
  if (filled.length <= 2 && isDetail(filled.join("\t").slice(0, 200)))
    return "A contact, delivery or reference detail";
  if (filled.filter((cell) => !/^[$€£ ]*[0.,-]*[ €]*$/.test(cell)).length > 1 || !roles.includes("quantity"))
    return null;
  // A heading has rows under it, and a note starts at the margin or has a label or stars.
  if (isPastQuantities && !isInFooter && !isSentence && !row[0] && !/[:*]/.test(first)) return null;
  const standsOut = followsGap || usualWidth > 2 || first === first.toUpperCase();
  return standsOut && (isSentence || !isSpecific(first)) ? "A heading or a note" : null;
}
