import { seededRandom } from "@/lib/simulators/random";
import { openNegotiation } from "@/lib/simulators/suppliers/bargaining";
import { itemTerms } from "@/lib/simulators/suppliers/item-terms";
import { spreadBetween, supplierProfile } from "@/lib/simulators/suppliers/profile";

export const NOW = new Date("2030-01-01T00:00:00Z");

type Kind = { costs?: number[]; quantity?: (cost: number, random) => number; suppliers?: number };

const SLUGS = ["north", "east", "west", "south", "central"];
const worth = (low, high) => (cost, random) => Math.ceil(spreadBetween(random, low, high) / cost);

/** Baskets are hardest where an order could just reach a supplier's free freight or volume prices, or just miss them. */
export const BASKET_KINDS: Record<string, Kind> = {
  usual: {},
  "ten of each": { quantity: () => 10 },
  "one of each": { quantity: () => 1 },
  "ten of each, cheap goods": { costs: [0.03, 20], quantity: () => 10 },
  "one of each, cheap goods": { costs: [0.03, 20], quantity: () => 1 },
  "small lines": { costs: [0.03, 60], quantity: worth(10, 150) },
  "near the breaks": { quantity: worth(250, 1400) },
  "beyond one supplier's stock": { quantity: (cost) => Math.ceil(4000 / cost ** 0.65) },
  "one price": { costs: [4, 4], quantity: () => 10 },
  "five suppliers": { costs: [0.03, 60], quantity: () => 10, suppliers: 5 },
};

export function drawLines(random, lineCount: number, kind: Kind) {
  const { costs: [cheapest, dearest] = [0.03, 600], quantity: draw = worth(50, 3000) } = kind;
  return Array.from({ length: lineCount }, (_, index) => {
    const cost = spreadBetween(random, cheapest, dearest);
    const quantity = draw(cost, random);
    return { sku: `ITEM-${index}`, cost: cost.toFixed(4), price: null, orderMultiple: null, quantity };
  });
}

export const suppliersOf = ({ suppliers = 3 }: Kind) => SLUGS.slice(0, suppliers);

/** A basket, and suppliers that have opened on it, all drawn afresh from the seed. */
export function drawMarket(seed: string, lineCount?: number, kind: Kind = {}) {
  const random = seededRandom("market", seed);
  const lines = drawLines(random, lineCount ?? random.integer(1, 50), kind);
  const negotiations = suppliersOf(kind).map((slug) => {
    const profile = supplierProfile(seed, slug);
    const terms = lines.flatMap((item) => itemTerms(profile, item) ?? []);
    return openNegotiation(profile, terms, `handle-${random.integer(0, 1e9)}`, NOW);
  });
  return {
    basket: lines.map(({ sku, quantity }) => ({ sku, quantity })),
    maxLeadDays: random.chance(0.5) ? random.integer(10, 21) : null,
    negotiations,
  };
}

export type Market = ReturnType<typeof drawMarket>;
