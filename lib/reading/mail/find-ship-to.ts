import { shorten } from "@/lib/platform/process/text";
import { anyOf, setOf } from "../item-words";
import { unwrapLines } from "../words/unwrap-lines";
import { addressLength, continuesAddress, findStreet, hasPostcode } from "./addresses";
import { splitMessage } from "./split-message";

/** Text in its place across the page: a sheet's column, a PDF's points or a message's characters. */
export type Placed = { text: string; left: number; right: number };

/** `words` is what was written, with the words that lead up to the address. */
export type ShipTo = { address: string; words: string[]; isCorrection: boolean };

const MOST_LINES = 7;
const MOST_FOUND = 20;
const LONGEST_LEAD = 80;
const LONGEST_LINE = 400;
const WRAPPED_AT = 55;

const LABEL = new RegExp(
  String.raw`^\W{0,3}(?:please )?${anyOf(`
    (?:ship|deliver|delivery)[_-]?to(?:_(?:address|location))? (?:shipping|delivery|ship|job_?site|site)_(?:address|location|site|point)
    job_?site place_of_delivery consignee liefer(?:adresse|anschrift|ort) lieferung_an adresse_de_livraison livrer_[àa] direcci[óo]n_de_entrega
  `)}\**(?: ?:\** ?| [-–] |$)`,
  "iu",
);
const GOODS = anyOf(
  "it them these those this that all everything the_(?:order|lot|goods|parts|materials?|whole_\\w+) direct(?:ly)? straight out over off up",
).replaceAll(" ", "_");
const CUE = new RegExp(
  String.raw`\b${anyOf(`
    (?:(?:drop[_-]?)?ship(?:ped|ping|s)?|deliver(?:ed|y|ing)?|send|sent|bring|drop(?:ped)?)(?:_${GOODS}){0,3}(?:_is|_will_be)?[_-](?:to|at)(?:_address)?(?:_is|_to|_should_be)?
    ${GOODS}(?:_(?:is|are|will|should|needs?_to|has_to|can))?_go(?:es|ing)?(?:_${GOODS})?_to
    (?:shipping|delivery|(?:job_?)?site)_address(?:_(?:is|will_be|should_be|to))? job_?site(?:_is)?(?:_at)? on_site_at
    liefer(?:n|ung)(?:_sie)?(?:_bitte)?_(?:an|nach) livr(?:er|ez|aison)_(?:à|au) entreg(?:ar|a)_en
  `)}:?(?: |$)`,
  "giu",
);
/** Before a cue: it is about a past order, a paper or a place to avoid. */
const NOT_THIS_DELIVERY =
  /(?:\bnot|n['’]?t|\bnever|no longer|\bused to|\byou|\bwas|\bwere) $|\b(?:last (?:time|order|week|month|year)|invoices?|bills?|payments?|quotes? (?:should|must|can))\b[^.,;]*$/i;
const ASKS = /\b(?:can|could|would|will) you $/i;
const CORRECTS = /\b(?:actually|instead|correction|sorry|changed?)\b/i;
/** "The job site at", and the name in "our Riverside School job at". */
const SITE = /^(?:(?:the|our|my|their|this) )?(.*?)(?:,? (?:at|on|in|is|located at)|[,:]| [-–—])? $/i;
const OTHER_FIELD =
  /^(?!attn|attention)\p{L}[\p{L} .#/-]{1,25}:|^(?:bill|sold|invoice|remit)[ -]to\b|^(?:vendor|supplier|ship via|terms|qty|quantity|item|line|description|tel|phone|fax)\b|@|\d{3}[-. ]\d{4}$/iu;

const tidy = (text: string) => text.replace(/\s+/g, " ").replace(/^[\s,]+|[\s,.]+$/g, "");
const isUnder = (cell: Placed, above: Placed) => cell.left < above.right && cell.right > above.left;

/** The cells under one, as far as the next gap or label. */
function columnUnder(rows: Placed[][], at: number, top: Placed): string[] {
  const column: string[] = [];
  let [span, missed] = [top, 0];
  for (const row of rows.slice(at + 1, at + 2 * MOST_LINES)) {
    const cell = row.find((one) => isUnder(one, span));
    // A neighbouring block may have a line between two of ours.
    if (!cell && (++missed > 1 || (row.length === 0 && column.length > 0))) break;
    if (!cell) continue;
    if (OTHER_FIELD.test(cell.text) || LABEL.test(cell.text) || column.includes(cell.text)) break;
    column.push(cell.text);
    span = { ...span, left: Math.min(span.left, cell.left) };
    missed = 0;
  }
  return column.slice(0, MOST_LINES);
}

/** The lines as far as they are one address: names, then a street, then what may follow that. Empty if there is none. */
function addressLines(lines: string[], isLabelled: boolean): string[] {
  const taken: string[] = [];
  let hasStreet = false;
  for (const line of lines.map((written) => written.slice(0, LONGEST_LINE))) {
    const street: ReturnType<typeof findStreet> = hasStreet ? null : findStreet(line);
    if (street && street.start > LONGEST_LEAD) break;
    if (street || hasStreet) {
      const part = line.slice(0, street ? addressLength(line, street.end) : addressLength(line, 0));
      if (!street && !continuesAddress(tidy(part), taken.join("\n"))) break;
      taken.push(part);
      hasStreet = true;
      if (part.length < line.replace(/,$/, "").length) break;
    } else if (isLabelled && line.length <= LONGEST_LEAD && !/^\d+ ?x |[?!]/.test(line)) taken.push(line);
    else break;
  }
  if (hasStreet) return taken;
  // Many addresses have no street that we know, and a label vouches for them up to their postcode.
  return taken.slice(0, taken.findIndex((line) => line.split(", ").some(hasPostcode)) + 1);
}

function labelledAt(rows: Placed[][], at: number, cell: Placed): ShipTo | null {
  const [label] = LABEL.exec(cell.text) ?? [];
  if (!label) return null;
  const own = cell.text.slice(label.length);
  const beside = rows[at]?.find(({ left }) => left > cell.left);
  const blocks = [
    [...(own ? [own] : []), ...columnUnder(rows, at, cell)],
    !own && beside && !OTHER_FIELD.test(beside.text) ? [beside.text, ...columnUnder(rows, at, beside)] : [],
  ];
  const lines = blocks.map((block) => addressLines(block, true)).find(({ length }) => length > 0);
  if (!lines || /^same\b/i.test(lines[0] ?? "")) return null;
  return { address: lines.map(tidy).join("\n"), words: [label, ...lines], isCorrection: false };
}

function spokenAt(rows: Placed[][], at: number, cell: Placed): ShipTo[] {
  const { text } = cell;
  let readUpTo = 0;
  return [...text.matchAll(CUE)].slice(0, MOST_FOUND).flatMap(({ 0: cue, index }) => {
    const [before, after] = [
      text.slice(Math.max(0, index - 60), index),
      text.slice(index + cue.length, index + LONGEST_LINE),
    ];
    if (index < readUpTo) return [];
    const below = columnUnder(rows, at, cell);
    const opensBlock = after === "" || (after.length < LONGEST_LEAD && after.endsWith(":"));
    // A mail program may have broken the line inside the address.
    const isWrapped = text.length >= WRAPPED_AT && !/[.,?!]$/.test(text) && below.length > 0;
    const opening = isWrapped ? [`${after} ${below[0]}`, ...below.slice(1)] : [after, ...below];
    const isWhole =
      isWrapped && findStreet(after) && !continuesAddress(below[0]?.split(/[,.]| by /)[0] ?? "", after);
    const [first, ...rest] = addressLines(opensBlock ? below : isWhole ? [after] : opening, opensBlock);
    if (!first) return [];
    const lead = first.slice(0, opensBlock ? 0 : findStreet(first)?.start);
    if (/[.?!;] \p{Lu}|\bnot\b/u.test(lead.replace(/\b\p{L}{1,3}\./gu, ""))) return [];
    readUpTo = index + cue.length + first.length;
    if (!ASKS.test(before) && NOT_THIS_DELIVERY.test(before)) return [];

    const site = SITE.exec(lead)?.[1] ?? lead;
    const street = first.slice(lead.length).replace(/ in (?=\p{Lu})/u, ", ");
    const lines = [/\p{Lu}|\d/u.test(site) ? `${tidy(site)}, ${street}` : street, ...rest];
    const words = [cue + (opensBlock ? after : ""), first, ...rest];
    return { address: lines.map(tidy).join("\n"), words, isCorrection: CORRECTS.test(text) };
  });
}

/** Every address that a label or a sentence gives for the goods. One that nothing points to is never taken. */
export function shipTosIn(rows: Placed[][]): ShipTo[] {
  const found: ShipTo[] = [];
  for (const [at, row] of rows.entries()) {
    for (const cell of row) {
      if (found.length >= MOST_FOUND) return found;
      const labelled = labelledAt(rows, at, cell);
      found.push(...(labelled ? [labelled] : spokenAt(rows, at, cell)));
    }
  }
  return found;
}

export const placeCells = (cells: string[]): Placed[] =>
  cells.flatMap((cell, left) => (cell.trim() ? { text: cell.trim(), left, right: left + 1 } : []));

export const givesShipTo = (sentence: string) => shipTosIn([placeCells([sentence])]).length > 0;

/** A cell of a sheet may hold a whole block, label and all. */
export function placeRows(rows: string[][]): Placed[][] {
  return rows.flatMap((row) => {
    if (!row.some((cell) => cell.includes("\n"))) return [placeCells(row)];
    const cells = row.map((cell) => cell.split(/\r?\n/, MOST_LINES + 1));
    const height = cells.reduce((most, { length }) => Math.max(most, length), 1);
    return Array.from({ length: height }, (_, at) => placeCells(cells.map((lines) => lines[at] ?? "")));
  });
}

/** Columns are set apart by tabs, or lined up with spaces. */
function placeText(lines: string[]): Placed[][] {
  if (lines.some((line) => /\S\t/.test(line))) return lines.map((line) => placeCells(line.split("\t")));
  const hasColumns = lines.some((line) => /\S {3,}\S/.test(line));
  return (hasColumns ? lines : unwrapLines(lines)).map((line) =>
    Array.from(line.matchAll(/\S+(?: {1,2}\S+)*/g), ({ 0: text, index }) => ({
      text,
      left: index,
      right: index + text.length,
    })),
  );
}

const POSTSCRIPT = /^(?:(?:p\.? ?)+s|also|oh|actually|sorry)\b/i;
const MAX_THREAD_DEPTH = 4;

/** Those of the latest message that gives any, and never a signature's. */
export function shipTosInMessage(lines: string[], depth = MAX_THREAD_DEPTH): ShipTo[] {
  const { body, signature, earlier } = splitMessage(lines);
  const postscript = signature.findIndex((line) => POSTSCRIPT.test(line));
  const own = shipTosIn(placeText([...body, "", ...(postscript === -1 ? [] : signature.slice(postscript))]));
  return own.length > 0 || earlier.length === 0 || depth === 0 ? own : shipTosInMessage(earlier, depth - 1);
}

const FILLERS = setOf("the our my their in at on of");
/** Any of a customer's addresses may be called one of these. A job site in the same town is another place. */
const PREMISES = setOf("shop store branch yard warehouse depot plant office facility location address");
const PRONOUN = /^(?:me|us|you|him|her|them)$/i;
const PLACE_ENDS = new RegExp(
  String.raw`[,;:!?()]|(?<!\b(?:ste?|mt|ft))\.(?: |$)| ${anyOf(`
    by before for and but not if as when please instead today tomorrow asap this next on_\\w+day
  `)}\b`,
  "i",
);

const placeWords = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll(/\bjob(?: ?site)?\b/g, "site")
    .match(/[\p{L}\d]+/gu) ?? [];

/** The one address of a customer's that has every word of a place such as "our Dartmouth shop". */
export function addressCalled(place: string, known: readonly string[]): string | null {
  const words = placeWords(place).filter((word) => !FILLERS.has(word) && !PRONOUN.test(word));
  for (const wanted of [words, words.filter((word) => !PREMISES.has(word))]) {
    const [only, other] = known.filter((address) => wanted.every((one) => placeWords(address).includes(one)));
    if (wanted.length > 0 && only && !other) return only;
  }
  return null;
}

/** The customer's own address that the latest message asks for by name. Null if it names none, or several. */
export function knownShipToIn(lines: string[], known: readonly string[]): string | null {
  if (known.length < 2) return null;
  const text = unwrapLines(splitMessage(lines).body).join(";");
  const named = [...text.matchAll(CUE)].slice(0, MOST_FOUND).flatMap(({ 0: cue, index }) => {
    const before = text.slice(Math.max(0, index - 60), index);
    if (/^(?:job|site|on)/i.test(cue) || (!ASKS.test(before) && NOT_THIS_DELIVERY.test(before))) return [];
    const [place = ""] = text.slice(index + cue.length, index + cue.length + LONGEST_LEAD).split(PLACE_ENDS);
    return addressCalled(place, known) ?? [];
  });
  const [only = null, other] = new Set(named);
  return other ? null : only;
}

/** The first address, unless a later one corrects it. */
export function chooseShipTo(found: ShipTo[]): { shipTo: string | null; notices: string[] } {
  const correction = found.findLast(({ isCorrection }) => isCorrection);
  const { address } = correction ?? found[0] ?? {};
  const streets = new Set(
    found.map((one) => {
      const { start, end } = findStreet(one.address) ?? {};
      return one.address.slice(start, end).toLowerCase();
    }),
  );
  const isInDoubt = !correction && streets.size > 1;
  return {
    shipTo: address ? shorten(address, 500) : null,
    notices: isInDoubt ? ["The request gives several delivery addresses, and the first was taken."] : [],
  };
}
