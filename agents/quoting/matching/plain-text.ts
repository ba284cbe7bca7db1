/** One spelling for the characters that people type in several ways. Letter case stays: mΩ is not MΩ. */
export function plainText(text: string): string {
  const typed = /^[ -~]*$/.test(text)
    ? text
    : text
        .replace(/[™®©]/g, " ")
        .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, " ")
        .replace(/[″“”]/g, '"')
        .replace(/º/g, "°")
        .normalize("NFKD")
        .replace(/(?<=[a-z])\p{M}+/giu, "")
        .replace(/[′‘’]/g, "'")
        .replace(/\p{Pd}|−/gu, "-")
        .replace(/⁄/g, "/")
        .replace(/×/g, "x")
        .replace(/μ/g, "u")
        .replace(/[Øø⌀](?=\s?\d)/g, " ");
  return typed
    .replace(/''/g, '"')
    .replace(/\s{2,}|[^\S ]/g, " ")
    .replace(/(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?!\d|L? (?:ss|stainless))/gi, "$1$2")
    .replace(/(?<=(?:^|[ (x])\d{1,3}|\bM[123]),(?=\d{1,2}(?![\d.,/-]))/gi, ".")
    .trim();
}

/** Where something stands in a plain text. */
export type Stretch = { start: number; end: number };

export const overlap = (a: Stretch, b: Stretch) => a.start < b.end && b.start < a.end;

export const overlapsAny = (one: Stretch, others: readonly Stretch[]) =>
  others.some((other) => overlap(one, other));

/** Spaces take the place of what is removed, so that every position still holds. */
export function blankOut(text: string, stretches: readonly Stretch[]): string {
  return stretches.reduce(
    (rest, { start, end }) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end),
    text,
  );
}
