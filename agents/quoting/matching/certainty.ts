import { namesWhatItFits, type Code } from "./codes";
import type { Comparison } from "./compare";
import { descriptionDecides } from "./description-decides";
import type { CodeLink } from "./link-codes";
import { overlap, overlapsAny, type Stretch } from "./plain-text";
import type { Postings } from "./postings";
import type { RequestReading } from "./read-request";
import { isAttribute, isMeasure, isWord, type Term } from "./term";

/** A code that more items than this share is a standard or a series, not a model. */
const MOST_MODEL_HOLDERS = 3;
/** A candidate this far behind is another product altogether. */
const CLEAR_LEAD = 0.4;

/** Whether the first candidate is right beyond reasonable doubt, where no part number names it. */
export function isCertain(
  request: RequestReading,
  best: Comparison,
  others: Comparison[],
  postings: Postings,
) {
  if (best.conflicts.length > 0) return false;
  const model = modelLink(best, postings);
  if (namesAnotherModel(request, best, model)) return false;
  return model
    ? modelDecides(request, best, others, model)
    : descriptionDecides(request, best, others, postings);
}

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

/** The longest model number that the request and the item have in common. */
function modelLink({ links }: Comparison, postings: Postings): CodeLink | undefined {
  const isRare = ({ value }: Code) => postings.count(value) <= (/\d/.test(value) ? MOST_MODEL_HOLDERS : 1);
  return links
    .filter(({ kind, identifies, own }) => identifies && kind !== "near" && isRare(own))
    .sort((a, b) => b.shared - a.shared || Number(b.kind === "same") - Number(a.kind === "same"))[0];
}

/** Each side has a model number that the other lacks, and no longer one in common. */
function namesAnotherModel(request: RequestReading, best: Comparison, model: CodeLink | undefined): boolean {
  const isLoose = (code: Code, side: "asked" | "own", lacking: Term[]) =>
    /\d/.test(code.value) &&
    code.value.length >= (model?.shared ?? 0) &&
    overlapsAny(code, lacking) &&
    !best.links.some((link) => link.kind !== "near" && overlap(link[side], code));
  return (
    request.codes.some((code) => isLoose(code, "asked", best.unnamed)) &&
    best.reading.codes.some((code) => isLoose(code, "own", best.unmentioned))
  );
}

function modelDecides(
  request: RequestReading,
  best: Comparison,
  others: Comparison[],
  model: CodeLink,
): boolean {
  const isWhole = model.kind === "same";
  const sharesCode = ({ identifies, asked, shared, kind }: CodeLink) =>
    identifies && overlap(asked, model.asked) && shared >= model.shared && (kind === "same" || !isWhole);
  const fitsAsWell = (other: Comparison) => {
    const misses = other.unconfirmed.filter((term) => !best.unconfirmed.includes(term));
    if (other.conflicts.length > 0 || !misses.every(isWord)) return false;
    if (isWhole) return other.links.some(sharesCode) && best.score - other.score < CLEAR_LEAD;
    return other.links.some(sharesCode) || misses.length === 0;
  };
  const linked = best.links.map(({ asked }) => asked);
  return (
    isWholeEnough(request, best, model) &&
    wordsAllow(request, best, others, linked) &&
    !others.some(fitsAsWell)
  );
}

function isWholeEnough(request: RequestReading, best: Comparison, { kind, asked, own }: CodeLink): boolean {
  const { unconfirmed, unmentioned } = best;
  // A short code may be a grade, such as EP2, that comes in several sizes.
  if (own.value.length < 5 && unconfirmed.some(isMeasure) && unmentioned.some(isMeasure)) return false;
  // Part of a SKU or of a maker's number is not that number: there must be words too, and all must fit.
  if (own.field !== "name") {
    const hasWords = request.terms.some((term) => isWord(term) && !overlap(term, asked));
    return (
      (kind === "same" || kind === "shortened") &&
      asked.value.length > 3 &&
      hasWords &&
      unconfirmed.length === 0
    );
  }
  // Closing letters often stand for a colour or a finish, so the item must have any that is asked for.
  if (kind === "shortened") return !unconfirmed.some(isAttribute);
  if (kind === "extended") return !overlapsAny(asked, unconfirmed);
  return kind === "same";
}
