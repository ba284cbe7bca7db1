/** Turns a list of words, each a small pattern, into the source of a pattern for any of them. `_` is a space. */
export const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;

/** A number before one of these describes something: "3 phase", "50 ml", "2 weeks". */
export const AFTER_A_SIZE = new RegExp(
  String.raw`^[ -]?(?:["”″'’%°℃]|#(?!\d)|${anyOf(`
    mm2? cm in inch inches thou mil microns? ml cc cl oz g grams? tons? tonnes? psi bar rpm nm hp kw w watts? v vac vdc kv volts?
    amps? ma mah ah hz mhz ohms? kohms? uf nf pf awg swg ga gauge grit tpi deg degrees? percent npt bsp[pt]? unc unf od id dia
    ph phase pole way core ply port gang pin tooth teeth flute speed stage point(?!_) series wide long thick per
    hours? hrs? days? weeks? wks? months? years? am pm working business quotes? quotations? copies items? options? sites? lines?
    things? questions? jan(?:uary)? feb(?:ruary)? march april june july aug(?:ust)? sept?(?:ember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?
  `)}(?![\p{L}\d]|-\w))`,
  "iu",
);

/** A number after one of these describes something: "grade 5", "box of 100", "job 4471". */
export const BEFORE_A_SIZE = new RegExp(
  String.raw`(?:#|(?<![\p{L}\d-])${anyOf(`
    size sz grade gr class cl type series model no number part p/?n sku code ref item rev din iso ansi astm sae sch schedule awg
    nema dn ip m length width dia diameter bore od id thread pitch of job po rfq suite moq
  `)}\.?:?) ?$`,
  "iu",
);

const PART_NUMBER = /^(?=.*\d)(?:\d{5,}|(?=.*[a-z]|.*\d{3})[a-z\d]+(?:[-./_][a-z\d]+)*)$/i;
const SIZE = /^(?:m\d{1,2}(?:[x.]\d+)*|[\d./-]{1,7}(?:x[\d./-]+)*)(?:mm|cm|m|in|ft|ml|v|w|psi)?$/i;

export const isPartNumber = (word: string) =>
  word.length <= 40 &&
  !/^20\d\d-\d\d-\d\d$/.test(word) &&
  ((word.length >= 5 &&
    PART_NUMBER.test(word) &&
    (!SIZE.test(word) || /^\d{5,}$|^\d{3,}-\d{3,}/.test(word))) ||
    /^[A-Z]{2,}(?:-[A-Z]{1,6}){2,}$/.test(word));

/** Whether the text has a part number or a size in it, as a heading or a pleasantry does not. */
export const isSpecific = (text: string) =>
  /\bM\d{1,2}(?!\d)|\d ?(?:mm|ml|in|ft|v|awg)\b|\d["”″]|\d\/\d{1,2}(?![\d/])|\d ?x ?\d/i.test(text) ||
  text.split(/[\s,;:()?!]+/).some((word) => isPartNumber(word.replace(/\.$/, "")));

/** People order 40, 250 or 1,200 of a thing. A bare 6204, 91191 or 007412 is its name. */
export function looksLikeCount(number: string): boolean {
  if (!/^\d+$/.test(number)) return true;
  if (/^0\d/.test(number)) return false;
  const value = Number(number);
  return value < 1000 || (value < 10_000 ? value % 10 === 0 || value % 25 === 0 : value % 500 === 0);
}

export const VAGUE_QUANTITY = anyOf(`
  some a_few few several a_couple(?:_of)? couple_of lots(?:_of)? a_lot_of many a_handful_of a_bunch_of as_needed as_required tb[acd]
`);
