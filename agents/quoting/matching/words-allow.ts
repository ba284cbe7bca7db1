import { namesWhatItFits } from "./codes";
import type { Comparison } from "./compare";
import { overlapsAny, type Stretch } from "./plain-text";
import type { RequestReading } from "./read-request";
import { isWord } from "./term";

/** A part number settles a line, unless the words beside it speak of something else. */
export function wordsAllow(
  request: RequestReading,
  best: Comparison,
  others: Comparison[],
  codes: readonly Stretch[],
) {
  const words = request.terms.filter((term) => isWord(term) && !overlapsAny(term, codes));
  const strange = words.filter((word) => best.unconfirmed.includes(word));
  const isAccessory = codes.some(
    (code) => namesWhatItFits(request.text, code) && strange.some(({ start }) => start < code.start),
  );
  const describes = ({ unnamed }: Comparison) =>
    words.filter((word) => !unnamed.includes(word)).length >= Math.max(2, words.length / 2);
  const isAnotherKind = strange.length === words.length && others.some(describes);
  return best.conflicts.length === 0 && !isAccessory && !isAnotherKind;
}

/** In "6204-2RS C3" the part number may go on, to a bearing that the catalog lacks. */
export function hasStraySuffix(
  { text }: RequestReading,
  { unconfirmed }: Comparison,
  { end }: Stretch,
): boolean {
  const suffix = /^ (?:[A-WYZ]\d|\d[A-Z]{1,2})(?![\w,.])/.exec(text.slice(end));
  return suffix !== null && overlapsAny({ start: end, end: end + suffix[0].length }, unconfirmed);
}
