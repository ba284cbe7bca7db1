import { type Code, namesWhatItFits } from "./codes";
import { weigh, type Comparison } from "./compare";
import { overlapsAny } from "./plain-text";
import type { Postings } from "./postings";
import { nounsOf } from "./read-item";
import type { RequestReading } from "./read-request";
import { isAccessory, isKind, isOrdinary } from "./read-terms";
import { agree, isMeasure, isNumeric, isSpecial, isWord, rivals, type Term } from "./term";
import { asksForPartOf } from "./words-allow";

const LEAST_NAME_SHARE = 0.4;
/** About three words that few items share. Less is a kind of thing, not a title. */
const LEAST_TITLE_WEIGHT = 15;
const LEAST_TITLE_LEAD = 0.2;

/** Without a code, the item must have all that is asked for, and the request must leave no choice open. */
export function descriptionDecides(
  request: RequestReading,
  best: Comparison,
  others: Comparison[],
  postings: Postings,
) {
  const isPurpose = (term: Term) =>
    !isNumeric(term) &&
    namesWhatItFits(request.text, term) &&
    request.codes.length === 0 &&
    !others.some((other) => !other.unconfirmed.includes(term) && other.score > best.score - 0.4) &&
    !best.conflicts.length &&
    !best.unmentioned.some((own) => namesWhatItFits(best.reading.text, own));
  const hasAll = best.unconfirmed.every(
    (term) => goesWithoutSaying(term) || couldBeQuantity(term, best) || isPurpose(term),
  );
  return (
    (hasAll || isSameTitle(request, best, others, postings)) &&
    saysWhatItIs(request, best) &&
    !best.unmentioned.some(isSpecial) &&
    !lacksDimension(best) &&
    !asksForPartOf(request, best) &&
    !others.some((other) => leavesChoice(best, other))
  );
}

/** "Putty" names the only putty. "Oil" and "brass" do not, and nor does "water" name a water heater. */
function saysWhatItIs(
  { terms }: RequestReading,
  { reading, unconfirmed, unmentioned, nameShare }: Comparison,
) {
  const said = terms.filter((term) => !unconfirmed.includes(term));
  if (!said.some(isWord))
    return (
      said.length >= 3 ||
      said.some(
        (term) =>
          !isMeasure(term) &&
          /^\d{3,}$/.test(term.value) &&
          reading.codes.some(
            (code) =>
              code.field === "name" &&
              overlapsAny(
                code,
                reading.terms.filter((own) => agree(own, term)),
              ),
          ),
      )
    );
  if (said.length === 1 && said.some(isKind)) return unmentioned.length === 0;
  return (
    nameShare >= LEAST_NAME_SHARE ||
    !said.every(isWord) ||
    nounsOf(reading).some((noun) => !unmentioned.includes(noun))
  );
}

/** The 500 in "500 M4x10 screws", but not the 6205 in "6205 bearing" beside a 6204. */
function couldBeQuantity(term: Term, { unmentioned }: Comparison): boolean {
  const isLoneNumber = (each: Term) => isNumeric(each) && !isMeasure(each);
  return (
    term.start === 0 && /^[1-9]\d*$/.test(term.value) && isLoneNumber(term) && !unmentioned.some(isLoneNumber)
  );
}

/** Most names give neither the standard nor the count in a box. A twin pack, though, is a product of its own. */
const goesWithoutSaying = (term: Term) =>
  term.kind === "norm" || (term.kind === "pack" && Number(term.value) >= 10) || isOrdinary(term);

/** A diameter without a length names no screw, even where only one length is stocked. */
function lacksDimension({ reading, unmentioned }: Comparison): boolean {
  const placed = reading.terms.filter(({ place }) => place !== null && place >= 0);
  const hasThread = reading.terms.some(({ kind }) => kind === "series");
  return (
    hasThread &&
    placed.length === 2 &&
    !placed.some(({ kind }) => kind === "run") &&
    placed.filter((term) => unmentioned.includes(term)).length === 1
  );
}

/** Whether the request could as well mean `other`, or another size of it. */
function leavesChoice(best: Comparison, other: Comparison): boolean {
  const misses = other.unconfirmed.filter((term) => !best.unconfirmed.includes(term));
  if (!misses.every(isNumeric)) return false;
  const [onlyBest, onlyOther] = [unaskedIn(best, other), unaskedIn(other, best)];
  // "Hex nut M8" means the plain nut, though only a flange nut is stocked in M8.
  if (onlyBest.some(isWord) && !onlyOther.some(isWord)) return true;
  if (misses.length > 0) return false;
  // Where both are stocked, the plain one is meant.
  const isPlainer = onlyOther.some(
    (term) => isWord(term) || isSpecial(term) || best.unmentioned.length === 0,
  );
  const isOpen = (own: Term) => {
    const rival = onlyOther.find((term) => rivals(own, term));
    return rival ? !isSpecial(rival) : !isMeasure(own);
  };
  return !isPlainer || onlyBest.some(isOpen);
}

const unaskedIn = (one: Comparison, other: Comparison) =>
  one.unmentioned.filter((own) => !other.reading.terms.some((term) => agree(own, term)));

/** A book, a game or a program is known by its title, and sellers add their own words and numbers to it. */
function isSameTitle(request: RequestReading, best: Comparison, others: Comparison[], postings: Postings) {
  const outside = (terms: Term[], codes: Code[]) => {
    const stockNumbers = codes.filter(({ value }) => /\d{5}/.test(value));
    return terms.filter((term) => !overlapsAny(term, stockNumbers));
  };
  const title = outside(best.reading.terms, best.reading.codes);
  const added = outside(best.unconfirmed, request.codes);
  const weight = weigh(title, postings);
  return (
    !title.some((term) => isMeasure(term) || ["size", "material"].includes(term.kind)) &&
    !added.some(isAccessory) &&
    weight >= LEAST_TITLE_WEIGHT &&
    outside(best.unmentioned, best.reading.codes).every(({ kind }) => kind === "platform") &&
    added.every((term) => isWord(term) || term.kind === "platform") &&
    weigh(added, postings) <= weight / 2 &&
    others.every((other) => best.score - other.score > LEAST_TITLE_LEAD)
  );
}
