import { Decimal, type Numeric } from "./money";

const SPELLINGS: Record<string, string[]> = {
  each: [
    "ea",
    "pc",
    "pcs",
    "pce",
    "piece",
    "pieces",
    "unit",
    "units",
    "off",
    "no",
    "nos",
    "nr",
    "stk",
    "stck",
    "stück",
    "stuks",
    "pièce",
    "pièces",
    "pezzi",
    "pz",
    "szt",
    "ud",
    "uds",
    "unidades",
    "piezas",
    "adet",
    "шт",
    "个",
    "pza",
    "pzas",
    "pieza",
    "unidad",
    "unité",
    "unités",
    "unites",
    "stueck",
    "stuck",
  ],
  pair: ["pairs", "pr", "prs", "paar", "paire", "paires", "par", "pares"],
  dozen: ["dozens", "doz", "dz", "dzn", "dutzend", "douzaine", "douzaines", "docena", "docenas"],
  gross: [],
  box: ["boxes", "bx", "bxs", "schachtel", "schachteln"],
  case: ["cases", "cs", "kiste", "kisten", "caisse", "caisses"],
  carton: [
    "cartons",
    "ctn",
    "ctns",
    "karton",
    "kartons",
    "boîte",
    "boîtes",
    "boite",
    "boites",
    "caja",
    "cajas",
  ],
  pack: [
    "packs",
    "pk",
    "pks",
    "pkg",
    "pkgs",
    "package",
    "packages",
    "packet",
    "packets",
    "pkt",
    "pkts",
    "packung",
    "packungen",
    "paket",
    "pakete",
    "paquet",
    "paquets",
    "paquete",
    "paquetes",
  ],
  bag: ["bags", "bg", "beutel", "sac", "sacs", "sachet", "sachets", "bolsa", "bolsas"],
  roll: ["rolls", "rl", "rls", "rol", "rolle", "rollen", "rouleau", "rouleaux", "rollo", "rollos"],
  reel: ["reels", "trommel", "trommeln", "touret", "tourets"],
  spool: [
    "spools",
    "spl",
    "spule",
    "spulen",
    "bobine",
    "bobines",
    "bobina",
    "bobinas",
    "carrete",
    "carretes",
  ],
  coil: ["coils"],
  set: ["sets", "satz", "sätze", "jeu", "jeux", "juego", "juegos"],
  kit: ["kits"],
  tube: ["tubes", "tubo", "tubos"],
  bottle: ["bottles"],
  can: ["cans", "tin", "tins", "dose", "dosen", "lata", "latas"],
  drum: ["drums"],
  pail: ["pails", "pl", "bucket", "buckets", "eimer", "seau", "seaux", "cubeta", "cubetas"],
  jug: ["jugs"],
  jar: ["jars"],
  tub: ["tubs"],
  keg: ["kegs"],
  cylinder: ["cylinders", "cyl"],
  cartridge: ["cartridges"],
  sleeve: ["sleeves"],
  bundle: ["bundles", "bdl", "bndl", "bndls", "bund", "atado", "atados"],
  sheet: ["sheets"],
  length: ["lengths", "stick", "sticks", "lgth", "lgths", "longueur", "longueurs", "tramo", "tramos"],
  pallet: ["pallets", "plt", "plts", "palette", "paletten", "palettes"],
  skid: ["skids"],
  crate: ["crates"],
  sack: ["sacks"],
  bale: ["bales"],
  ft: ["foot", "feet", "lf", "fuß", "fuss", "pi", "pied", "pieds", "pies"],
  yd: ["yds", "yard", "yards"],
  m: ["meter", "meters", "metre", "metres", "mtr", "mtrs", "mètre", "mètres", "metro", "metros"],
  kg: ["kgs", "kilo", "kilos", "kilogram", "kilograms"],
  lb: ["lbs", "pound", "pounds", "libra", "libras", "livres"],
  l: ["liter", "liters", "litre", "litres", "ltr", "ltrs"],
  qt: ["qts", "quart", "quarts"],
  gal: ["gals", "gallon", "gallons"],
};

const UNIT_BY_SPELLING = new Map(
  Object.entries(SPELLINGS).flatMap(([unit, spellings]) =>
    [unit, ...spellings].map((spelling) => [spelling, unit] as const),
  ),
);

const spellingOf = (word: string) => word.trim().toLowerCase().replace(/\.$/, "");

export function isKnownUnit(word: string): boolean {
  return UNIT_BY_SPELLING.has(spellingOf(word));
}

/** "Boxes" and "BX" are both `box`. A catalog's own unit passes through in lower case. */
export function canonicalUnit(word: string): string {
  const spelling = spellingOf(word);
  return UNIT_BY_SPELLING.get(spelling) ?? spelling;
}

/** Sizes that hold for every item. A box's size is the item's own. */
const FIXED_SIZES = new Map([
  ["pair/each", 2],
  ["dozen/each", 12],
  ["dozen/pair", 12],
  ["gross/each", 144],
  ["yd/ft", 3],
]);

export type SoldBy = {
  unit: string;
  packs: readonly { unit: string; size: number }[];
  orderMultiple: number | null;
};

/** Base units in one `unit` of this item, or null if it is not sold that way. */
export function unitSize(item: SoldBy, unit: string | null): number | null {
  if (unit === null) return 1;
  const [asked, base] = [canonicalUnit(unit), canonicalUnit(item.unit)];
  if (asked === base) return 1;
  const pack = item.packs.find((candidate) => canonicalUnit(candidate.unit) === asked);
  return pack?.size ?? FIXED_SIZES.get(`${asked}/${base}`) ?? null;
}

/** Nearly all quantities are whole, and on those plain arithmetic is as exact as Decimal, and far quicker. */
export const areWhole = (...values: Numeric[]) => values.every(Number.isSafeInteger);

export function roundUpToMultiple(quantity: Numeric, multiple: Numeric): number {
  if (areWhole(quantity, multiple)) return Math.ceil(Number(quantity) / Number(multiple)) * Number(multiple);
  return new Decimal(quantity).div(multiple).ceil().times(multiple).toNumber();
}

export const MEASURES = new Set(["ft", "yd", "m", "kg", "lb", "l", "qt", "gal"]);

/** A unit that holds several of something, such as a box or a roll. */
export function isPack(word: string): boolean {
  const unit = UNIT_BY_SPELLING.get(spellingOf(word));
  return unit !== undefined && unit !== "each" && !MEASURES.has(unit);
}

/**
 * Converts to the item's base unit, then rounds up to its order multiple. Without one, counted goods
 * round up to whole units and measured goods stay as they are. Null if the item lacks the unit.
 */
export function orderQuantity(item: SoldBy, quantity: number, unit: string | null) {
  const size = unitSize(item, unit);
  if (size === null) return null;
  const converted = areWhole(quantity, size)
    ? quantity * size
    : new Decimal(quantity).times(size).toDecimalPlaces(6).toNumber();
  const multiple = item.orderMultiple ?? (MEASURES.has(canonicalUnit(item.unit)) ? null : 1);
  return { converted, quantity: multiple === null ? converted : roundUpToMultiple(converted, multiple) };
}

/** Quantities may be fractional (2.1 m), so they add and subtract as decimals too. */
export function addQuantities(quantities: readonly number[]): number {
  if (quantities.every(Number.isSafeInteger)) return quantities.reduce((total, one) => total + one, 0);
  return quantities.reduce((total, quantity) => total.plus(quantity), new Decimal(0)).toNumber();
}

export function subtractQuantity(quantity: number, taken: number): number {
  if (areWhole(quantity, taken)) return Math.max(0, quantity - taken);
  return Decimal.max(0, new Decimal(quantity).minus(taken)).toNumber();
}
