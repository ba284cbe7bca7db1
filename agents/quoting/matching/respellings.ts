import { overlap } from "./plain-text";
import type { RequestReading } from "./read-request";
import { isAmong, isWord, keyOf, type Term } from "./term";

// Where a request and an item say one thing in two ways, each function gives the terms of both sides.

/** `thread locker` on one side and `threadlocker` on the other. */
export function compoundsIn(apart: Term[], together: Term[]): Term[] {
  const compounds: Term[] = [];
  apart.forEach((first, position) => {
    const second = apart[position + 1];
    if (!second || !isWord(first) || !isWord(second)) return;
    const length = first.value.length + second.value.length;
    // Stemming may have taken an "e" off the first word.
    const whole = together.find(
      ({ value }) =>
        (value.length === length || (value.length === length + 1 && value[first.value.length] === "e")) &&
        value.startsWith(first.value) &&
        value.endsWith(second.value),
    );
    if (whole) compounds.push(first, second, whole);
  });
  return compounds;
}

/** `copper` in the request and `COP` in the name. */
export function aliasesIn({ terms, aliases }: RequestReading, own: Term[]): Term[] {
  return terms.flatMap((term) => {
    const keys = aliases.get(term) ?? [];
    const alias = keys.length > 0 && own.find((each) => keys.includes(keyOf(each)) && !isAmong(each, terms));
    return alias ? [term, alias] : [];
  });
}

type Side = { text: string; terms: Term[] };

/** `full port` on one side and `FP` on the other. */
export function initialsIn(spelt: Side, short: Side): Term[] {
  return short.terms.flatMap((term) => {
    const { start, end, value } = term;
    if (!isWord(term) || end - start > 4 || value.length < 2 || isAmong(term, spelt.terms)) return [];
    if (/[a-z]/.test(short.text.slice(start, start + 2)) && /.[aeiou]/.test(value)) return [];
    const at = spelt.terms.findIndex((first, position) =>
      value.split("").every((letter, offset) => {
        const word = spelt.terms[position + offset];
        return (
          word &&
          word.end - word.start > 2 &&
          !(offset > 0 && /[,;(]/.test(spelt.text.slice(first.end, word.start))) &&
          (offset === 0 || !overlap(word, first)) &&
          spelt.text[word.start]?.toLowerCase() === letter
        );
      }),
    );
    return at === -1 ? [] : [term, ...spelt.terms.slice(at, at + value.length)];
  });
}
