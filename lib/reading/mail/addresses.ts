import { anyOf } from "../item-words";

// What a postal address looks like, and where one ends among other words.

const NAME = String.raw`[\p{L}\d.'’-]+`;
const NUMBER = String.raw`\d{1,6}[a-z]?(?:[-/]\d{1,6})?`;
const ROAD = anyOf(
  "road rd street st avenue ave boulevard blvd lane ln parkway pkwy highway hwy crescent cres terrace",
);
/** These name goods too, as in "3 inch square tube", so more of an address or nothing has to follow them. */
const MAYBE_ROAD = anyOf(
  "drive dr way court ct place pl trail circle close park square loop pike route quay row alley gate",
);
const STREET = new RegExp(
  String.raw`(?<![\p{L}\d])${anyOf(String.raw`
    ${NUMBER},?_(?:${NAME}_){0,4}?${ROAD}\b
    ${NUMBER},?_(?:${NAME}_){1,4}?${MAYBE_ROAD}(?=[,.]|$|_(?:in|by|on|before|please|[nsew]|suite|unit)\b)
    ${NUMBER},?_(?:rue|chemin|allée|impasse|route|calle)_${NAME}
    [\p{L}-]{0,30}(?:straße|strasse|str\.|weg|platz|allee|gasse|damm|straat|laan)_${NUMBER}
    (?:calle|avenida|carrer|rua)_(?:${NAME},?_){1,4}?${NUMBER}
    p\.?_?o\.?_box_\d+
  `)}`,
  "iu",
);
/** "1200 Broadway, Denver". */
const CAPITALISED_STREET =
  /(?<![\p{L}\d])\d{1,6}(?: \p{Lu}[\p{Ll}.'’-]*){1,4}(?=,? (?:in )?\p{Lu}\p{Ll}+,|, \p{Lu}\p{Ll})/u;
const POSTCODE =
  /\p{L}{2}\.?,? +\d{5,6}(?:-\d{4})?$|^\d{5}(?:-\d{4})?$|\b[a-z]\d[a-z] ?\d[a-z]\d\b|\b[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}$|\b(?:nsw|vic|qld|wa|sa|tas|act|nt) \d{4}$/iu;
const POSTCODE_FIRST = /^(?:[A-Z]{1,2}-)?\d{4,5} (?:[A-Z]{2} )?\p{Lu}[\p{L}. -]+$/u;
const WITHIN_SITE = new RegExp(
  String.raw`^(?:${anyOf("suite ste unit apt building bldg dock door gate bay floor level plant lot tor halle")}\.? ?#?\w{1,4}\b|#\d|\d+\w\w floor|(?:attn|attention|c/o)\b)`,
  "i",
);
const COUNTRY =
  /^(?:u\.?s\.?a?\.?|united \w+|uk|canada|mexico|ireland|australia|germany|deutschland|france|spain|india)$/i;

/** Words that go on to something else: a date, a request, a change to the goods. */
const OTHER_TALK = new RegExp(
  String.raw`[;?!(]| [-–—] |(?:^| )${anyOf(`
    and but by before until no_later asap please pls thanks? regards cheers if when for with not instead rather because since so as
    we i you it they need needs needed also call ask add drop make freight next this today tomorrow
    on(?=_(?:the|\\d|mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))
    (?:mon|tues|wednes|thurs|fri|satur|sun)day bis avant
  `)}(?![\p{L}-])`,
  "iu",
);
/** A full stop, unless it shortens a word as in "St." or "N.". */
const FULL_STOP = /(?<!\b(?:\p{L}|st|rd|ave|blvd|dr|ln|hwy|pkwy|ste|bldg|mt|ft|str|no))\.(?: |$)/iu;

export const hasPostcode = (part: string) => POSTCODE.test(part) || POSTCODE_FIRST.test(part);

export function findStreet(text: string): { start: number; end: number } | null {
  const found = STREET.exec(text) ?? CAPITALISED_STREET.exec(text);
  return found && { start: found.index, end: found.index + found[0].length };
}

/** Whether a line, or the words after a comma, go on with an address whose street has been given. */
export function continuesAddress(part: string, before: string): boolean {
  if (WITHIN_SITE.test(part) || COUNTRY.test(part)) return true;
  if (before.split(/, |\n/).slice(1).some(hasPostcode) || /[%$€£@:]| (?:x|to|off) /.test(part)) return false;
  if (hasPostcode(part)) return true;
  const isCapitalised = /\p{Lu}/u.test(before);
  const place = isCapitalised
    ? /^\p{Lu}[\p{L}.'’-]*(?:,? (?:\p{Lu}[\p{L}.'’-]*|on|upon|de|la|am|of)){0,4}$/u
    : /^[\p{L}.'’-]+(?: [\p{L}.'’-]+){0,2}$/u;
  return place.test(part);
}

/** How much of `text` is an address, given that it is one up to `from`. */
export function addressLength(text: string, from: number): number {
  const ends = [OTHER_TALK, FULL_STOP].map((end) => text.slice(from).search(end)).filter((at) => at >= 0);
  const rest = text.slice(from, from + Math.min(text.length, ...ends));
  // What stands before the first comma is the rest of the street's line: "W", "Suite 4", "in Toronto".
  const [same = "", ...parts] = rest.split(/(?=, |(?<=\p{L}{2})\. )/u);
  const isOfStreet = same.length <= 40 && !/[%$€£@]| (?:x|to|off) /.test(same);
  let length = from + (isOfStreet ? same.length : 0);
  for (const part of isOfStreet ? parts : []) {
    if (!continuesAddress(part.slice(2).replace(/[.,\s]+$/, ""), text.slice(0, length))) break;
    length += part.length;
  }
  return length;
}
