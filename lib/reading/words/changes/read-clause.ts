import { Decimal } from "@/lib/domain/money";
import { type CatalogIndex, NO_CATALOG } from "@/lib/matching/catalog-index";
import { type Cue, NUMBERED } from "../cues";
import { type Amount, readPhrase } from "../phrase";
import { isOnlyCount, runsOf } from "../runs";
import { anyHas, countUnit, has, isContent, isMark, isOneOf, textOf, type Token } from "../tokens";

/** Words that may name lines or what they should become. `lead` is the cues before them. */
export type Name = { words: string; tokens: Token[]; lead: Token[] };

/** One part of a sentence: what it says to do, to what, and with which figure. */
export type Clause = {
  tokens: Token[];
  /** Its own words. They differ from `tokens` only if it has a `verbOf`. */
  written: Token[];
  /** What parts it from the clause before. */
  joint: Token[];
  says: (...cues: Cue[]) => boolean;
  names: Name[];
  amounts: Amount[];
  /** `per` is the unit that it is for, or a number of base units. */
  money: { amount: Decimal; per: string | number | null } | null;
  percent: number | null;
  lineNumbers: string[];
  /** The line is named as "the first" or "the last". */
  isOrdinal: boolean;
  /** The clause whose verb and figure this one shares, if it only has names. */
  verbOf?: Clause;
  sharesPreviousVerb?: boolean;
};

export const hasFigure = ({ amounts, money, percent }: Clause) =>
  amounts.length > 0 || money !== null || percent !== null;

export const marksException = (token: Token) => has(token, "except") || token.word === "but";

/** "Minus the helmets" and "all except the pumps", with nothing that they would be spared from. */
export function opensWithExcept(clause: Clause): boolean {
  const opening = clause.tokens.find(({ word }) => word !== "all");
  return has(opening, "except") && !hasFigure(clause) && !clause.says("to", "double", "halve");
}

/** Keeps a token's place among the others, once what it said has been taken. */
const spent = (token: Token): Token => ({ ...token, kind: "cue", cues: [] });

/** "$4", "4.50 each" and "at 4". */
function isMoney(token: Token, at: number, tokens: Token[]): boolean {
  const next = tokens[at + 1];
  const isFollowed =
    has(next, "in") ||
    (countUnit(next) ?? "each") !== "each" ||
    (next?.kind === "name" && !isOneOf(next, "a ea per"));
  const isAtPrice = token.kind === "number" && has(tokens[at - 1], "price") && !anyHas(tokens, "keep");
  return (
    token.kind === "money" ||
    (/^\d*[.,]\d\d$|^0?\.\d+$/.test(token.text) && !isFollowed) ||
    (isAtPrice && (!isContent(next) || countUnit(next) === "each"))
  );
}

const PRICE_BASES: Record<string, number> = { c: 100, hundred: 100, a_hundred: 100, m: 1000, thousand: 1000 };

function takeMoney(tokens: Token[]) {
  const at = tokens.findIndex(isMoney);
  const token = tokens[at];
  if (!token) return { rest: tokens, money: null };
  const link = Number(has(tokens[at + 1], "a", "per") || isMark(tokens[at + 1], "/"));
  const basis = tokens[at + 1 + link];
  const count = link && basis?.kind === "number" ? basis.value : PRICE_BASES[basis?.word ?? ""];
  const per = count ?? (basis?.word === "off" ? null : countUnit(basis));
  // "4.125" reads two ways as a count, but a price may well have three decimals.
  const isRead = token.kind !== "name" && !Number.isNaN(token.value);
  const amount = isRead ? token.value : Number(token.text.replace(",", "."));
  return {
    rest: tokens.toSpliced(at, per !== null || has(basis, "each") ? 2 + link : 1, spent(token)),
    money: Number.isFinite(amount) ? { amount: new Decimal(amount), per: per === "each" ? null : per } : null,
  };
}

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const LONGEST_RANGE = 2000;

function ordinalOf(token: Token | undefined): string | undefined {
  if (isOneOf(token, "last bottom final")) return "last";
  const place = ORDINALS.indexOf(token?.word ?? "") + 1;
  return place ? String(place) : /^(\d+)(?:st|nd|rd|th)$/.exec(token?.word ?? "")?.[1];
}

/** "The last line", "line 3", "option 3a", "lines 2, 4 and 7" and "items 1 through 5". */
function takeLineNumbers(tokens: Token[]) {
  const optionAt = tokens.findIndex(
    (token, index) => isOneOf(token, "line option") && /^\d+[a-i]$/.test(tokens[index + 1]?.word ?? ""),
  );
  const [optionLabel, option] = [tokens[optionAt], tokens[optionAt + 1]];
  if (optionLabel && option)
    return {
      rest: tokens.toSpliced(optionAt, 2, spent(optionLabel)),
      lineNumbers: [option.word],
      isOrdinal: false,
    };

  const isNumber = (token?: Token) => token?.kind === "number" || /^#?\d+(?:-\d+)?$/.test(token?.word ?? "");
  const at = tokens.findIndex(
    (token, index) =>
      has(token, "line") &&
      !has(tokens[index - 1], "for") &&
      (isNumber(tokens[index + 1]) || ordinalOf(tokens[index - 1])),
  );
  const [label, ordinal] = [tokens[at], ordinalOf(tokens[at - 1])];
  if (!label) return { rest: tokens, lineNumbers: [], isOrdinal: false };
  if (ordinal)
    return { rest: tokens.toSpliced(at - 1, 2, spent(label)), lineNumbers: [ordinal], isOrdinal: true };

  const lineNumbers: string[] = [];
  let next = at + 1;
  for (let token; (token = tokens[next]); next += 2) {
    const [first = 0, last = first] =
      token.kind === "number" ? [token.value] : (token.word.match(/\d+/g) ?? []).map(Number);
    const from = isOneOf(tokens[next - 1], "through thru") ? Number(lineNumbers.pop()) : first;
    for (let number = from; number <= Math.min(last, from + LONGEST_RANGE); number++)
      lineNumbers.push(String(number));
    const goesOn = has(tokens[next + 1], "and") || isOneOf(tokens[next + 1], ", through thru");
    if (!goesOn || tokens[next + 2]?.kind !== "number") break;
  }
  return { rest: tokens.toSpliced(at, next + 1 - at, spent(label)), lineNumbers, isOrdinal: false };
}

/** How many tokens at the end of a name are its quantity: "tees 16", "the 40 grit 60 pcs". */
function trailingCount(run: Token[], isDefinite: boolean, catalog: CatalogIndex): number {
  const [before, last] = run.slice(-2);
  const opensWithName = run[0]?.kind !== "number";
  const isEach = countUnit(last) === "each" || has(last, "each");
  if (before?.kind === "number" && isEach)
    return run.length > 2 && (isDefinite || run[0]?.kind === "name") ? 2 : 0;
  if (before?.kind !== "name" || last?.kind !== "number" || !opensWithName) return 0;
  const isSize =
    NUMBERED.has(before.word) || isOneOf(before, "x ×") || catalog.hasPhrase(`${before.text} ${last.text}`);
  return isSize ? 0 : 1;
}

/** Parts a run into the words that name something and the quantity that the clause gives. */
function readRun(written: Token[], lead: Token[], clause: Token[], catalog: CatalogIndex) {
  const cue = lead.findLast((token) => !has(token, "the"));
  const isDefinite = has(lead.at(-1), "the") && !isOneOf(lead.at(-1), "that those these this both");
  // "The old one" counts nothing.
  const isPronoun =
    written.at(-1)?.word === "one" && (written.length > 1 || isDefinite || has(cue, "with", "have"));
  const run = isPronoun ? written.slice(0, -1) : written;
  const isOld = has(cue, "not", "old") || (has(cue, "line") && anyHas(lead, "for"));
  const trailing = trailingCount(run, isDefinite, catalog);
  if (trailing > 0) {
    const { amount } = readPhrase(run.slice(-trailing).slice(0, 1), NO_CATALOG.fit);
    return { words: textOf(run.slice(0, -trailing)), amount: isOld ? null : amount };
  }

  const { amount, description, fit } = readPhrase(run, isOnlyCount(run) ? NO_CATALOG.fit : catalog.fit);
  const [first, second, third] = run;
  if (first?.kind === "number") {
    // The catalog knows "1 gph" for a size, and "the 90s" are never ninety of something.
    const mayBeSize = second && !third && fit.hasWord && !fit.hasNoun && !second.word.endsWith("s");
    const isName = isDefinite && (description === "" || catalog.fit(textOf(run)).lacking === 0);
    if (isName || (mayBeSize && catalog.hasPhrase(textOf(run)))) return { words: textOf(run), amount: null };
  }
  const asksForOne = anyHas(clause, "add", "ask", "per") && fit.sharesNoun;
  const isArticle = has(first, "a") && !has(first, "more") && !run.some(countUnit) && !asksForOne;
  // "Three floors" is no quantity of anything on a quote.
  const isUnknown = fit.lacking > 0 && fit.held === 0 && !fit.hasNoun;
  const countsOther = isUnknown && !has(cue, "add", "drop", "swap", "set", "ask", "freight");
  const isInName = isDefinite && (has(first, "a") || first?.kind === "number");
  return { words: description, amount: isOld || isArticle || countsOther || isInName ? null : amount };
}

export function readClause(written: Token[], joint: Token[], catalog: CatalogIndex): Clause {
  const { rest: unpriced, money } = takeMoney(written);
  const { rest, lineNumbers, isOrdinal } = takeLineNumbers(unpriced);
  const percent = rest.find(({ kind }) => kind === "percent");
  // "Leave the seals out" drops them.
  const isLeftOut = isOneOf(rest.at(-1), "out off");
  // "Drop the seals off at the dock" does not.
  const isDroppedOff =
    rest.some(({ word }) => word === "drop") &&
    rest.some(({ word }, at) => word === "off" && !has(rest[at + 1], "the", "of"));
  const tokens = rest.map((token): Token => {
    if (isLeftOut && token.word === "leave") return { ...token, cues: ["drop"] };
    if (isDroppedOff && has(token, "drop")) return { ...token, cues: ["talk"] };
    return token === percent ? spent(token) : token;
  });

  const runs = runsOf(tokens).map(({ from, to }, at, all) => {
    const [lead, run] = [tokens.slice(all[at - 1]?.to ?? 0, from), tokens.slice(from, to)];
    return { lead, tokens: run, ...readRun(run, lead, tokens, catalog) };
  });
  return {
    tokens: written,
    written,
    joint,
    says: (...cues) => anyHas(tokens, ...cues),
    names: runs.filter(({ words }) => words),
    amounts: runs.flatMap(({ amount }) => amount ?? []),
    money,
    percent: percent?.value ?? null,
    lineNumbers,
    isOrdinal,
  };
}
