import type { Bracket } from "./brackets";
import type { Programme, Term } from "./programme";

/** A bracket as two variables: `taken` buys its first pack count, and `extra` counts the packs beyond. */
export type Choice = Bracket & { taken: number; extra: number };

export function addChoice(programme: Programme, bracket: Bracket): Choice {
  const { first, last, packCost } = bracket;
  const taken = programme.binary(first * packCost);
  const extra = programme.integer(packCost, last - first);
  if (last > first) programme.atMost([[extra, 1]], [[taken, last - first]]);
  return { ...bracket, taken, extra };
}

/** The packs bought among these choices, each weighted by `value`. */
export function packs(choices: readonly Choice[], value: (choice: Choice) => number): Term[] {
  return choices.flatMap((choice): Term[] => [
    [choice.taken, choice.first * value(choice)],
    [choice.extra, value(choice)],
  ]);
}

/** How many of these choices are taken. */
export function count(choices: readonly Choice[]): Term[] {
  return choices.map(({ taken }) => [taken, 1]);
}
