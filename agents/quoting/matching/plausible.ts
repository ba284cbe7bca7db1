import type { Comparison } from "./compare";
import type { ItemReading } from "./read-item";
import type { RequestReading } from "./read-request";
import { isWord, type Term } from "./term";

const END_OF_FIRST_PHRASE = /(?<=\p{L}{3})(?:[,;]| (?:[-(]|for |with |\S*\d))|$/iu;

/** Worth offering: it has a like number, is the kind of thing asked for, or has most of what is asked for. */
export function isPlausible({ terms }: RequestReading, candidate: Comparison): boolean {
  const { reading, links, conflicts, unconfirmed, unmentioned } = candidate;
  const noun = nounOf(reading);
  // Another size or material is halfway there.
  const shared = terms.length - unconfirmed.length + conflicts.length / 2;
  return links.length > 0 || (noun !== undefined && !unmentioned.includes(noun)) || shared > terms.length / 2;
}

/** A "Hydraulic hose 1/2 in, rubber" is a hose, and a "BOLT,HEX" a bolt. */
function nounOf({ text, terms }: ItemReading): Term | undefined {
  const end = text.search(END_OF_FIRST_PHRASE);
  return terms.findLast((term) => term.start < end && isWord(term) && !term.implied && term.value.length > 2);
}
