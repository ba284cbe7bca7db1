import { awardBasket } from "@/agents/pricing/award/award-basket";
import { type SupplierState, Sourcing } from "@/agents/pricing/sourcing";
import type { SupplierOffer, Wanted } from "@/lib/contracts/supplier";
import { Decimal } from "@/lib/domain/money";
import { deliverable, priceOrder, remainderOf } from "@/lib/domain/supplier-offer";
import { db } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import type { FloorsReply } from "@/lib/simulators/suppliers/floors-contract";
import { revealSecrets } from "@/lib/simulators/suppliers/reveal";

async function completedSourcing(workspaceId: string, taskId: string) {
  const task = await db.agentTask.findUnique({ where: { id: taskId, workspaceId } });
  if (!task) throw new ProblemError("not_found", "There is no such pricing task.");
  const sourcing = task.state === "COMPLETED" ? Sourcing.parse(task.work) : null;
  if (!sourcing?.award)
    throw new ProblemError("wrong_status", "The floors stay private until the award is made.");
  return { ...sourcing, award: sourcing.award };
}

/** The same goods under three offers, without freight. */
function compare(goods: readonly Wanted[], offers: Record<"opening" | "closing" | "floor", SupplierOffer>) {
  const at = (offer: SupplierOffer) => priceOrder({ ...offer, freight: "0" }, goods);
  const [opening, closing, floor] = [at(offers.opening), at(offers.closing), at(offers.floor)];
  return {
    openingTotal: opening.total,
    closingTotal: closing.total,
    floorTotal: floor.total,
    items: opening.lines.map(({ sku, quantity, unitPrice }, index) => ({
      sku,
      quantity,
      opening: unitPrice,
      closing: closing.lines[index]?.unitPrice ?? unitPrice,
      floor: floor.lines[index]?.unitPrice ?? unitPrice,
    })),
  };
}

async function revealSeat(workspaceId: string, { supplier, name, offers, missing }: SupplierState) {
  const [opening] = offers;
  const closing = offers.findLast(({ status }) => status !== "withdrawn");
  if (missing || !opening || !closing) return [];
  const secrets = await revealSecrets({ workspaceId, supplier }, opening.negotiation);
  return [{ supplier, name, opening, closing, secrets, walkedAway: offers.at(-1) !== closing }];
}

/** Sets what the pricing agent achieved beside what the simulated suppliers would have given. */
export async function revealFloors(workspaceId: string, taskId: string): Promise<FloorsReply> {
  const { basket, seats, award } = await completedSourcing(workspaceId, taskId);
  const revealed = (await Promise.all(seats.map((seat) => revealSeat(workspaceId, seat)))).flat();

  const awarded = remainderOf(basket.lines, award.unsupplied);
  const optimumAt = async (offerOf: (seat: (typeof revealed)[number]) => SupplierOffer) => {
    const offers = revealed.map((seat) => ({ ...seat, offer: offerOf(seat) }));
    // The offers may have expired since, which does not change what they were.
    const request = { basket: awarded, offers, maxLeadDays: award.maxLeadDays, now: new Date(0) };
    return (await awardBasket(request)).landedCost;
  };
  const openingOptimum = await optimumAt(({ opening }) => opening);
  const floorOptimum = await optimumAt(({ secrets, closing }) => secrets?.floor ?? closing);
  const achieved = award.landedCost;
  const possible = new Decimal(openingOptimum).minus(floorOptimum);
  const won = new Decimal(openingOptimum).minus(achieved);

  return {
    suppliers: revealed.flatMap(({ secrets, opening, closing, ...seat }) => {
      if (!secrets) return [];
      const { floor, ...character } = secrets;
      const goods = deliverable(opening, basket.lines, award.maxLeadDays);
      if (goods.length === 0) return [];
      return { ...seat, ...character, ...compare(goods, { opening, closing, floor }) };
    }),
    openingOptimum,
    floorOptimum,
    achieved,
    sharePercent: possible.gt(0) ? won.div(possible).times(100).toDecimalPlaces(1).toNumber() : null,
  };
}
