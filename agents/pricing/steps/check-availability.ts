import { supplierTools } from "@/lib/contracts/supplier";
import { callSuppliers } from "../call-suppliers";
import type { Outcome, Seat, Sourcing, StepContext } from "../sourcing";

export const isUnchecked = ({ missing, carried }: Seat) => !missing && carried === null;

export async function checkAvailability(
  { basket, seats }: Sourcing,
  { systems }: StepContext,
): Promise<Outcome> {
  const { catalog, lines } = basket;
  const checked = await callSuppliers(systems, seats, async (_, call) => {
    const { items } = await call(supplierTools.checkAvailability, { catalog, lines });
    const inStock = new Set(items.filter(({ stock }) => stock > 0).map(({ sku }) => sku));
    return { carried: lines.filter(({ sku }) => inStock.has(sku)) };
  });
  return { changes: { seats: checked } };
}
