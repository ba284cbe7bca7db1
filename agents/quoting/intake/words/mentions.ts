import { countsIn, STRENGTH } from "./counts";
import { type FitOf, type Phrase, readPhrase } from "./phrase";
import { anyHas, countUnit, has, isContent, isMark, isSizeUnit, type Token } from "./tokens";

/** Words that may name goods, with the cues that stand between them and the mentions on either side. */
export type Mention = Phrase & { tokens: Token[]; lead: Token[]; tail: Token[] };

type Stretch = { from: number; to: number };

/** No item's name is longer, and the limit keeps reading linear in the text. */
const LONGEST_MENTION = 60;

const isPlural = (token: Token | undefined) => /[^su]s$/.test(token?.word ?? "");
const isOnlyCount = (tokens: Token[]) => {
  const [count] = countsIn(tokens);
  return (
    count !== undefined &&
    tokens.every((token, at) => (at >= count.from && at < count.to) || !isContent(token))
  );
};

/** Runs of names and numbers, each with the little words of its quantity: "a pair of the", "qty: 4", "3 in". */
export function runsOf(tokens: Token[]): Stretch[] {
  const runs: Stretch[] = [];
  for (const [at, token] of tokens.entries()) {
    const [run, before, next] = [runs.at(-1), tokens[at - 1], tokens[at + 1]];
    const opens =
      has(token, "qty", "label") ||
      (has(token, "a") && before?.word === "half") ||
      (has(token, "a", "vague") &&
        before?.kind !== "money" &&
        (isContent(next) || countUnit(next) || has(next, "of", "halve", "about"))) ||
      (token.word === "half" && tokens.slice(at, at + 3).some(countUnit));
    const closes =
      has(token, "each", "required") ||
      (token.text === "." && countUnit(before) !== null && at < tokens.length - 1) ||
      token.kind === "money" ||
      ((has(token, "in") || countUnit(token)) &&
        (before?.kind === "number" || has(before, "a") || /\d$/.test(before?.word ?? ""))) ||
      (has(token, "vague") && has(before, "qty"));
    if (
      !isContent(token) &&
      token.kind !== "percent" &&
      !/^[×*]$/.test(token.word) &&
      !opens &&
      !(closes && run?.to === at)
    )
      continue;
    const between = run ? tokens.slice(run.to, at) : [];
    const followsLabel =
      run && has(tokens[run.to - 1], "qty", "label") && between.every((mark) => isMark(mark, ":=.#-"));
    const followsUnit =
      run?.to === at - 1 && run.from === at - 2 && countUnit(tokens[run.from]) && has(before, "of");
    const followsCount =
      followsUnit ||
      (run &&
        at - run.from < 8 &&
        between.every((cue) => has(cue, "of", "the", "about", "in", "same", "group", "each")) &&
        isOnlyCount(tokens.slice(run.from, run.to)));
    const isApart = has(token, "a", "vague") && isContent(before);
    if (countUnit(token) && has(before, "a") && tokens[at - 2]?.kind === "money") continue;
    if (
      run &&
      !isApart &&
      (between.length === 0 || followsLabel || followsCount) &&
      at - run.from < LONGEST_MENTION
    )
      run.to = at + 1;
    else runs.push({ from: at, to: at + 1 });
  }
  return runs;
}

/** Where a run without punctuation goes on to another item: "6 wax rings 12 stops". The catalog says where. */
function splitRun(tokens: Token[], { from, to }: Stretch, fitOf: FitOf): Stretch[] {
  const read = (start: number, end: number) => readPhrase(tokens.slice(start, end), fitOf);
  const places = tokens.slice(from, to).flatMap((token, offset) => {
    const at = from + offset;
    const opens =
      token.kind === "number" &&
      offset > 0 &&
      isContent(tokens[at + 1]) &&
      !/^[x×]$/.test(tokens[at - 1]?.word ?? "") &&
      !has(tokens[at - 1], "qty", "of");
    return opens && (!isSizeUnit(tokens[at + 1]) || countUnit(tokens[at + 1])) ? at : [];
  });
  if (places.length === 0) return [{ from, to }];

  const costOf = (start: number, end: number) => {
    const { amount, description, fit } = read(start, end);
    const isWhole = start === from && end === to;
    const isItem = /\p{L}{2}|\d{4}/u.test(description) && (fit.hasWord || fit.held > 1 || fit.item === null);
    if (!isWhole && (!isItem || (amount === null && start > from))) return Infinity;
    const isBacked = fit.sharesWord || fit.lacking === 0 || Number(amount?.strength) >= STRENGTH.marked;
    return (
      fit.lacking +
      fit.lackingNumbers / 2 +
      (isBacked ? 0.9 : 1.6) +
      (amount ? 0 : 0.5) -
      (fit.isAccepted ? 0.3 : 0) +
      ((amount?.values.length ?? 0) > 1 ? 1 : 0)
    );
  };
  const best = new Map([[from, { cost: 0, stretches: [] as Stretch[] }]]);
  for (const end of [...places, to]) {
    const ways = [...best].slice(-5).map(([start, { cost, stretches }]) => ({
      cost: cost + costOf(start, end),
      stretches: [...stretches, { from: start, to: end }],
    }));
    const [cheapest] = ways.toSorted((a, b) => a.cost - b.cost);
    if (cheapest && cheapest.cost < Infinity) best.set(end, cheapest);
  }
  return best.get(to)?.stretches ?? [{ from, to }];
}

/** "2 each of A, B and C", as against the "each" that is only a unit. */
export const sharesQuantity = (tokens: Token[]) =>
  tokens.some((token) => has(token, "each") && (token.word !== "each" || anyHas(tokens, "and", "of")));

const isGlue = (token: Token) =>
  (token.kind === "mark" && !isMark(token, "?!")) ||
  token.kind === "money" ||
  token.word === "@" ||
  has(token, "of", "in", "for", "with", "and", "or", "the", "about");

/** Whether the next run says more of the mention before it, or begins another. */
function continues(tokens: Token[], last: Stretch, next: Stretch, fitOf: FitOf): boolean {
  const between = tokens.slice(last.to, next.from);
  const read = (from: number, to: number) => readPhrase(tokens.slice(from, to), fitOf);
  if (between.length === 0 || next.to - last.from > LONGEST_MENTION) return false;
  const [first, second] = [read(last.from, last.to), read(next.from, next.to)];
  // What stands before a colon and a count introduces it: "for job 8812: 40 nuts".
  if (
    isMark(between[0], ":") &&
    second.amount &&
    second.description &&
    tokens[next.from]?.kind === "number" &&
    !first.amount &&
    first.description
  )
    return false;
  const isBare = first.description === "" || isOnlyCount(tokens.slice(last.from, last.to));
  if (!between.every((token) => isGlue(token) || (isBare && has(token, "same")))) return false;
  if (isBare)
    return (
      (anyHas(between, "with") && countUnit(tokens[last.to - 1]) === "kit") ||
      !anyHas(between, "and", "or", "for", "with") ||
      Number(countsIn(tokens.slice(last.from, next.to))[0]?.values.length) > 1
    );

  const isListed = anyHas(between, "and", "or") || between.some((token) => isMark(token, ";"));
  const isPackSize =
    countUnit(tokens[next.from]) &&
    tokens.slice(next.from + 1, next.to).every((token) => has(token, "of") || token.kind === "number");
  if (isPackSize && !anyHas(between, "and", "or")) return true;
  const goesOn =
    tokens[next.to]?.kind === "cue" &&
    !tokens.slice(next.to, next.to + 1).every(isGlue) &&
    !/^(?:please|pls|thanks?|thx)/.test(tokens[next.to]?.word ?? "");
  if (isOnlyCount(tokens.slice(next.from, next.to))) {
    if (anyHas(between, "for", "with") || (first.amount && (goesOn || anyHas(between, "the")))) return false;
    const isLabelled =
      has(tokens[next.from], "qty") || !isContent(tokens[next.to + 1]) || !has(tokens[next.to], "of");
    return isLabelled && (!isListed || !has(tokens[next.from], "a"));
  }

  const whole = read(last.from, next.to);
  const fitsAsOne = whole.fit.lacking <= first.fit.lacking && whole.fit.held > first.fit.held;
  if (second.amount && second.amount.strength >= STRENGTH.measure && !anyHas(between, "for", "in")) {
    const isPartOfIt = anyHas(between, "with") && !second.fit.isAccepted;
    const isInsideWith =
      anyHas(tokens.slice(last.from, last.to), "with") &&
      !second.fit.isAccepted &&
      second.amount.strength < STRENGTH.marked;
    const endsInCount = !first.amount && countsIn(tokens.slice(next.from, next.to))[0]?.from !== 0;
    if (endsInCount && !isListed) return fitsAsOne || !second.fit.hasWord || !first.fit.isAccepted;
    if (second.amount.strength === STRENGTH.measure && !second.fit.sharesWord && !isListed) return true;
    return (
      isPartOfIt ||
      isInsideWith ||
      (fitsAsOne && !isListed && !second.fit.hasWord && second.amount.strength < STRENGTH.marked)
    );
  }
  if (fitsAsOne && !(isListed && second.fit.isAccepted && first.fit.isAccepted)) return true;
  if (anyHas(between, "for"))
    return (
      (second.fit.held > 0 &&
        fitOf(`${first.description} ${second.description}`).held > first.fit.held &&
        !second.amount &&
        (!first.fit.isAccepted || second.fit.lacking === 0)) ||
      (!first.fit.isAccepted && /\d/.test(second.description) && (second.fit.sharesWord || !first.amount))
    );
  if (anyHas(between, "with"))
    return !anyHas(tokens.slice(next.to, next.to + 2), "same", "per") && !anyHas(between, "the");
  if (anyHas(between, "in", "of"))
    return second.fit.lacking === 0 || (anyHas(between, "of") && !anyHas(between, "the"));
  if (isListed)
    return (
      anyHas(between, "and") &&
      !second.fit.sharesNoun &&
      !first.fit.isAccepted &&
      !anyHas(tokens, "each", "same") &&
      !goesOn &&
      first.amount !== null &&
      second.fit.lacking > 0
    );

  const isInShared =
    sharesQuantity(tokens) &&
    (second.fit.lacking === 0 || second.fit.sharesWord) &&
    (anyHas(tokens.slice(next.to), "and", "each") ||
      (anyHas(tokens.slice(0, last.to), "each") && second.fit.hasWord && second.fit.sharesNoun));
  const isAnother = second.fit.hasPartNumber
    ? first.fit.hasPartNumber
    : second.fit.sharesNoun &&
      second.fit.lacking === 0 &&
      isPlural(tokens[next.to - 1]) &&
      first.fit.sharesNoun;
  return !isInShared && !isAnother && !(goesOn && second.fit.lacking > 0) && !anyHas(between, "the");
}

/** Cuts a sentence into mentions. Whether one names goods, and whether they are asked for, is for its reader to say. */
export function mentionsIn(tokens: Token[], fitOf: FitOf): Mention[] {
  const stretches: Stretch[] = [];
  // A form's "Valve, ball, brass. Quantity: 12" is one item, whatever its parts may be by themselves.
  const counts =
    tokens.length < LONGEST_MENTION && anyHas(tokens, "qty")
      ? countsIn(tokens).filter(({ strength }) => strength >= STRENGTH.bare)
      : [];
  const isOneItem =
    counts.length === 1 &&
    counts[0]?.strength === STRENGTH.labelled &&
    !anyHas(tokens, "talk", "ask", "and", "or", "same", "have");
  for (const next of runsOf(tokens).flatMap((run) => (isOneItem ? run : splitRun(tokens, run, fitOf)))) {
    const last = stretches.at(-1);
    if (last && (isOneItem || continues(tokens, last, next, fitOf))) last.to = next.to;
    else stretches.push(next);
  }
  return stretches.map(({ from, to }, at) => {
    // A bracket or a minus sign belongs to the number beside it.
    const start =
      isMark(tokens[from - 1], "([") ||
      (isMark(tokens[from - 1], "-") && tokens[from]?.gap === 0 && from === 1)
        ? from - 1
        : from;
    const end = isMark(tokens[to], ")]") ? to + 1 : to;
    const own = tokens.slice(start, end);
    return {
      ...readPhrase(own, fitOf),
      tokens: own,
      lead: tokens.slice(stretches[at - 1]?.to ?? 0, start),
      tail: tokens.slice(end, stretches[at + 1]?.from),
    };
  });
}
