import { type Allocation, erpTools } from "@/lib/contracts/erp";
import { demandOf, linesInPlay, shortfallOf, totalQuantity } from "../lines/progress";
import { orderIdOf } from "../rules/external-ids";
import { type Line, record, revise, standingOffer } from "../state";
import { counted } from "../views/wording";
import { reservationMinutes, type Step } from "./step";

/** A line that has not changed asks again for what it had, so that its sourcing stands. */
function requestFor(line: Line) {
  const demand = demandOf(line);
  if (!demand) return [];
  const quantity = line.held ? totalQuantity(line.held) : demand.quantity;
  return quantity > 0 ? { ...demand, quantity } : [];
}

const longestWait = (held: Allocation[]) => Math.max(0, ...held.map(({ leadDays }) => leadDays));

function isWorse(now: Allocation[], was: Allocation[] | null): boolean {
  return was !== null && (totalQuantity(now) < totalQuantity(was) || longestWait(now) > longestWait(was));
}

/** Takes, renews and releases holds alike, by stating all that the quote should hold now. */
export const hold: Step = {
  name: "hold",
  label: "Holding stock",
  stage: "Hold",
  afterEnding: true,
  isDue: (quote) => quote.hold.outdated,
  async run(quote, { systems, settings }) {
    const isRelease = quote.ending !== null || quote.hold.released;
    const lines = isRelease ? [] : linesInPlay(quote).filter(demandOf);
    const reply = await systems.erp(erpTools.setHolds, {
      externalId: orderIdOf(quote),
      sequence: quote.version,
      memo: quote.number,
      catalog: quote.catalog ?? undefined,
      minutes: reservationMinutes(quote, settings),
      lines: lines.flatMap(requestFor),
    });

    const allocations = new Map(reply.lines.map((line) => [line.id, line.allocations]));
    const lost = lines.filter((line) => isWorse(allocations.get(line.id) ?? [], line.held));
    for (const line of lines) line.held = allocations.get(line.id) ?? [];
    // A sent offer keeps its link. Its date and margin are judged again when the buyer accepts.
    const note = standingOffer(quote) ? record : revise;
    if (lost.length > 0)
      note(quote, "agent", `Stock for ${counted(lost.length, "line")} went while it was not held`);

    const held = lines.filter((line) => totalQuantity(line.held) > 0).length;
    const short = lines.filter((line) => shortfallOf(line) > 0).length;
    quote.hold = { ...quote.hold, outdated: false, expiresAt: held > 0 ? reply.expiresAt : null };
    if (isRelease) return "Released the holds";
    return `Held stock for ${counted(held, "line")}${short > 0 ? `, ${short} short` : ""}`;
  },
};
