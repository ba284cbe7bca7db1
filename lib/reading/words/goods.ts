import { requestLine } from "../list";
import { asSize, carryDitto, draftsFor, ownDraft, sourceOf } from "./borrow";
import { addContext, doubtItem, type Draft, linesNamed, setAmount } from "./drafts";
import { underHeadings } from "./headings";
import { type Mention, mentionsIn, sharesQuantity } from "./mentions";
import { type Amount, type FitOf, quantityIn } from "./phrase";
import {
  askIfDistributed,
  giveQuantity,
  hasNoQuantity,
  isLoneQuantity,
  multiply,
  shareQuantities,
} from "./quantities";
import { NEARBY, type Scope } from "./scope";
import { anyHas, has, isContent, textOf, type Token } from "./tokens";
import { isWanted, mayBeWanted, saysSame, type Setting, type Stance, stanceAfter } from "./wanted";

const MOST_COMPARED = 100;
const IS_IT_WANTED = "The request mentions this. Which item is it, if it is wanted?";

const REPEATS =
  /\b(?:ditto|likewise|repeat (?:that|those|it|both)|do the same|same (?:again|thing|deal|for|in))\b/i;

const ACCEPTABLE =
  /\b(?:also (?:be )?(?:work|do|fine|ok)|(?:is|are|be) (?:also )?(?:fine|ok|okay|acceptable)|(?:will|would) (?:work|do))/i;

function offerAlternate(line: Draft, mention: Mention, alternates: Draft[]): void {
  const { amount } = mention;
  const others = alternates.map(({ item }) => item);
  doubtItem(line, `The customer would also take “${sourceOf(mention)}”. Which should be quoted?`, others);
  if (line.line.doubt) line.line.doubt.isChoice = true;
  addContext(line, sourceOf(mention));
  if (amount && hasNoQuantity(line)) setAmount(line.line, amount);
  else if (amount && quantityIn(amount) !== line.line.requestedQuantity) line.line.requestedQuantity = null;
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

function askAbout(draft: Draft, prompt: string, { drafts }: Scope): true {
  doubtItem(draft, prompt);
  drafts.push(draft);
  return true;
}

/** Goods that nothing asks for may still be wanted, or be what a later "8 of those" means. True if they are asked about. */
function passOver(mention: Mention, stance: Stance, found: Draft[], scope: Scope): boolean {
  const { amount, fit, description, lead, closing } = mention;
  if (amount) {
    const others = [...scope.drafts.slice(-NEARBY), ...found];
    if (!mayBeWanted(mention, stance) || linesNamed(description, others, scope.catalog).length > 0)
      return false;
    const draft = ownDraft(mention, scope);
    setAmount(draft.line, amount);
    return askAbout(draft, IS_IT_WANTED, scope);
  }
  const isItem = fit.sharesNoun || fit.isAccepted;
  const isKnown = fit.hasWord && fit.lacking === 0 && (fit.hasNoun || has(lead.at(-1), "the"));
  if (!(isItem || isKnown) || fit.lacking > fit.held) return false;
  scope.spokenOf = ownDraft(mention, scope);
  const isDismissed = stance === "had" || anyHas(closing, "have", "keep", "old", "not");
  if (isItem && fit.lacking === 0 && /\d/.test(description) && !isDismissed)
    scope.passedOver.push(scope.spokenOf);
  return false;
}

export function askAboutPassedOver(scope: Scope, dropped: Draft[]): void {
  const { passedOver, drafts, catalog } = scope;
  for (const draft of passedOver.splice(0).slice(0, NEARBY)) {
    const others = [...drafts.slice(-MOST_COMPARED), ...dropped];
    const isUsed = others.some((other) => other === draft || other.line.context.includes(draft.line.source));
    if (!isUsed && linesNamed(draft.line.description, others, catalog).length === 0)
      askAbout(draft, IS_IT_WANTED, scope);
  }
}

/** Adds a line for each mention of wanted goods. False if the words have nothing to do with any line. */
export function readGoods(tokens: Token[], setting: Setting, scope: Scope, stance: Stance = null): boolean {
  const fitOf: FitOf = (words, unit = null) => underHeadings(words, unit, scope).fit;
  const mentions: Mention[] = [];
  for (const mention of mentionsIn(tokens, fitOf))
    mentions.push(asSize(carryDitto(mention, mentions.at(-1)), scope));
  const isSeries = sharesQuantity(tokens);
  const found: Draft[] = [];
  const shared = new Map<Draft, Amount>();
  let [follows, isUsed] = [false, false];
  for (const [at, mention] of mentions.entries()) {
    const [{ amount, fit, lead, closing }, next] = [mention, mentions[at + 1]];
    // "The same filters we got last spring, and 2 thermostats" goes on asking.
    const lastAnd = follows ? lead.findLastIndex((token) => has(token, "and")) : 0;
    stance = stanceAfter(stance, lead.slice(Math.max(0, lastAnd)));
    if (anyHas(lead.slice(-2), "per") && !amount) continue;

    const isOnlyQuantity =
      fit.held + fit.lacking === 0 && !(saysSame(mention) && (amount || found.length === 0));
    if (isOnlyQuantity) {
      if (!amount || setting === "aside" || !isLoneQuantity(mention, stance, scope)) continue;
      for (const draft of giveQuantity(mention, amount, found, scope)) {
        multiply(draft, mention, next, found, scope);
        isUsed = true;
      }
      continue;
    }

    follows = isWanted(mention, {
      stance,
      setting,
      follows,
      opens: at === 0,
      isSeries,
      hasBase: found.length + scope.drafts.length > 0 || scope.spokenOf !== null,
      isAloneInDitto: mentions.length === 1 && anyHas(tokens, "same"),
      after: next?.lead ?? tokens.slice(tokens.findLastIndex(isContent)),
    });
    if (!follows) {
      if (setting !== "aside" && passOver(mention, stance, found, scope)) isUsed = true;
      continue;
    }

    if (amount) stance ??= "asked";
    const last = found.at(-1) ?? scope.recent.at(-1);
    const drafts = draftsFor(mention, found, isSeries && !amount && found.length > 0, scope);
    scope.spokenOf = null;
    isUsed = true;
    if (last && (stance === "alternate" || (!amount && ACCEPTABLE.test(textOf(closing))))) {
      offerAlternate(last, mention, drafts);
      continue;
    }
    const isForEach = anyHas([...lead.slice(-1), ...mention.tokens, ...closing.slice(0, 1)], "each");
    for (const draft of drafts) {
      if (amount) setAmount(draft.line, amount);
      if (amount && isForEach) shared.set(draft, amount);
      multiply(draft, mention, next, found, scope);
    }
    found.push(...drafts);
  }

  if (!isUsed && setting !== "aside" && scope.drafts.length > 0 && REPEATS.test(textOf(tokens))) {
    const draft = { line: requestLine(textOf(tokens)), item: null };
    return askAbout(draft, "This seems to repeat something above. Which item is it?", scope);
  }
  shareQuantities(found, shared);
  askIfDistributed(found, tokens);
  const added = found.filter((draft) => addDraft(draft, setting, scope));
  if (added.length > 0) scope.recent = added.filter((draft) => scope.drafts.includes(draft, -added.length));
  return isUsed;
}
