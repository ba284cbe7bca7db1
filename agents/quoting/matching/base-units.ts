import type { CatalogItem } from "@/lib/contracts/catalog";
import type { RequestLine } from "@/lib/contracts/reading";
import { Decimal } from "@/lib/domain/money";
import { canonicalUnit, isPack, MEASURES, unitSize } from "@/lib/domain/units";
import { unitOf } from "./measure-units";
import { readItem } from "./read-item";

/** People use the words of one group for the same thing. */
const ALIKE = [
  ["roll", "coil", "reel", "spool"],
  ["box", "carton"],
  ["case", "carton"],
  ["pail", "tub", "jar", "jug", "can", "bottle", "tube", "cartridge", "cylinder"],
];
/** These hold a number of things, which a name that gives only a volume does not tell. */
const OUTER = new Set(["box", "case", "carton", "pack", "bag", "bundle", "pallet", "sleeve"]);

/** A pair of these is one. */
const IS_A_PAIR =
  /\b(?:glasses|goggles?|spectacles|earmuffs?|pliers|scissors|shears|snips|tongs|pants|trousers|coveralls?)\b/i;

type Asked = Pick<RequestLine, "requestedQuantity" | "requestedUnit">;

/**
 * Base units in one of the line's units, by the item's packs or else by its name: a foot is 1/300 of a
 * "300 ft coil", and a jug is one "25 lb cylinder". Null where the rep has to say.
 */
export function baseUnitsIn(
  item: CatalogItem,
  { requestedUnit: unit }: Pick<Asked, "requestedUnit">,
): Decimal | null {
  if (unit === "pair" && IS_A_PAIR.test(item.name) && canonicalUnit(item.unit) === "each")
    return new Decimal(1);
  const listed = unitSize(item, unit);
  if (listed !== null || unit === null) return listed === null ? null : new Decimal(listed);

  const base = canonicalUnit(item.unit);
  const { terms, text } = readItem(item);
  const stated = (kind: string) => terms.filter((term) => term.kind === kind);
  const measure = MEASURES.has(unit) ? unitOf(unit) : undefined;
  if (measure) {
    const [content, another] = stated(measure.kind);
    return content && !another && !MEASURES.has(base) ? new Decimal(measure.factor).div(content.value) : null;
  }

  const [count] = stated("pack");
  if (unit === "each")
    return count && isPack(base)
      ? new Decimal(1).div(count.value)
      : base === "each" || MEASURES.has(base) || OUTER.has(base)
        ? null
        : new Decimal(1);
  const alike = ALIKE.filter((group) => group.includes(unit)).flat();
  const [pack, otherPack] = item.packs.filter((one) => alike.includes(canonicalUnit(one.unit)));
  if (pack) return otherPack ? null : new Decimal(pack.size);
  if (MEASURES.has(base) || ["dozen", "gross", "pair"].includes(unit)) return null;

  const isNamed = new RegExp(String.raw`\b${unit.replace(/\W/g, "")}s?\b`, "i").test(text);
  const holdsSomething = OUTER.has(unit)
    ? item.packs.length === 0 &&
      unit !== "pallet" &&
      (count
        ? unit !== "case"
        : unit !== "case" && unit !== "bundle" && stated("run").length + stated("mass").length > 0)
    : isPack(unit) &&
      (unit === "set" || unit === "kit"
        ? false
        : ["run", "mass", "volume", "pack"].some((kind) => stated(kind).length > 0) || unit === "sheet");
  return isNamed || alike.includes(base) || holdsSomething ? new Decimal(1) : null;
}

/** The line's quantity in the item's base unit, before any rounding up. */
export function baseQuantity(item: CatalogItem, asked: Asked): number | null {
  const size = baseUnitsIn(item, asked);
  return asked.requestedQuantity && size && size.times(asked.requestedQuantity).toDecimalPlaces(6).toNumber();
}
