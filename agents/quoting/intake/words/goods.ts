import { isPartNumber } from "../item-words";
import { requestLine } from "../list";
import { STRENGTH } from "./counts";
import { addContext, doubtItem, doubtQuantity, type Draft, setAmount, setItem } from "./drafts";
import { type Heading, underHeadings } from "./headings";
import { type Mention, mentionsIn, sharesQuantity } from "./mentions";
import { type Amount, quantityIn } from "./phrase";
import { anyHas, has, isMark, type Reader, textOf, type Token } from "./tokens";

/** What a sentence is read against. Reading it adds to `drafts`, and moves `recent` and `spokenOf` on. */
export type Scope = Reader & {
  drafts: Draft[];
  headings: Heading[];
  /** The lines of the latest sentence that had any: what "the same" repeats. */
  recent: Draft[];
  /** Goods that were only spoken of, in case "8 of those" follows. */
  spokenOf: Draft | null;
  /** A quantity stood above the first item, so one on a line of its own may belong to either neighbour. */
  countsComeFirst?: boolean;
};

/** In a `list` a line is an item until shown otherwise. In an `aside`, such as a signature, it has to be a plain one. */
export type Setting = "list" | "prose" | "aside";

type Stance = "asked" | "listed" | "had" | "alternate" | null;

function stanceAfter(before: Stance, lead: Token[]): Stance {
  return lead.reduce<Stance>((stance, token, at) => {
    if (has(token, "alternate", "or")) return "alternate";
    if (has(token, "have", "drop") && !has(token, "ask") && token.word !== "off") return "had";
    if (has(token, "ask"))
      return /^(?:not|dont|no|didnt|wont)$/.test(lead[at - 1]?.word ?? "")
        ? "had"
        : stance === "alternate"
          ? stance
          : "asked";
    return has(token, "but") || isMark(token, ";") || (stance === "alternate" && has(token, "and"))
      ? null
      : stance;
  }, before);
}

/** The cues from a mention up to the end of its clause. */
function closingOf({ tail }: Mention): Token[] {
  const end = tail.findIndex((token) => token.kind === "mark" || has(token, "and", "or", "but"));
  return end === -1 ? tail : tail.slice(0, end);
}

const nearestIn = (lead: Token[]) =>
  lead.findLast((token) => !has(token, "the", "about", "of") && !/^(?:any|me|us)$/.test(token.word));
const isSame = (mention: Mention) =>
  anyHas([...mention.lead.slice(-4), ...mention.tokens, ...closingOf(mention).slice(0, 3)], "same");
const sourceOf = (mention: Mention) =>
  textOf([
    ...mention.lead.slice(mention.lead.findIndex((token) => has(token, "same")) >>> 0),
    ...mention.tokens,
  ]);

/** Whether the words name goods that are wanted. `follows` if the mention before them did. */
function isWanted(mention: Mention, stance: Stance, setting: Setting, follows: boolean): boolean {
  const { amount, fit, description, lead, tokens } = mention;
  const nearest = nearestIn(lead);
  const isMarked = Number(amount?.strength) >= STRENGTH.marked && !anyHas(tokens, "a");
  const hasCode = tokens.some(({ text, kind }) => kind === "name" && isPartNumber(text));
  const isKnown =
    fit.hasPartNumber ||
    (fit.sharesNoun && fit.held >= fit.lacking - 1) ||
    (fit.held > 0 && fit.lacking === 0 && (fit.held > 1 || follows || amount !== null)) ||
    (fit.sharesWord && fit.held > fit.lacking);
  if (setting === "aside")
    return (
      amount !== null &&
      (isMarked
        ? isKnown ||
          hasCode ||
          (/\p{L}{3}/u.test(description) && amount.unit === null && !amount.text.match(/^\d+$/))
        : fit.isAccepted && fit.sharesNoun)
    );
  if (stance === "listed") return true;
  if (stance === "had" && !(isSame(mention) && amount)) return false;
  if (
    stance !== "asked" &&
    anyHas(closingOf(mention), "have") &&
    !isSame(mention) &&
    (setting !== "list" || lead.length > 0)
  )
    return false;

  const isAskedFor =
    has(nearest, "ask") ||
    (stance === "asked" &&
      (nearest?.word === ":" ||
        (/^(?:for|on|in)$/.test(nearest?.word ?? "") && anyHas(lead.slice(-3), "ask"))));
  const isNext =
    follows && lead.every((token) => token.kind === "mark" || has(token, "and", "about", "the", "or"));
  const isPurpose =
    !isAskedFor &&
    /^(?:for|on|in|at|to|from|into|with)$/.test(nearest?.word ?? "") &&
    !anyHas(lead, "ask", "same", "add");
  if (amount) {
    const isArticle = has(tokens[0], "a") && amount.unit === null;
    if (isKnown) return !(isPurpose && !isMarked && (follows || isArticle || has(lead.at(-1), "the")));
    const opensLine =
      setting === "list" &&
      lead.every(({ kind }) => kind === "mark") &&
      !/\b(?:Rd|Road|St|Street|Ave|Avenue|Blvd|Ln|Lane|Dr|Drive|Hwy|Way)\b/.test(description);
    return (
      isMarked ||
      opensLine ||
      (hasCode && !isPurpose) ||
      ((isAskedFor || isNext) &&
        !has(lead.at(-1), "the") &&
        (nearest?.word !== "for" || fit.sharesWord || anyHas(lead.slice(-2), "ask")) &&
        !isPurpose)
    );
  }
  if (isSame(mention)) return fit.lacking === 0 || isKnown;
  if (isPurpose) return false;
  if (isAskedFor || (isNext && stance === "asked"))
    return (
      isKnown ||
      (hasCode && isAskedFor) ||
      (isAskedFor &&
        /^\p{Ll}[\p{Ll} ]+$/u.test(description) &&
        !has(lead.at(-1), "the") &&
        nearest?.word !== "for")
    );
  if (isNext || stance === "alternate") return isKnown && (fit.lacking === 0 || fit.hasPartNumber);
  return fit.hasPartNumber || (fit.isAccepted && fit.held > 1 && !has(lead.at(-1), "the"));
}

/** A mention without a name of its own borrows one: "same in blue", "4 in 1 inch", "nuts to match". */
function draftsFor(mention: Mention, earlier: Draft[], sharesCount: boolean, scope: Scope): Draft[] {
  const { catalog, headings } = scope;
  const { description, fit, used } = underHeadings(mention.description, headings, catalog);
  const newDraft = (words: string): Draft => ({
    line: requestLine(sourceOf(mention), { description: words, partNumbers: mention.partNumbers }),
    item: null,
  });
  const own = { ...newDraft(description), item: fit.isAccepted ? fit.item : null };
  for (const { source } of used) addContext(own, source);
  const saysSame = isSame(mention);
  if (saysSame) addContext(own, own.line.source);

  const before =
    earlier.length > 0
      ? earlier
      : scope.recent.length > 0 || !scope.spokenOf
        ? scope.recent
        : [scope.spokenOf];
  const cues = [...mention.lead, ...mention.tokens, ...closingOf(mention)];
  const isForEach = anyHas(cues, "group") && anyHas(cues, "same", "each") && !fit.sharesNoun && !sharesCount;
  // In a reply nothing was said just before, so it is whichever line has such a relative.
  const related =
    before.length > 0
      ? []
      : scope.drafts
          .slice(-NEARBY * 5)
          .filter(({ item }) => item && !fit.isAccepted && catalog.relativeOf(item, mention.description));
  const relatives = new Set(
    related.map(({ item }) => item && catalog.relativeOf(item, mention.description)?.item),
  );
  const bases = isForEach ? before : relatives.size === 1 ? related.slice(-1) : before.slice(-1);
  const isNameless =
    !fit.hasWord && !fit.isAccepted && !mention.tokens.some(({ text }) => isPartNumber(text));
  const isRemembered = anyHas(closingOf(mention), "have");
  const mayBorrow =
    saysSame ||
    isNameless ||
    (!fit.isAccepted && fit.lacking === 0 && (sharesCount || !fit.sharesNoun || earlier.length > 0));
  if (
    !mayBorrow ||
    isRemembered ||
    fit.hasPartNumber ||
    bases.length === 0 ||
    (used.length > 0 && !saysSame && !isNameless)
  )
    return [own];

  return bases.map((base) => {
    const words = mention.description;
    const relative =
      base.item && (words ? catalog.relativeOf(base.item, words) : { item: base.item, isSameKind: true });
    const isBorrowed = relative && (relative.isSameKind || saysSame || sharesCount);
    if (
      !isBorrowed &&
      ((fit.sharesNoun && !isNameless) ||
        (!saysSame && !isNameless) ||
        (!saysSame && fit.lacking > 0 && !/\d/.test(words)))
    )
      return own;
    const draft = newDraft(fit.sharesNoun ? words : `${base.line.description}, ${words}`.replace(/, $/, ""));
    addContext(draft, base.line.source);
    const together = catalog.fit(draft.line.description);
    if (isBorrowed) setItem(draft, relative.item);
    else if (together.isAccepted && together.item && together.item !== base.item)
      setItem(draft, together.item);
    else doubtItem(draft, `This follows on from “${base.line.source}”. Which item is it?`);
    if (isBorrowed && !fit.sharesNoun) draft.line.description = relative.item.name;
    if (saysSame)
      Object.assign(draft.line, {
        requestedQuantity: base.line.requestedQuantity,
        requestedUnit: relative?.isSameKind ? base.line.requestedUnit : null,
      });
    if (saysSame && !relative?.isSameKind && base.line.requestedUnit && base.line.requestedUnit !== "each")
      draft.line.requestedQuantity = null;
    return draft;
  });
}

/** "One for each" and "2 per bolt" count by the line before. */
function multiply(
  draft: Draft,
  mention: Mention,
  next: Mention | undefined,
  base: Draft | undefined,
  { catalog }: Scope,
) {
  const [each, times] = [draft.line.requestedQuantity, base?.line.requestedQuantity];
  const named = next && closingOf(mention).length === mention.tail.length ? next.description : "";
  const isOfBase = !named || (base?.item && catalog.fitsTo(named, [base.item]).get(base.item)?.sharesWord);
  const words = textOf([...mention.tokens, ...closingOf(mention), ...(named && next ? next.tokens : [])]);
  if (!each || !base || !times || !isOfBase || (base.line.requestedUnit ?? "each") !== "each") {
    return doubtQuantity(draft, `The request says “${words}”. How many is that in all?`);
  }
  Object.assign(draft.line, { requestedQuantity: each * times, quantityText: words });
  addContext(draft, base.line.source);
}

/** A quantity by itself, as in "so 8 of those" or "We need 16", belongs to the goods just spoken of. */
function isLaterQuantity(mention: Mention, stance: Stance, setting: Setting): boolean {
  const { amount, lead, tokens } = mention;
  const closing = closingOf(mention);
  if (
    !amount ||
    stance === "had" ||
    setting === "aside" ||
    anyHas(closing, "have") ||
    (has(tokens[0], "a", "vague") && !amount.unit && !anyHas(closing, "it"))
  )
    return false;
  if (has(closing[0], "of") || has(closing[0], "per")) return anyHas(closing, "it", "per");
  if (
    has(closing[0], "talk") &&
    !/^(?:please|pls|thanks?|thx|should|will|would)/.test(closing[0]?.word ?? "")
  )
    return false;
  return (
    amount.strength >= STRENGTH.marked ||
    has(nearestIn(lead), "ask", "but") ||
    lead.every((token) => has(token, "about") || token.kind === "mark")
  );
}

function giveQuantity(mention: Mention, amount: Amount, found: Draft[], scope: Scope): Draft[] {
  const isOpen = ({ line }: Draft) =>
    line.quantityText === null || (line.requestedQuantity === null && !/\d/.test(line.quantityText));
  const open = (found.length > 0 ? found : scope.recent).filter(isOpen);
  const spokenOf = scope.spokenOf && !found.some(isOpen) ? [scope.spokenOf] : [];
  scope.countsComeFirst ||=
    amount.strength === STRENGTH.labelled && scope.drafts.length + found.length + spokenOf.length === 0;
  if (scope.countsComeFirst && found.length === 0) return [];
  const takers = spokenOf.length > 0 ? spokenOf : anyHas(mention.tokens, "each") ? open : open.slice(-1);
  for (const draft of takers) {
    setAmount(draft.line, amount);
    addContext(draft, textOf(mention.tokens));
  }
  if (takers.length > 0) scope.spokenOf = null;
  if (takers.length > 0 || (amount.strength < STRENGTH.marked && !has(nearestIn(mention.lead), "ask")))
    return spokenOf;

  // Nothing waits for it: it is a second quantity for the last line, or for goods that were never named.
  const last = found.at(-1) ?? scope.recent.at(-1);
  const words = textOf([...mention.lead.slice(-3), ...mention.tokens, ...closingOf(mention)]);
  if (last && quantityIn(amount) !== last.line.requestedQuantity)
    doubtQuantity(
      last,
      `The request also says “${words}”. Which quantity should be quoted?`,
      amount.unit === last.line.requestedUnit || amount.unit === "each" ? amount.values : [],
    );
  return [];
}

/** "A, B and C, 4 of each" and "15 each of A, B and C". */
function shareQuantities(found: Draft[], shared: Map<Draft, Amount>): void {
  let forward: Amount | undefined;
  for (const [at, draft] of found.entries()) {
    const amount = shared.get(draft);
    const isOpen = ({ line }: Draft) => line.quantityText === null && line.requestedQuantity === null;
    if (amount)
      for (let before = at - 1, other; (other = found[before]) && isOpen(other); before--)
        setAmount(other.line, amount);
    if (!isOpen(draft)) forward = amount;
    else if (forward) setAmount(draft.line, forward);
  }
}

export const fitUnder =
  ({ headings, catalog }: Scope) =>
  (words: string) =>
    underHeadings(words, headings, catalog).fit;

/** Adds a line for each mention of wanted goods. False if the sentence has nothing to do with any line. */
export function readGoods(tokens: Token[], setting: Setting, scope: Scope, stance: Stance = null): boolean {
  const mentions = mentionsIn(tokens, fitUnder(scope));
  const found: Draft[] = [];
  const shared = new Map<Draft, Amount>();
  let [follows, isUsed] = [false, false];
  for (const [at, mention] of mentions.entries()) {
    const { amount, fit, lead } = mention;
    // "The same filters we got last spring, and 2 thermostats" goes on asking.
    const own = follows
      ? lead.slice(
          Math.max(
            0,
            lead.findLastIndex((token) => has(token, "and")),
          ),
        )
      : lead;
    stance = stanceAfter(stance, own);
    if (has(lead.at(-1), "per")) continue;
    if (fit.held + fit.lacking === 0 && !isSame(mention)) {
      if (amount && isLaterQuantity(mention, stance, setting)) {
        const before = JSON.stringify(scope.recent.at(-1)?.line);
        found.push(...giveQuantity(mention, amount, found, scope));
        const last = found.at(-1) ?? scope.recent.at(-1);
        if (last && has(closingOf(mention)[0], "per"))
          multiply(
            last,
            mention,
            mentions[at + 1],
            [...scope.drafts, ...found].findLast((other) => other !== last),
            scope,
          );
        isUsed ||= before !== JSON.stringify(scope.recent.at(-1)?.line);
      }
      continue;
    }

    const sharesCount = !amount && sharesQuantity(tokens) && found.length > 0;
    const isSizeOfLast =
      !fit.hasWord &&
      fit.lacking === 0 &&
      (follows ||
        (amount !== null &&
          (scope.recent.length > 0 || scope.spokenOf !== null) &&
          !has(nearestIn(lead), "for", "in", "talk") &&
          !has(mention.tokens[0], "a", "vague")));
    const opensList = !amount && fit.sharesWord && fit.lacking === 0 && sharesQuantity(tokens);
    follows =
      (setting !== "aside" && stance !== "had" && (isSizeOfLast || opensList)) ||
      isWanted(mention, stance, setting, follows);
    if (!follows) {
      if ((fit.sharesNoun || fit.isAccepted) && !amount)
        [scope.spokenOf = null] = draftsFor(mention, [], false, { ...scope, recent: [], spokenOf: null });
      continue;
    }

    const last = found.at(-1) ?? scope.recent.at(-1);
    const drafts = draftsFor(mention, found, sharesCount, scope);
    scope.spokenOf = null;
    const isOffered =
      /\b(?:also (?:be )?(?:work|do|fine|ok)|(?:is|are|be) (?:also )?(?:fine|ok|okay|acceptable)|(?:will|would) (?:work|do))/i.test(
        textOf(closingOf(mention)),
      );
    if (last && (stance === "alternate" || (isOffered && !amount))) {
      doubtItem(
        last,
        `The customer would also take “${sourceOf(mention)}”. Which should be quoted?`,
        drafts.map(({ item }) => item),
      );
      addContext(last, sourceOf(mention));
      if (amount && last.line.quantityText === null) setAmount(last.line, amount);
      else if (amount && quantityIn(amount) !== last.line.requestedQuantity) doubtQuantity(last, "");
      isUsed = true;
      continue;
    }
    for (const draft of drafts) {
      if (amount) setAmount(draft.line, amount);
      if (amount && anyHas([...mention.tokens, ...closingOf(mention).slice(0, 1)], "each"))
        shared.set(draft, amount);
      if (amount && has(closingOf(mention)[0], "per"))
        multiply(draft, mention, mentions[at + 1], last, scope);
    }
    found.push(...drafts);
  }

  shareQuantities(found, shared);
  for (const draft of found) addDraft(draft, setting, scope);
  if (found.length > 0) scope.recent = found.filter((draft) => scope.drafts.includes(draft, -found.length));
  return isUsed || found.length > 0;
}

const NEARBY = 8;

/** "We are out of primer, so a quart of the purple" asks for one thing. Repeated rows of a list stay apart. */
function addDraft(draft: Draft, setting: Setting, { drafts, catalog }: Scope): void {
  const names = (one: Draft, other: Draft) =>
    one.line.quantityText === null &&
    one.line.requestedQuantity === null &&
    !one.line.doubt &&
    other.item !== null &&
    (one.item
      ? one.item === other.item
      : catalog.fitsTo(one.line.description, [other.item]).get(other.item)?.lacking === 0);
  const nearby = drafts.slice(-NEARBY);
  if (setting !== "list" && nearby.some((other) => names(draft, other))) return;
  const announced =
    draft.line.quantityText === null
      ? undefined
      : nearby.find((other) => !other.line.customerLine && names(other, draft));
  if (announced) {
    drafts.splice(drafts.lastIndexOf(announced), 1);
    addContext(draft, announced.line.source);
  }
  drafts.push(draft);
}
