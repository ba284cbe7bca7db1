import { supplierTools } from "@/lib/contracts/supplier";
import { CallError } from "@/lib/platform/mcp/errors";
import { callSuppliers } from "../call-suppliers";
import { maxLeadDaysOf, type Step } from "../sourcing";
import { nextBids } from "../strategy";

/** One round. A supplier is sent its own items, quantities and our bids, and nothing else. */
export const bargain: Step = {
  name: "bargain",
  label: "Bargaining",
  isDue: ({ bargainingOver }) => !bargainingOver,
  async run(task, { systems }) {
    const { lines, rounds } = task.basket;
    const maxLeadDays = maxLeadDaysOf(task);
    const round = task.round + 1;
    const suppliers = task.seats.filter(({ missing, offers }) => !missing && offers.length > 0);
    const planned = round > rounds ? [] : nextBids({ basket: lines, maxLeadDays, round, rounds, suppliers });
    if (planned.length === 0) {
      task.bargainingOver = true;
      return;
    }

    task.seats = await callSuppliers(systems, task.seats, async (state, call) => {
      const standing = state.offers.at(-1);
      const move = planned.find(({ supplier }) => supplier === state.supplier);
      if (!standing || !move) return {};

      const { bids, reason: bidReason = null } = move;
      const { negotiation } = standing;
      const answer = await call(supplierTools.counter, { negotiation, round: standing.round + 1, bids });
      const answered = new Set(answer.lines.map(({ sku }) => sku));
      if (answer.status !== "withdrawn" && !standing.lines.every(({ sku }) => answered.has(sku))) {
        throw new CallError(`${state.name} left items out of its offer.`);
      }
      return { offers: [...state.offers, answer], bids: [...state.bids, bids], bidInRound: round, bidReason };
    });
    task.round = round;
    task.previousAward = task.award;
    task.award = null;
  },
};
