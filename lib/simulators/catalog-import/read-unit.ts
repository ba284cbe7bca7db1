import { canonicalUnit, isKnownUnit, isPack, MEASURES } from "@/lib/domain/units";
import type { StoredItem } from "../stored-item";
import { isNotStated, type PriceBasis, readBasis, splitPrice } from "./price-text";
import type { RowReader } from "./row-reader";

/** These are units only in a column of units: in a request, "St" may be a street. */
const CODES = new Map(
  Object.entries({
    each: "st,stuk,einheit,einheiten,un,und,unid,unidade,unità,u,item,items,number,numbers,ks,kpl,c62,h87",
    m: "lm,lfm,lfdm",
    kg: "kgm,kgram",
    l: "lt",
    pack: "pck,pak,pac",
  }).flatMap(([unit, codes]) => codes.split(",").map((code) => [code, unit] as const)),
);

/** Also reads Odoo's "Unit(s)" and "uom.product_uom_unit", and QuickBooks' "foot (ft)". */
function unitNamed(text: string): string {
  const word = text.replace(/^(?:uom|product)\.product_uom_|(?<=\p{L}) ?\(\p{L}+\)$/u, "");
  const unit = CODES.get(canonicalUnit(word)) ?? canonicalUnit(word);
  return isKnownUnit(unit) ? unit : canonicalUnit(text);
}

export const isUnit = (text: string) => isKnownUnit(unitNamed(text));

const COUNT = String.raw`(?<count>[1-9]\d{0,2}(?:[,.]?\d{3})?) ?(?<of>\p{L}+\.?)??`;
const PACK_SPELLINGS = [
  new RegExp(String.raw`^(?<pack>\p{L}+)\.? ?(?:[-/(x]|of|à|de|mit|zu)? ?${COUNT}\)?$`, "iu"),
  new RegExp(String.raw`^${COUNT} ?(?:[-/]|per )? ?(?<!\p{L})(?<pack>\p{L}+)$`, "iu"),
];

/** "BX/100", "Pack of 50", "100/box" or "Roll 50 m". */
function readSizedPack(text: string) {
  if (!/\d/.test(text)) return null;
  for (const spelling of PACK_SPELLINGS) {
    const { pack = "", count = "", of = "each" } = spelling.exec(text)?.groups ?? {};
    const [unit, content] = [unitNamed(pack), unitNamed(of)];
    // "12 pairs" are twelve of them, while a "12 pack" is one.
    const isCounted = /^\d+ ?\p{L}+$/u.test(text) && !/^\d+ ?(?:pack|pk)$/i.test(text);
    if (isPack(unit) && !isCounted && isKnownUnit(content))
      return { unit, contents: { count: Number(count.replace(/\D/g, "")), of: content } };
  }
  return null;
}

export type Unit = {
  unit: string;
  /** What the row's prices are for, if its unit column or a column such as "Per" says. */
  basis: PriceBasis | null;
  /** What one unit holds, if it is a pack of a stated size. */
  contents?: { count: number; of: string };
};

type UnitHints = { countsInLetters: boolean; headingBasis: PriceBasis | null };

/** The base unit, and what the row's prices are for. A unit column may give either: "ft", or "per 100". */
export function readUnit(row: RowReader, hints: UnitHints, packs: StoredItem["packs"]): Unit {
  const perCell = row.cell("pricePer");
  const per = isNotStated(perCell.text()) ? null : readBasis(perCell.text());
  if (per === null && !isNotStated(perCell.text())) throw perCell.problem("is not a quantity or a unit");

  // Only full-width letters are normalised, since "m²" should stay as it is.
  const written = row
    .cell("unit")
    .text(40)
    .replaceAll(/[！-～]+/g, (letters) => letters.normalize("NFKC"));
  if (isNotStated(written)) {
    const basis = splitPrice(row.cell("price").text()).basis ?? per ?? hints.headingBasis;
    const isOwnUnit = typeof basis === "string" && basis !== "M" && !packs.some(({ unit }) => unit === basis);
    return { unit: isOwnUnit ? basis : "each", basis: per };
  }
  const pack = readSizedPack(written);
  if (pack) return { ...pack, basis: per };

  const asBasis = written === "M" && hints.countsInLetters ? 1000 : readBasis(written);
  // "100 ft" is a length that is sold whole, while "100" and "per 100 ft" say what the price is for.
  if (typeof asBasis === "number" && (!/^\d.*\p{L}/u.test(written) || /\d\s*(?:pcs?|ea|st)/i.test(written))) {
    const unit = /\d\s*(\p{L}+)/u.exec(written)?.[1] ?? "each";
    return { unit: unitNamed(unit), basis: per ?? (asBasis === 1 ? null : asBasis) };
  }
  return { unit: unitNamed(typeof asBasis === "string" ? asBasis : written), basis: per };
}

/** A column such as "Pack qty" gives the size of the unit, if that is a pack, and otherwise a pack of such units. */
export function withPackQuantity(row: RowReader, unit: Unit, packs: StoredItem["packs"]) {
  const cell = row.cell("packQuantity");
  const text = cell.text();
  const count = isNotStated(text) || Number(text) <= 1 ? null : row.optional(() => cell.quantity(text), null);
  if (count === null || unit.contents) return { ...unit, packs };
  if (isPack(unit.unit) && unit.unit !== "pair") return { ...unit, packs, contents: { count, of: "each" } };

  const name = /box|case|carton/i.exec(cell.heading)?.[0].toLowerCase() ?? "pack";
  if (!row.cell("unit").text() && unit.basis === null && !MEASURES.has(unit.unit))
    row.adjustments.add("perPiece");
  const isListed = packs.some((pack) => pack.unit === name);
  return { ...unit, packs: isListed ? packs : [...packs, { unit: name, size: count, price: null }] };
}
