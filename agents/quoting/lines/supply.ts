import type { Fill } from "@/lib/contracts/stored";
import { Decimal, lineAmount, sum, toAmount } from "@/lib/domain/money";
import { subtractQuantity } from "@/lib/domain/units";
import type { Line } from "../state";
import { shortfallOf, toSource, totalQuantity } from "./progress";
import { quantityOf } from "./quantity";

type Supply = {
  settled: boolean;
  fills: Fill[];
  backordered: number;
  cost: string | null;
  leadDays: number | null;
};

const UNSETTLED: Supply = { settled: false, fills: [], backordered: 0, cost: null, leadDays: null };

/** Where a line's units come from, what they cost landed, and when the last of them can ship. */
export function supplyOf(line: Line, places: number): Supply {
  const quantity = quantityOf(line)?.quantity;
  if (quantity === undefined) return UNSETTLED;
  if (line.match?.kind === "non_stock") {
    const { unitCost, leadDays } = line.match;
    return {
      ...UNSETTLED,
      settled: true,
      cost: unitCost && lineAmount(unitCost, quantity, places),
      leadDays,
    };
  }

  const short = shortfallOf(line);
  const awarded = toSource(line) === 0 || line.backorder ? [] : line.sourcing?.fills;
  if (!line.pricing || !line.held || !awarded) return UNSETTLED;

  const fills = [...line.bought, ...awarded];
  const { unitCost, restockDays } = line.pricing;
  const backordered = subtractQuantity(short, totalQuantity(fills));
  const ownUnits = subtractQuantity(quantity, totalQuantity(fills));
  const ownCost = ownUnits === 0 ? 0 : unitCost && new Decimal(unitCost).times(ownUnits);
  const waits = [...line.held, ...fills].map(({ leadDays }) => leadDays);
  const restockWait = backordered > 0 ? restockDays : 0;
  return {
    settled: true,
    fills,
    backordered,
    cost:
      ownCost === null
        ? null
        : toAmount(sum([ownCost, ...fills.map(({ landedCost }) => landedCost)]), places),
    leadDays: restockWait === null ? null : Math.max(restockWait, ...waits),
  };
}

/** At the ERP's cost, as if all of it came from stock. */
export function estimatedCost(line: Line, places: number): string | null {
  const [unitCost, ordered] = [line.pricing?.unitCost, quantityOf(line)];
  return unitCost && ordered ? lineAmount(unitCost, ordered.quantity, places) : null;
}
