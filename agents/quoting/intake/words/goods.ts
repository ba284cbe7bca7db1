import { requestLine } from "../list";
import { asSize, draftsFor, ownDraft, sourceOf } from "./borrow";
import { STRENGTH } from "./counts";
import { addContext, doubtItem, doubtQuantity, type Draft, linesNamed, setAmount } from "./drafts";
import { type Heading, underHeadings } from "./headings";
import { type Mention, mentionsIn, sharesQuantity } from "./mentions";
import { type Amount, type FitOf, quantityIn } from "./phrase";
import { anyHas, has, isContent, type Reader, textOf, type Token } from "./tokens";
import { isWanted, nearestIn, saysSame, type Setting, type Stance, stanceAfter } from "./wanted";

/** What a sentence is read against. Reading it adds to `drafts`, and moves `recent` and `spokenOf` on. */
export type Scope = Reader & {
  drafts: Draft[];
  headings: Heading[];
  /** The lines of the latest sentence that had any: what "the same" repeats. */
  recent: Draft[];
  /** Goods that were only spoken of, in case "8 of those" follows. */
  spokenOf: Draft | null;
  /** All such goods that have a size. If nothing comes of one, it is asked about. */
  passedOver: Draft[];
  /** A quantity stood above the first item, so one on a line of its own may belong to either neighbour. */
  countsComeFirst?: boolean;
};

const NEARBY = 8;
const MOST_COMPARED = 100;
const IS_IT_WANTED = "The request mentions this. Which item is it, if it is wanted?";

export const fitUnder =
  ({ headings, catalog }: Scope): FitOf =>
  (words, unit = null) =>
    underHeadings(words, unit, headings, catalog).fit;

const hasNoQuantity = ({ line }: Draft) =>
  line.requestedQuantity === null && !/\d/.test(line.quantityText ?? "") && line.doubt?.about !== "quantity";

/** "One for each" and "2 per bolt" count by another line: the one named, or else the one before. */
function multiply(
  draft: Draft,
  mention: Mention,
  next: Mention | undefined,
  others: Draft[],
  { catalog }: Scope,
): void {
  const named =
    has(next?.lead.at(-1), "per") || (has(next?.lead.at(-1), "the") && has(next?.lead.at(-2), "per"))
      ? next
      : undefined;
  const candidates = others.filter((other) => other !== draft).slice(-NEARBY);
  const counted = candidates.filter(({ line }) => !/\b(?:each|per|every)\b/i.test(line.quantityText ?? ""));
  const [base, rival] = named ? linesNamed(named.description, candidates, catalog) : counted.slice(-1);
  const [each, times] = [draft.line.requestedQuantity, base?.line.requestedQuantity];
  const words = textOf([...mention.tokens, ...mention.closing, ...(named?.tokens ?? [])]);
  const isOfThose = mention.closing.some(({ word }) => /^(?:of|per|for_every)$|of_those$/.test(word));
  if (
    !each ||
    !base ||
    !times ||
    rival ||
    (isOfThose && !named) ||
    (base.line.requestedUnit ?? "each") !== "each"
  ) {
    return doubtQuantity(draft, `The request says “${words}”. How many is that in all?`);
  }
  Object.assign(draft.line, { requestedQuantity: each * times, quantityText: words });
  addContext(draft, base.line.source);
}

/** A quantity by itself, as in "so 8 of those", "We need 16" or "six boxes ought to do". */
function isLoneQuantity(
  { amount, lead, tokens, closing }: Mention,
  stance: Stance,
  { spokenOf }: Scope,
): boolean {
  if (!amount || stance === "had" || anyHas(closing, "have") || anyHas(lead, "if")) return false;
  if (has(closing[0], "of", "per") && !has(closing[1], "talk")) return anyHas(closing, "it", "per");
  if (has(tokens[0], "a", "vague") && !amount.unit) return false;
  if (spokenOf && amount.unit && !has(nearestIn(lead), "for", "in", "is")) return true;
  if (
    has(closing[0], "talk") &&
    !/^(?:please|pls|thanks?|thx|should|ought|will|would|if|this|on$)/.test(closing[0]?.word ?? "")
  )
    return false;
  const isAlone = lead.every((token) => has(token, "about") || token.kind === "mark");
  const endsQuestion = closing.length === 0 && nearestIn(lead)?.word === "on";
  return (
    isAlone ||
    endsQuestion ||
    has(nearestIn(lead), "all") ||
    has(nearestIn(lead), "ask", "but") ||
    (amount.strength >= STRENGTH.marked && !has(nearestIn(lead), "for", "in", "talk"))
  );
}

/** Gives it to the goods just spoken of. If none waits for it, it is a second quantity for the last line. */
function giveQuantity(mention: Mention, amount: Amount, found: Draft[], scope: Scope): Draft[] {
  const latest = found.length > 0 ? found : scope.recent;
  const isRepeated = ({ line }: Draft) => line.quantityText === null && found.length > 0;
  let waiting = latest.filter((draft) => hasNoQuantity(draft) || isRepeated(draft));
  scope.countsComeFirst ||=
    amount.strength === STRENGTH.labelled && scope.drafts.length + found.length === 0 && !scope.spokenOf;
  if (scope.countsComeFirst && found.length === 0) return [];
  if (scope.spokenOf && waiting.length === 0) {
    waiting = [scope.spokenOf];
    found.push(scope.spokenOf);
  }
  scope.spokenOf = null;

  const takers = anyHas([...mention.tokens, ...mention.closing], "each") ? waiting : waiting.slice(-1);
  for (const draft of takers) {
    setAmount(draft.line, amount);
    addContext(draft, textOf(mention.tokens));
  }
  const last = latest.at(-1);
  const isAsked = amount.strength >= STRENGTH.marked || mention.lead.some(({ kind }) => kind === "cue");
  if (takers.length > 0 || !last || !isAsked || quantityIn(amount) === last.line.requestedQuantity)
    return takers;
  const words = textOf([...mention.lead.slice(-3), ...mention.tokens, ...mention.closing]);
  const isSameUnit = (amount.unit ?? "each") === (last.line.requestedUnit ?? "each");
  doubtQuantity(
    last,
    `The request also says “${words}”. Which quantity should be quoted?`,
    isSameUnit ? amount.values : [],
  );
  return [last];
}

const asksForIt = (after: Token[]) =>
  after.some(
    (token, at) => has(token, "ask") && has(after[at + 1], "it") && !has(after[at - 1], "talk", "not"),
  );

const REPEATS =
  /\b(?:ditto|likewise|repeat (?:that|those|it|both)|do the same|same (?:again|thing|deal|for|in))\b/i;

const ACCEPTABLE =
  /\b(?:also (?:be )?(?:work|do|fine|ok)|(?:is|are|be) (?:also )?(?:fine|ok|okay|acceptable)|(?:will|would) (?:work|do))/i;

function offerAlternate(line: Draft, mention: Mention, alternates: Draft[]): void {
  const { amount } = mention;
  doubtItem(
    line,
    `The customer would also take “${sourceOf(mention)}”. Which should be quoted?`,
    alternates.map(({ item }) => item),
  );
  addContext(line, sourceOf(mention));
  if (amount && hasNoQuantity(line)) setAmount(line.line, amount);
  else if (amount && quantityIn(amount) !== line.line.requestedQuantity) line.line.requestedQuantity = null;
}

/** "A, B and C, 4 of each" and "15 each of A, B and C". */
function shareQuantities(found: Draft[], shared: Map<Draft, Amount>): void {
  let forward: Amount | undefined;
  for (const [at, draft] of found.entries()) {
    const amount = shared.get(draft);
    for (let before = at - 1, other; amount && (other = found[before]) && hasNoQuantity(other); before--)
      setAmount(other.line, amount);
    if (!hasNoQuantity(draft)) forward = amount;
    else if (forward) setAmount(draft.line, forward);
  }
}

/** "We are out of primer, so a quart of the purple" asks for one thing. Repeated rows of a list stay apart. */
function addDraft(draft: Draft, setting: Setting, { drafts, catalog }: Scope): boolean {
  const announces = (one: Draft, other: Draft) =>
    hasNoQuantity(one) &&
    !one.line.quantityText &&
    !one.line.doubt &&
    (one.item
      ? one.item === other.item
      : linesNamed(one.line.description, [other], catalog).length > 0 ||
        other.line.context.includes(one.line.source));
  const nearby = drafts.slice(-NEARBY);
  if (setting !== "list" && nearby.some((other) => announces(draft, other))) return false;
  const announced = hasNoQuantity(draft)
    ? undefined
    : nearby.find((other) => !other.line.customerLine && announces(other, draft));
  if (announced) {
    drafts.splice(drafts.lastIndexOf(announced), 1);
    addContext(draft, announced.line.source);
  }
  drafts.push(draft);
  return true;
}

/** Goods that are counted, and neither had nor on the list, are asked about even where nothing asks for them. */
function mayBeWanted(
  { amount, fit, description, tokens, closing }: Mention,
  stance: Stance,
  others: Draft[],
  { catalog }: Scope,
): boolean {
  if (!amount || stance === "had" || anyHas(closing, "have", "is", "old")) return false;
  const isArticle = has(tokens[0], "a", "vague") && !amount.unit;
  const isGoods = isArticle
    ? (stance === "asked" || /\d/.test(description)) && fit.sharesWord && fit.hasNoun
    : fit.sharesNoun || (fit.sharesWord && stance === "asked");
  return isGoods && linesNamed(description, others, catalog).length === 0;
}

/** "Each bay gets a hose" and "four of them need a harness" count goods by something that is not on the list. */
function isDistributed(tokens: Token[]): boolean {
  const verbAt = tokens.findIndex((token, at) => {
    const subject = tokens.slice(Math.max(0, at - 4), at);
    const from = subject.findLastIndex((one) => one.kind === "number" || /^(?:each|every)$/.test(one.word));
    const isEach =
      subject.some(
        ({ word }, index) => /^(?:each|every)$/.test(word) && subject[index - 1]?.kind !== "number",
      ) ||
      (from !== -1 && (anyHas(subject.slice(from), "it") || has(subject[from - 1], "all")));
    return isEach && /^(?:gets?|takes?|needs?|fits?|has|uses?|requires?)$/.test(token.word);
  });
  return (
    verbAt !== -1 ||
    tokens.some(({ word }) => word.startsWith("all_") && anyHas(tokens, "a") && anyHas(tokens, "ask"))
  );
}

export function askAboutPassedOver({ passedOver, drafts, catalog }: Scope, dropped: Draft[]): void {
  for (const draft of passedOver.splice(0).slice(0, NEARBY)) {
    const others = [...drafts.slice(-MOST_COMPARED), ...dropped];
    const isUsed = others.some((other) => other === draft || other.line.context.includes(draft.line.source));
    if (isUsed || linesNamed(draft.line.description, others, catalog).length > 0) continue;
    doubtItem(draft, IS_IT_WANTED);
    drafts.push(draft);
  }
}

/** Adds a line for each mention of wanted goods. False if the words have nothing to do with any line. */
export function readGoods(tokens: Token[], setting: Setting, scope: Scope, stance: Stance = null): boolean {
  const mentions = mentionsIn(tokens, fitUnder(scope)).map((mention) => asSize(mention, scope) ?? mention);
  const isSeries = sharesQuantity(tokens);
  const found: Draft[] = [];
  const shared = new Map<Draft, Amount>();
  let [follows, isUsed] = [false, false];
  for (const [at, mention] of mentions.entries()) {
    const { amount, fit, lead, closing } = mention;
    // "The same filters we got last spring, and 2 thermostats" goes on asking.
    stance = stanceAfter(
      stance,
      follows
        ? lead.slice(
            Math.max(
              0,
              lead.findLastIndex((token) => has(token, "and")),
            ),
          )
        : lead,
    );
    if (anyHas(lead.slice(-2), "per") && !amount) continue;
    const countPer = (draft: Draft) =>
      amount &&
      has(
        closing.find(({ word }) => word !== "on"),
        "per",
      ) &&
      multiply(draft, mention, mentions[at + 1], [...scope.drafts.slice(-NEARBY), ...found], scope);

    if (fit.held + fit.lacking === 0 && !(saysSame(mention) && (amount || found.length === 0))) {
      const takers =
        amount && setting !== "aside" && isLoneQuantity(mention, stance, scope)
          ? giveQuantity(mention, amount, found, scope)
          : [];
      takers.forEach(countPer);
      isUsed ||= takers.length > 0;
      continue;
    }

    const hasBase =
      found.length + scope.recent.length > 0 || scope.spokenOf !== null || scope.drafts.length > 0;
    const isPlainCount =
      amount !== null &&
      !has(mention.tokens[0], "a", "vague") &&
      !has(nearestIn(lead), "for", "in", "talk", "is");
    const isInLine =
      follows && lead.every((token) => token.kind === "mark" || has(token, "and", "or", "the", "in", "same"));
    const isAnotherSize =
      !fit.hasWord &&
      fit.lacking === 0 &&
      hasBase &&
      (isInLine || isPlainCount || (at === 0 && anyHas(tokens, "same") && mentions.length === 1)) &&
      !has(closing[0], "talk", "is");
    const opensSeries =
      isSeries && !amount && fit.sharesWord && fit.lacking === 0 && (follows || fit.sharesNoun);
    follows =
      (setting !== "aside" && stance !== "had" && (isAnotherSize || opensSeries)) ||
      isWanted(mention, { stance, setting, follows, opens: at === 0 });
    // "Her panel takes a 50 A breaker, so price that too."
    follows ||=
      fit.sharesNoun &&
      setting !== "aside" &&
      asksForIt(mentions[at + 1]?.lead ?? tokens.slice(tokens.findLastIndex(isContent)));
    if (
      !follows &&
      setting !== "aside" &&
      mayBeWanted(mention, stance, [...scope.drafts.slice(-NEARBY), ...found], scope)
    ) {
      const draft = ownDraft(mention, scope);
      if (amount) setAmount(draft.line, amount);
      doubtItem(draft, IS_IT_WANTED);
      scope.drafts.push(draft);
      isUsed = true;
    } else if (!follows) {
      if (
        !amount &&
        setting !== "aside" &&
        (fit.sharesNoun ||
          fit.isAccepted ||
          (fit.hasWord && fit.lacking === 0 && (fit.hasNoun || has(lead.at(-1), "the")))) &&
        fit.lacking <= fit.held
      )
        scope.spokenOf = ownDraft(mention, scope);
      const isSized =
        /\d/.test(mention.description) && fit.lacking === 0 && (fit.isAccepted || fit.sharesNoun);
      if (
        scope.spokenOf &&
        isSized &&
        !amount &&
        setting !== "aside" &&
        stance !== "had" &&
        !anyHas(closing, "have", "keep", "old", "not")
      )
        scope.passedOver.push(scope.spokenOf);
    }
    if (!follows) continue;

    if (amount) stance ??= "asked";
    const last = found.at(-1) ?? scope.recent.at(-1);
    const drafts = draftsFor(mention, found, isSeries && !amount && found.length > 0, scope);
    scope.spokenOf = null;
    isUsed = true;
    if (last && (stance === "alternate" || (!amount && ACCEPTABLE.test(textOf(closing))))) {
      offerAlternate(last, mention, drafts);
      continue;
    }
    for (const draft of drafts) {
      if (amount) setAmount(draft.line, amount);
      if (amount && anyHas([...lead.slice(-1), ...mention.tokens, ...closing.slice(0, 1)], "each"))
        shared.set(draft, amount);
      countPer(draft);
    }
    found.push(...drafts);
  }

  if (!isUsed && setting !== "aside" && scope.drafts.length > 0 && REPEATS.test(textOf(tokens))) {
    const draft = { line: requestLine(textOf(tokens)), item: null };
    doubtItem(draft, "This seems to repeat something above. Which item is it?");
    scope.drafts.push(draft);
    return true;
  }
  shareQuantities(found, shared);
  if (isDistributed(tokens)) {
    const prompt = `The request says “${requestLine(textOf(tokens)).source}”. How many is that in all?`;
    for (const draft of found) doubtQuantity(draft, prompt);
  }
  const added = found.filter((draft) => addDraft(draft, setting, scope));
  if (added.length > 0) scope.recent = added.filter((draft) => scope.drafts.includes(draft, -added.length));
  return isUsed;
}
