import type { CatalogItem } from "@/lib/contracts/catalog";
import { MAX_QUANTITY } from "@/lib/contracts/values";
import { Decimal } from "@/lib/domain/money";
import { canonicalUnit, isPack, orderQuantity, type SoldBy, unitSize } from "@/lib/domain/units";
import type { Line } from "../state";

/** Quantities keep six places, so a multiple of this rounds nothing. */
const ANY_FRACTION = 0.000_001;

export function itemOf({ match }: Line): CatalogItem | null {
  return match?.kind === "item" ? match.item : null;
}

export function soldBy({ match, requestedUnit }: Line): SoldBy | null {
  if (match?.kind === "non_stock")
    return { unit: match.unit, packs: [], orderMultiple: match.allowsFractions ? ANY_FRACTION : null };
  if (match?.kind !== "item") return null;
  const { item, unitSize: size } = match;
  return size && requestedUnit ? { ...item, packs: [...item.packs, { unit: requestedUnit, size }] } : item;
}

/** The rep's quantity, else the customer's. */
export function askedFor({ repQuantity, requestedQuantity, requestedUnit }: Line) {
  return (
    repQuantity ?? (requestedQuantity === null ? null : { quantity: requestedQuantity, unit: requestedUnit })
  );
}

const PACK_SIZE =
  /(\p{L}+) of ([1-9][\d,]*)(?=[\s)]|$)|(?<![\w./-])([1-9][\d,]*) ?(?:\/|per )(\p{L}+)|\(([1-9][\d,]*) each\)/giu;

/** The 100 of "3 boxes of 100". The 6204 of "3 boxes of 6204 bearings" is part of the item's name. */
export function statedPackSize(line: Line): number | null {
  const [item, unit] = [itemOf(line), line.requestedUnit];
  if (!item || line.repQuantity || unit === canonicalUnit(item.unit)) return null;
  if (line.source.search(PACK_SIZE) < 0) return null;
  const ownNumbers = new Set(`${item.sku} ${item.mpn} ${item.name}`.match(/\d+/g));
  for (const [, before, of, per, after, each] of line.source.matchAll(PACK_SIZE)) {
    const size = (of ?? per ?? each ?? "").replaceAll(",", "");
    const pack = canonicalUnit(before ?? after ?? unit ?? "");
    // Without a unit, "5 x nut, box of 100" may count boxes, unless the box is the item.
    const isCounted = unit
      ? pack === unit && !(of && ownNumbers.has(size))
      : isPack(pack) && pack !== canonicalUnit(item.unit) && !ownNumbers.has(size);
    if (isCounted) return Number(size);
  }
  return null;
}

/** The pieces in one base unit, while it is open whether a count without a unit is of pieces or of packs. */
export function piecesInDoubt({ match, repQuantity, requestedUnit }: Line): number | null {
  const isInDoubt = match?.kind === "item" && requestedUnit === null && !repQuantity;
  return isInDoubt && match.unitSize ? Math.round(1 / match.unitSize) : null;
}

/** In the base unit, before and after rounding up. Null while the item or the quantity is unclear. */
export function quantityOf(line: Line) {
  const [item, asked] = [soldBy(line), askedFor(line)];
  const statedSize = statedPackSize(line);
  if (!item || !asked || piecesInDoubt(line)) return null;
  if (statedSize !== null && statedSize !== unitSize(item, asked.unit)) return null;
  const ordered = orderQuantity(item, asked.quantity, asked.unit);
  return ordered && ordered.quantity <= MAX_QUANTITY ? ordered : null;
}

function packNamed(line: Line, unit: string | null | undefined) {
  return unit
    ? itemOf(line)?.packs.find((pack) => canonicalUnit(pack.unit) === canonicalUnit(unit))
    : undefined;
}

/** The item's own name for the pack that was asked for. */
export function packOf(line: Line): string | null {
  return packNamed(line, askedFor(line)?.unit)?.unit ?? null;
}

/** Base units that fill whole packs are counted in those, so that the line keeps the pack's price. */
export function inPacks(line: Line, quantity: number, preferred?: string): NonNullable<Line["repQuantity"]> {
  const pack = [preferred, line.repQuantity?.unit, line.requestedUnit]
    .map((unit) => packNamed(line, unit))
    .find((named) => named && new Decimal(quantity).mod(named.size).isZero());
  return pack
    ? { quantity: new Decimal(quantity).div(pack.size).toNumber(), unit: pack.unit }
    : { quantity, unit: null };
}

export function quantityNote(line: Line): string | null {
  const [item, asked, ordered] = [soldBy(line), askedFor(line), quantityOf(line)];
  if (!item || !asked || !ordered) return null;
  const notes = [
    ordered.converted !== asked.quantity &&
      `${asked.quantity} × ${asked.unit} = ${ordered.converted} ${item.unit}`,
    ordered.quantity !== ordered.converted &&
      `Rounded up from ${ordered.converted}: sold in multiples of ${item.orderMultiple ?? 1}`,
  ];
  return notes.filter(Boolean).join(". ") || null;
}
