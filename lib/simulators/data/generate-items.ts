import { lessPercent } from "@/lib/domain/money";
import { listPrice } from "../list-price";
import { type Random, seededRandom } from "../random";
import type { StoredItem } from "../stored-item";
import { DEMO_WAREHOUSES } from "../warehouses";
import { abrasives } from "./families/abrasives";
import { bearings } from "./families/bearings";
import { chemicals } from "./families/chemicals";
import { electrical } from "./families/electrical";
import { fasteners } from "./families/fasteners";
import { pipeFittings } from "./families/pipe-fittings";
import { powerTransmission } from "./families/power-transmission";
import { safety } from "./families/safety";
import type { Design, Family } from "./family";
import { STAGED_STOCK } from "./staged-stock";

const FAMILIES_BY_GROUP = {
  Fasteners: fasteners,
  Bearings: bearings,
  "Power transmission": powerTransmission,
  Electrical: electrical,
  "Pipe and valves": pipeFittings,
  Safety: safety,
  Abrasives: abrasives,
  Chemicals: chemicals,
};

const BREAKS = [
  { lots: 1, percentOff: 4 },
  { lots: 5, percentOff: 8 },
];

function shelves({ lot, orderMultiple = 1 }: Family, design: Design, random: Random): StoredItem["stock"] {
  const staged = STAGED_STOCK.get(design.sku);
  if (staged) return staged.map((onHand) => ({ onHand, committed: 0, onOrder: 0 }));
  if (design.successor) return [];

  const lots = (low: number, high: number) =>
    Math.round((random.between(low, high) * lot) / orderMultiple) * orderMultiple;
  const isRunningOut = random.chance(0.15);
  return DEMO_WAREHOUSES.map(() => {
    if (isRunningOut)
      return { onHand: random.chance(0.5) ? 0 : lots(0.1, 0.6), committed: 0, onOrder: lots(2, 6) };
    return { onHand: lots(3, 16), committed: random.chance(0.3) ? lots(0.2, 2) : 0, onOrder: 0 };
  });
}

function generateItem(pricingGroup: string, family: Family, design: Design, serial: number): StoredItem {
  const { maker, pack, lot } = family;
  const random = seededRandom("item", design.sku);
  const price = listPrice(design.price);
  const packPrice = pack?.percentOff && listPrice(lessPercent(price, pack.percentOff).times(pack.size));
  return {
    sku: design.sku,
    name: design.name,
    description: null,
    manufacturer: maker.name,
    mpn: design.mpn ?? `${maker.prefix}-${serial}`,
    unit: family.unit ?? "each",
    packs: pack ? [{ unit: pack.unit, size: pack.size, price: packPrice || null }] : [],
    orderMultiple: family.orderMultiple ?? null,
    successor: design.successor ?? null,
    pricingGroup,
    price,
    cost: listPrice(lessPercent(price, random.integer(33, 45))),
    breaks: BREAKS.map(({ lots, percentOff }) => ({
      from: lots * lot,
      price: listPrice(lessPercent(price, percentOff)),
    })),
    marginal: family.marginal ?? false,
    stock: shelves(family, design, random),
    restockDays: random.pick([14, 21, 28, 35]),
    simulated: [],
  };
}

export function generateItems(): StoredItem[] {
  return Object.entries(FAMILIES_BY_GROUP).flatMap(([group, families]) =>
    families.flatMap((family, familyIndex) =>
      family.designs.map((design, index) =>
        generateItem(group, family, design, (familyIndex + 41) * 1000 + index),
      ),
    ),
  );
}
