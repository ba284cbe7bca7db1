import { packQuantity, packsFor } from "@/lib/domain/supplier-offer";
import { addQuantities, roundUpToMultiple, subtractQuantity } from "@/lib/domain/units";
import { count, packs, type Choice } from "./choices";
import type { Programme } from "./programme";

/** Coverage comes before cost: a line gets its need, or else all there is. `sources` has each supplier's choices. */
export function addCoverage(programme: Programme, need: number, sources: readonly Choice[][]): void {
  const wholes = sources.flat().filter(({ suffices }) => suffices);
  const parts = sources
    .map((choices) => choices.filter(({ suffices }) => !suffices))
    .filter((choices) => choices.length > 0);
  const capacity = addQuantities(
    parts.flatMap((choices) => choices.slice(-1)).map(({ last, line }) => packQuantity(last, line.packSize)),
  );
  const units = packs(parts.flat(), ({ line }) => line.packSize);

  const [cheapest] = wholes.toSorted((a, b) => a.first * bestPackCost(a) - b.first * bestPackCost(b));
  if (!cheapest) {
    programme.atLeast(Math.min(inWholePacks(need, parts.flat()), capacity), units);
    startWithSplit(programme, need, parts);
    return;
  }
  programme.startAt(cheapest.taken, 1);

  // Saying outright that a split takes two suppliers tightens the bound.
  const split = programme.integer(0, capacity >= need ? 1 : 0);
  programme.atLeast(1, [[split, 1], ...count(wholes)]);
  programme.atMost([[split, inWholePacks(need, parts.flat())]], units);
  programme.atMost([[split, 2]], count(parts.flat()));
}

/** Packs that are all multiples of the smallest add up to a multiple of it, so the need may be rounded up to one. */
function inWholePacks(need: number, choices: readonly Choice[]): number {
  const sizes = choices.map(({ line }) => line.packSize);
  const smallest = Math.min(...sizes);
  const nest = sizes.length > 0 && sizes.every((size) => roundUpToMultiple(size, smallest) === size);
  return nest ? roundUpToMultiple(need, smallest) : need;
}

const bestPackCost = ({ packCost, packRebate }: Choice) => packCost - packRebate;

/** Empties the cheapest shelf first. */
function startWithSplit(programme: Programme, need: number, sources: readonly Choice[][]): void {
  const unitCost = (choices: Choice[]) =>
    Math.min(...choices.map((choice) => bestPackCost(choice) / choice.line.packSize));
  let remaining = need;
  for (const choices of sources.toSorted((a, b) => unitCost(a) - unitCost(b))) {
    const choice =
      choices.find(({ last, line }) => last >= packsFor(remaining, line.packSize)) ?? choices.at(-1);
    if (remaining === 0 || !choice) return;
    const { taken, extra, first, last, line } = choice;
    const bought = Math.min(last, Math.max(first, packsFor(remaining, line.packSize)));
    programme.startAt(taken, 1);
    programme.startAt(extra, bought - first);
    remaining = subtractQuantity(remaining, packQuantity(bought, line.packSize));
  }
}
