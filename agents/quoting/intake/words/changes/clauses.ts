import { Decimal } from "@/lib/domain/money";
import { type CatalogIndex, NO_CATALOG } from "../../../matching/catalog-index";
import type { Cue } from "../cues";
import { NUMBERED } from "../cues";
import { isOnlyCount, runsOf } from "../runs";
import { type Amount, readPhrase } from "../phrase";
import { anyHas, countUnit, has, isContent, isMark, isSizeUnit, textOf, type Token } from "../tokens";

/** Words that may name lines or what they should become. `lead` is the cues before them. */
export type Name = { words: string; tokens: Token[]; lead: Token[] };

/** One part of a sentence: what it says to do, to what, and with which figure. */
export type Clause = {
  tokens: Token[];
  /** What parts it from the clause before. */
  joint: Token[];
  says: (...cues: Cue[]) => boolean;
  names: Name[];
  amounts: Amount[];
  /** `per` is the unit that it is for, or a number of base units. */
  money: { amount: Decimal; per: string | number | null } | null;
  percent: number | null;
  lineNumbers: string[];
  /** The clause whose verb and figure this one shares, if it only has names. */
  verbOf?: Clause;
};

const VERBS: Cue[] = ["drop", "add", "swap", "double", "triple", "freight", "note"];

function endsClause(tokens: Token[], at: number, clause: Token[]): boolean {
  const [before, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (token?.word === "but" && anyHas(clause, "all", "rest")) return false;
  if (has(token, "or") && (clause[0]?.word === "no" || anyHas(clause, "drop"))) return true;
  const isInLineList =
    before?.kind === "number" &&
    next?.kind === "number" &&
    clause.some(({ word }) => /^(?:lines|items|rows)$/.test(word)) &&
    !anyHas(clause, "to");
  if (
    isInLineList ||
    ((isMark(token, ",") || has(token, "and")) &&
      has(next, "not") &&
      isContent(before) &&
      tokens.length - at < 6) ||
    (isMark(token, ":-–—") &&
      (next?.kind === "number" || next?.kind === "money") &&
      !isContent(tokens[at + 2]) &&
      clause.some(isContent))
  )
    return false;
  return (
    isMark(token, ',;:()–—.…!?"“”') || (isMark(token, "-") && token?.text === "-") || has(token, "and", "but")
  );
}

/** Without punctuation, a new verb after a figure begins the next: "tees to 16 drop the couplings". */
function beginsClause(tokens: Token[], at: number, clause: Token[]): boolean {
  const [before, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  const isComplete =
    clause.some((one) => has(one, ...VERBS, "to", "set")) &&
    isContent(before) &&
    clause.some(({ kind }) => kind === "name");
  return (
    isComplete &&
    (has(token, ...VERBS) || token?.word === "make") &&
    next !== undefined &&
    !/^(?:off|instead|too|as_well)$/.test(token?.word ?? "") &&
    (isContent(next) || has(next, "the", "a", "it") || next.kind === "money")
  );
}

const BASES: Record<string, number> = { c: 100, hundred: 100, m: 1000, thousand: 1000 };

function takeMoney(tokens: Token[]) {
  const isMoney = (token: Token, at: number) =>
    token.kind === "money" ||
    (/^\d*[.,]\d\d$|^0?\.\d+$/.test(token.text) &&
      (tokens[at + 1]?.kind !== "name" || /^(?:a|ea|per)$/.test(tokens[at + 1]?.word ?? "")) &&
      !has(tokens[at + 1], "in") &&
      !countUnit(tokens[at + 1])?.match(/^(?!each)/)) ||
    (token.kind === "number" &&
      has(tokens[at - 1], "price") &&
      (!isContent(tokens[at + 1]) || countUnit(tokens[at + 1]) === "each" || isMark(tokens[at + 1], "/")) &&
      !anyHas(tokens, "keep"));
  const at = tokens.findIndex(isMoney);
  const token = tokens[at];
  if (!token) return { rest: tokens, money: null };
  const hasLink = has(tokens[at + 1], "a", "per") || isMark(tokens[at + 1], "/");
  const basis = tokens[at + 1 + Number(hasLink)];
  const count = hasLink
    ? basis?.kind === "number"
      ? basis.value
      : BASES[basis?.word ?? ""]
    : tokens[at + 1]?.word === "a_hundred"
      ? 100
      : undefined;
  const per = count ?? countUnit(basis)?.replace(/^each$/, "") ?? null;
  const length = (per === null && !has(basis, "each")) || basis?.word === "off" ? 1 : 2 + Number(hasLink);
  const amount = token.kind === "money" || token.kind === "number" ? token.value : Number(token.text);
  const spent: Token = { ...token, kind: "cue", cues: [] };
  return {
    rest: tokens.toSpliced(at, length, spent),
    money: Number.isFinite(amount) ? { amount: new Decimal(amount), per: per || null } : null,
  };
}

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

function takeLineNumbers(tokens: Token[]) {
  const at = tokens.findIndex(
    (token, index) =>
      has(token, "line") &&
      (/^#?\d+(?:-\d+)?$/.test(tokens[index + 1]?.word ?? "") ||
        tokens[index + 1]?.kind === "number" ||
        /^(?:last|bottom|final|\d+(?:st|nd|rd|th))$/.test(tokens[index - 1]?.word ?? "") ||
        ORDINALS.includes(tokens[index - 1]?.word ?? "")),
  );
  const [before, label] = [tokens[at - 1], tokens[at]];
  if (!label) return { rest: tokens, lineNumbers: [] };
  const spent: Token = { ...label, cues: [] };
  const ordinal = /^(?:last|bottom|final)$/.test(before?.word ?? "")
    ? "last"
    : String(
        ORDINALS.indexOf(before?.word ?? "") + 1 || (before?.kind === "noise" ? parseInt(before.word) : ""),
      );
  if (ordinal) return { rest: tokens.toSpliced(at - 1, 2, spent), lineNumbers: [ordinal] };

  const lineNumbers: string[] = [];
  let next = at + 1;
  for (let token; (token = tokens[next]); next += 2) {
    const [first = 0, last = first] =
      token.kind === "number" ? [token.value] : (token.word.match(/\d+/g) ?? []).map(Number);
    const from = /^(?:through|thru)$/.test(tokens[next - 1]?.word ?? "") ? Number(lineNumbers.pop()) : first;
    for (let number = from; number <= Math.min(last, from + 2000); number++) lineNumbers.push(String(number));
    const link = tokens[next + 1];
    if (
      !(isMark(link, ",") || has(link, "and") || /^(?:through|thru)$/.test(link?.word ?? "")) ||
      tokens[next + 2]?.kind !== "number"
    )
      break;
  }
  return { rest: tokens.toSpliced(at, next + 1 - at, spent), lineNumbers };
}

function readClause(written: Token[], joint: Token[], catalog: CatalogIndex): Clause {
  const { rest: unpriced, money } = takeMoney(written);
  const { rest, lineNumbers } = takeLineNumbers(unpriced);
  const percent = rest.find(({ kind }) => kind === "percent");
  // "Leave the seals out" drops them.
  const isLeftOut =
    /^(?:out|off)$/.test(rest.at(-1)?.word ?? "") && rest.some(({ word }) => word === "leave");
  const tokens = rest.map((token): Token => {
    if (isLeftOut && token.word === "leave") return { ...token, cues: ["drop"] };
    return token === percent ? { ...token, kind: "cue" } : token;
  });

  const names: Name[] = [];
  const amounts: Amount[] = [];
  let end = 0;
  for (const { from, to } of runsOf(tokens)) {
    const [lead, run] = [tokens.slice(end, from), tokens.slice(from, to)];
    end = to;
    const cue = lead.findLast((token) => !has(token, "the"));
    const isOld = has(cue, "not", "old");
    const isArticle =
      has(run[0], "a") &&
      !run.some(countUnit) &&
      !has(run[0], "more") &&
      !(anyHas(tokens, "add", "ask", "per") && catalog.fit(textOf(run.slice(1))).sharesNoun);
    const isNamed =
      has(lead.at(-1), "the") && !/^(?:that|those|these|this|both)$/.test(lead.at(-1)?.word ?? "");
    // "The old one" counts nothing.
    if (run.at(-1)?.word === "one" && (run.length > 1 || isNamed || has(cue, "with", "have"))) run.pop();
    const [before, last] = run.slice(-2);
    // "The 40 grit 60 pcs" ends in its quantity, unit and all.
    const endsInUnit =
      (isNamed || run[0]?.kind === "name") &&
      run.length > 2 &&
      before?.kind === "number" &&
      (countUnit(last) === "each" || has(last, "each"));
    if (endsInUnit)
      (run.pop(),
        amounts.push({ values: [Number(run.pop()?.value)], unit: null, text: before.text, strength: 0 }));
    const endsInCount =
      !endsInUnit &&
      before?.kind === "name" &&
      last?.kind === "number" &&
      !NUMBERED.has(before.word) &&
      !/^[x×]$/.test(before.word) &&
      run[0]?.kind !== "number" &&
      !catalog.hasPhrase(`${before.text} ${last.text}`);
    const phrase = readPhrase(
      endsInCount ? run.slice(-1) : run,
      isOnlyCount(run) ? NO_CATALOG.fit : catalog.fit,
    );
    // The catalog knows "1 gph" for a size.
    const isSize =
      run.length === 2 &&
      !phrase.fit.hasNoun &&
      phrase.fit.hasWord &&
      !/s$/.test(last?.word ?? "") &&
      catalog.hasPhrase(textOf(run));
    const isName =
      !endsInCount &&
      run[0]?.kind === "number" &&
      (isSize || (isNamed && (phrase.description === "" || catalog.fit(textOf(run)).lacking === 0)));
    const words = endsInCount ? textOf(run.slice(0, -1)) : isName ? textOf(run) : phrase.description;
    if (words) names.push({ words, tokens: run, lead });
    // "Three floors" is no quantity of anything on a quote.
    const countsOther =
      phrase.fit.lacking > 0 &&
      phrase.fit.held === 0 &&
      !phrase.fit.hasNoun &&
      !has(cue, ...VERBS, "set", "ask");
    if (
      phrase.amount &&
      !countsOther &&
      !isArticle &&
      !isOld &&
      !isName &&
      (!isNamed || endsInCount || (!has(run[0], "a") && run[0]?.kind !== "number"))
    )
      amounts.push(phrase.amount);
  }
  return {
    tokens: written,
    joint,
    says: (...cues) => anyHas(tokens, ...cues),
    names,
    amounts,
    money,
    percent: percent?.value ?? null,
    lineNumbers,
  };
}

export function clausesIn(tokens: Token[], catalog: CatalogIndex): Clause[] {
  const parts = [{ joint: [] as Token[], tokens: [] as Token[] }];
  for (const [at, token] of tokens.entries()) {
    const last = parts.at(-1);
    if (!last) continue;
    const ends = endsClause(tokens, at, last.tokens);
    if (ends && last.tokens.length === 0) last.joint.push(token);
    else if (ends) parts.push({ joint: [token], tokens: [] });
    else if (beginsClause(tokens, at, last.tokens)) parts.push({ joint: [], tokens: [token] });
    else last.tokens.push(token);
  }
  return parts
    .filter((part) => part.tokens.length > 0)
    .map((part) => readClause(part.tokens, part.joint, catalog));
}

export const hasFigure = ({ amounts, money, percent }: Clause) =>
  amounts.length > 0 || money !== null || percent !== null;

/** "Minus the helmets" and "all except the pumps", with nothing that they would be spared from. */
export const opensWithExcept = (clause: Clause) =>
  has(
    clause.tokens.find(({ word }) => word !== "all"),
    "except",
  ) &&
  !hasFigure(clause) &&
  !clause.says("to", "double", "halve");

const isOnlyNames = (clause: Clause) =>
  clause.names.length + clause.lineNumbers.length > 0 &&
  !hasFigure(clause) &&
  clause.tokens.every(
    (token) =>
      token.kind !== "cue" ||
      has(token, "the", "in", "of", "line") ||
      /^(?:too|as_well|on|please|off|out|either|both|last)$/.test(token.word),
  );

const opensWithName = ({ names: [first], tokens }: Clause) =>
  first !== undefined &&
  first.lead.every((token) => has(token, "the")) &&
  !(tokens[0]?.kind === "number" && first.words !== textOf(first.tokens));

/** A clause as it is to be read, and as it was written. */
export type Statement = { clause: Clause; written: Clause; sharesVerbOf: "previous" | "next" | null };

/** A clause of only names shares a neighbour's verb: "drop the primer and the glue", "90s and tees go to 12". */
export function statementsIn(clauses: Clause[]): Statement[] {
  return clauses.map((written, at): Statement => {
    const next = clauses[at + 1];
    // "Take the pins and the loads up to 800" says what to do only after the last name.
    const isBegun =
      next &&
      !hasFigure(written) &&
      written.names.length === 1 &&
      !written.says("double", "triple", "halve", "keep", "have") &&
      (!written.says("drop") || (written.says("down") && next.says("to", "halve"))) &&
      has(
        written.tokens.find(({ word }) => word !== "please"),
        "set",
        "up",
        "down",
        "swap",
        "ask",
      ) &&
      anyHas(next.joint, "and") &&
      opensWithName(next) &&
      next.says("to", "halve");
    if (isBegun)
      return { clause: { ...next, names: written.names, verbOf: next }, written, sharesVerbOf: "next" };
    if (!isOnlyNames(written) || written.joint.some((token) => isMark(token, "(") || token.word === "but"))
      return { clause: written, written, sharesVerbOf: null };
    const near = { before: clauses.slice(Math.max(0, at - 12), at), after: clauses.slice(at + 1, at + 13) };
    const [before, after] = [
      near.before.findLast((one) => !isOnlyNames(one)),
      near.after.find((one) => !isOnlyNames(one)),
    ];
    const isAhead =
      after &&
      opensWithName(after) &&
      anyHas(after.joint, "and") &&
      (!before || !anyHas(written.joint, "and"));
    const verbOf = isAhead ? after : before;
    if (!verbOf || (!isAhead && verbOf.names.length + verbOf.lineNumbers.length === 0))
      return { clause: written, written, sharesVerbOf: null };
    // Its names stand where the neighbour's did, and so are exceptions if those were.
    const lead =
      verbOf.names.at(-1)?.lead.filter((token) => has(token, "except") || token.word === "but") ?? [];
    if (!isAhead && lead.length > 0) verbOf.names.push(...written.names.map((name) => ({ ...name, lead })));
    const clause = { ...verbOf, names: written.names, lineNumbers: written.lineNumbers, verbOf };
    return {
      clause: !isAhead && lead.length > 0 ? { ...written, names: [] } : clause,
      written,
      sharesVerbOf: isAhead ? "next" : lead.length > 0 ? null : "previous",
    };
  });
}
