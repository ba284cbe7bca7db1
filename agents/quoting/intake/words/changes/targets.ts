import type { CatalogIndex } from "../../../matching/catalog-index";
import { piecesOf } from "../../../matching/phrases";
import type { Draft } from "../drafts";
import { anyHas, has, textOf } from "../tokens";
import type { Clause, Name } from "./clauses";

/** The lines that the words name. Those that are such a thing come before those that only mention it. */
export function linesNamed(words: string, drafts: readonly Draft[], catalog: CatalogIndex): Draft[] {
  const fits = catalog.fitsTo(
    words,
    drafts.flatMap(({ item }) => item ?? []),
  );
  const fitOf = ({ item }: Draft) => (item ? fits.get(item) : undefined);
  const pieces = piecesOf(words).map(({ text }) => text);
  const isWrittenSo = ({ line }: Draft) => {
    if (pieces.some((piece) => /\d/.test(piece)))
      return ` ${line.description.toLowerCase()} `.includes(` ${words.toLowerCase()} `);
    const own = new Set(piecesOf(line.description).map(({ text }) => text));
    return pieces.length > 0 && pieces.every((piece) => own.has(piece));
  };
  const named = drafts.filter(
    (draft) => (fitOf(draft)?.lacking === 0 && fitOf(draft)?.held) || isWrittenSo(draft),
  );
  const byNoun = named.filter((draft) => !draft.item || fitOf(draft)?.sharesNoun || fitOf(draft)?.lacking);
  const likeliest = byNoun.some(({ item }) => item) ? byNoun : named;
  const exact = likeliest.filter((draft) => fitOf(draft)?.isExact && !fitOf(draft)?.hasWord);
  return exact.length > 0 ? exact : likeliest;
}

/** What a clause's names come to. */
export type Targets = {
  lines: Draft[];
  /** Whether the name is such that it may mean several lines. */
  isPlural: boolean;
  excepted: Draft[];
  /** What the lines should become, or goods that are not among them. */
  variation: string;
  /** The variation was cut from the lines' own name, as in "the blue gloves". */
  isSplit: boolean;
  /** Names that mean nothing here. */
  strangers: Name[];
};

const leadsTo = ({ lead }: Name) =>
  has(
    lead.findLast((token) => !has(token, "the", "about")),
    "to",
    "with",
    "set",
    "in",
  ) && !anyHas(lead.slice(-1), "old");
const isOld = ({ lead }: Name) =>
  has(
    lead.findLast((token) => !has(token, "the")),
    "old",
  );
const isExcepted = ({ lead }: Name) => lead.some((token) => has(token, "except") || token.word === "but");

/** "The valves threaded" and "blue gloves": the longest end of a name that means some lines, and the rest of it. */
function splitName({ words }: Name, drafts: readonly Draft[], catalog: CatalogIndex) {
  const parts = words.split(" ").slice(0, 10);
  for (let length = parts.length - 1; length > 0; length--) {
    for (const [named, rest] of [
      [parts.slice(0, length), parts.slice(length)],
      [parts.slice(-length), parts.slice(0, -length)],
    ] as const) {
      const lines = catalog.fit(named.join(" ")).hasWord ? linesNamed(named.join(" "), drafts, catalog) : [];
      if (lines.length > 0 && catalog.fit(rest.join(" ")).lacking === 0)
        return { lines, named: named.join(" "), rest: rest.join(" ") };
    }
  }
  return null;
}

const isPluralName = (words: string) => /(?:[^su\s]s|\d['"]?s)\b/i.test(words);

export function targetsOf(clause: Clause, drafts: readonly Draft[], catalog: CatalogIndex): Targets {
  const found = clause.names.map((name) => ({ name, lines: linesNamed(name.words, drafts, catalog) }));
  const excepted = found.filter(({ name }) => isExcepted(name));
  const isSwap = clause.says("swap", "set", "to") && clause.amounts.length === 0;
  const rank = ({ name }: (typeof found)[number]) =>
    (/\b(?:on|for|of) the$/.test(textOf(name.lead).toLowerCase()) &&
    !(clause.says("swap") && found[0]?.name !== name && found[0]?.lines.length)
      ? 2
      : 0) +
    (isOld(name) ? 1 : 0) -
    (isSwap &&
    leadsTo(name) &&
    !/^(?:make|change|update)$/.test(name.lead.findLast((token) => has(token, "set", "to"))?.word ?? "")
      ? 3
      : 0);
  const naming = found.filter((one) => one.lines.length > 0 && !excepted.includes(one));
  const numbered = drafts.filter((draft, at) =>
    clause.lineNumbers.some((number) =>
      number === "last"
        ? at === drafts.length - 1
        : number === (draft.number ?? draft.line.customerLine ?? String(at + 1)),
    ),
  );
  const [main] =
    clause.lineNumbers.length > 0
      ? []
      : naming.toSorted((a, b) => rank(b) - rank(a)).filter((one) => rank(one) >= 0);

  const targets: Targets = {
    lines: main?.lines ?? (numbered.length === clause.lineNumbers.length ? numbered : []),
    isPlural: clause.lineNumbers.length > 1 || isPluralName(main?.name.words ?? ""),
    excepted: excepted.flatMap(({ lines }) => lines),
    variation: "",
    isSplit: false,
    strangers: excepted.filter(({ lines }) => lines.length === 0).map(({ name }) => name),
  };
  const variations: string[] = [];
  for (const { name, lines } of found.filter((one) => one !== main && !excepted.includes(one))) {
    const narrowed = targets.lines.filter((draft) => lines.includes(draft));
    const split =
      targets.lines.length === 0 && lines.length === 0 && !isOld(name)
        ? splitName(name, drafts, catalog)
        : null;
    const { held, lacking } = catalog.fit(name.words);
    if (narrowed.length > 0 && (!leadsTo(name) || narrowed.length === targets.lines.length || !isSwap))
      targets.lines = narrowed;
    else if (split) {
      Object.assign(targets, { lines: split.lines, isPlural: isPluralName(split.named), isSplit: true });
      variations.push(split.rest);
    } else if (isOld(name)) continue;
    else if (held > 0 && held >= lacking) variations.push(name.words);
    else targets.strangers.push(name);
  }
  return { ...targets, variation: variations.join(" ") };
}
