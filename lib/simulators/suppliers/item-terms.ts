import type { OfferLine } from "@/lib/contracts/supplier";
import { MAX_QUANTITY } from "@/lib/contracts/values";
import { Decimal, PRICE_PLACES, toPrice } from "@/lib/domain/money";
import { packQuantity } from "@/lib/domain/supplier-offer";
import { seededRandom, type Random } from "../random";
import type { StoredItem } from "../stored-item";
import { spreadBetween, type SupplierProfile } from "./profile";

export type SourcedItem = Pick<StoredItem, "sku" | "cost" | "price" | "orderMultiple">;

/** `room` is private: how far the floor lies under the list price, as a fraction. */
export type ItemTerms = Omit<OfferLine, "unitPrice" | "volumePrice"> & { room: number };

const SHARE_CARRIED = 0.85;
const COST_SHARE_OF_PRICE = 0.7;
const SHORT_NOTICE_MARKUP = 1.16;
const ROUNDING_ALLOWANCE = 0.001;
const PACK_COUNTS = [1, 5, 10, 25, 50, 100, 250, 500];

/** Four significant digits, or whole cents. Rounded up, so that rounding never breaks a floor. */
export function supplierPrice(base: string, factor: number): string {
  const price = new Decimal(base).times(factor);
  const places = Math.min(PRICE_PLACES, Math.max(2, 3 - price.e));
  return toPrice(price.toDecimalPlaces(places, Decimal.ROUND_UP));
}

/** Null when the supplier does not carry the item, or the item has neither a cost nor a price. */
export function itemTerms(
  profile: SupplierProfile,
  item: SourcedItem,
  shareCarried = SHARE_CARRIED,
): ItemTerms | null {
  const cost = marketCost(item);
  const random = seededRandom("terms", profile.seed, profile.slug, item.sku);
  if (cost === null || !random.chance(shareCarried)) return null;

  const listPrice = supplierPrice(cost, random.between(0.955, 1.048));
  const room = profile.room + random.between(-0.02, 0.02);
  const multiple = item.orderMultiple ?? 1;
  // Most suppliers pass on the maker's pack, and some repack.
  const packValueLimit = spreadBetween(random.chance(0.15) ? random : seededRandom("pack", item.sku), 4, 40);
  const packCount = PACK_COUNTS.findLast((count) => count * multiple * Number(cost) <= packValueLimit) ?? 1;
  const packSize = packQuantity(packCount, multiple);
  const packValue = packSize * Number(cost);
  // About 30,000 of a washer, 500 of a bearing and 40 of a gearbox.
  const shelf = Math.min(200_000, 2500 / Number(cost) ** 0.65) * spreadBetween(random, 0.4, 2.5);

  return {
    sku: item.sku,
    partNumber: `${profile.slug.slice(0, 3).toUpperCase()}-${random.integer(1_000_000, 9_999_999)}`,
    stock: packQuantity(Math.max(5, Math.round(shelf / packSize)), packSize),
    packSize,
    minimum: packQuantity(packValue < 40 && random.chance(0.3) ? random.integer(2, 4) : 1, packSize),
    leadDays: profile.shortestLeadDays + Math.round(14 * random.between(0, 1) ** 4),
    listPrice,
    breaks: drawBreaks(random, packSize, packValue),
    room: profile.temperament === "never_moves" ? 0 : room,
  };
}

/**
 * The terms for a distributor's real item. It pays more at short notice than for stock, so no price that bargaining
 * and breaks can reach lies under its usual `cost`. `listed` is the price in the supplier's file.
 */
export function aboveCost(terms: ItemTerms, cost: string | null, listed: string | undefined): ItemTerms {
  const isListed = listed !== undefined && new Decimal(listed).gt(cost ?? 0);
  const own = isListed ? { ...terms, listPrice: listed, breaks: [] } : terms;
  if (cost === null) return own;
  const listPrice = isListed ? listed : supplierPrice(terms.listPrice, SHORT_NOTICE_MARKUP);
  const lowestBreak = Number(listPrice) * (1 - (own.breaks.at(-1)?.percentOff ?? 0) / 100);
  const roomLeft = Math.max(0, 1 - Number(cost) / lowestBreak - ROUNDING_ALLOWANCE);
  return { ...own, listPrice, room: Math.min(terms.room, roomLeft) };
}

function marketCost({ cost, price }: SourcedItem): string | null {
  if (cost !== null && Number(cost) > 0) return cost;
  return price !== null && Number(price) > 0 ? supplierPrice(price, COST_SHARE_OF_PRICE) : null;
}

function drawBreaks(random: Random, packSize: number, packValue: number): OfferLine["breaks"] {
  const firstPacks = Math.max(5, Number((spreadBetween(random, 300, 1500) / packValue).toPrecision(1)));
  const percentOff = random.integer(2, 4);
  return [
    { from: packQuantity(firstPacks, packSize), percentOff },
    { from: packQuantity(firstPacks * 4, packSize), percentOff: percentOff + random.integer(1, 3) },
  ]
    .slice(0, random.integer(0, 2))
    .filter(({ from }) => from <= MAX_QUANTITY);
}
