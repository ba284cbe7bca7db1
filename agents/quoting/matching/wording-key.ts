import type { Wanted } from "./match";

/** The wording under which a rep's answer is remembered. */
export function wordingKey({ description, partNumbers }: Wanted): string {
  return [...partNumbers, description]
    .join(" ")
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean)
    .join(" ");
}
