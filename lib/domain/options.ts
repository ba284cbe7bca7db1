// An option is something that a buyer may order in place of a line: another quantity, or another item.

export const MAX_OPTIONS = 9;

type Offered<Line, Option> = { lines: readonly Line[]; options: readonly Option[] };

/** Each line, with its options. */
export function choicesIn<Line extends { id: string }, Option extends { optionFor: string | null }>({
  lines,
  options,
}: Offered<Line, Option>): [line: Line, ...options: Option[]][] {
  const choices = new Map(lines.map((line): [string | null, [Line, ...Option[]]] => [line.id, [line]]));
  for (const option of options) choices.get(option.optionFor)?.push(option);
  return [...choices.values()];
}

/** The lines and options that have these ids, in the order of the lines. */
export function chosenIn<Line extends { id: string }>(
  offered: Offered<Line, Line & { optionFor: string | null }>,
  ids: Iterable<string>,
): Line[] {
  const chosen = new Set(ids);
  return choicesIn(offered).flatMap((choices) => choices.filter(({ id }) => chosen.has(id)));
}

/** Gives the number of the line that an option would replace. */
export function replacedNumber({ lines }: { lines: readonly { id: string; number: string }[] }) {
  const numbers = new Map<string | null, string>(lines.map(({ id, number }) => [id, number]));
  return ({ optionFor }: { optionFor: string | null }) => numbers.get(optionFor) ?? "";
}
