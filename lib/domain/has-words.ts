/** A test of whether some texts have, between them, every word of the search, in any letter case. */
export function hasWordsOf(search: string) {
  const words = search.toLowerCase().split(/\s+/);
  return (...texts: (string | null)[]) => {
    const whole = texts.join("\n").toLowerCase();
    return words.every((word) => whole.includes(word));
  };
}
