import type { Cue } from "../cues";
import { addContext, type Draft } from "../drafts";
import { readGoods, type Scope } from "../goods";
import { quantityIn } from "../phrase";
import { anyHas, has, isMark, textOf, type Token } from "../tokens";
import type { Setting } from "../wanted";
import { type Action, actionOf } from "./actions";
import { applyTo, NotUnderstood, priceFrom, setPrice } from "./apply";
import { chooseLines } from "./choose-lines";
import { type Clause, clausesIn, hasFigure, type Statement, statementsIn } from "./clauses";
import { type Targets, targetsOf } from "./targets";

/** Words that may be a change, and were not understood. `lines` are those that they are about, if that is known. */
export type Unclear = { words: string; why: string; lines: Draft[]; hasFigure: boolean; isReason?: boolean };

/** What a message's changes are made in. */
export type Amending = Scope & {
  /** In a reply or an instruction any sentence may be a change. In a request it has to say so. */
  isReply: boolean;
  /** Only the seller's side sets a price, a discount or freight. */
  setsTerms: boolean;
  /** This paragraph has had a change, or a word such as "actually". */
  isCorrecting: boolean;
  /** What "it" and "those" mean. */
  topic: Draft[];
  changed: Set<Draft>;
  /** Named as staying as they are, and so not part of "everything". */
  spared: Set<Draft>;
  /** Named at all, and so not part of "the rest". */
  mentioned: Set<Draft>;
  dropped: Draft[];
  freight: string | null;
  notes: string[];
  unclear: Unclear[];
};

const UNSAID = "It does not say what to change.";
const TERMS: Action[] = ["price", "discount", "freight", "other"];
const VERBS: Cue[] = ["drop", "set", "swap", "up", "down", "double", "triple", "halve"];

/** Whether some words of a request could change the lines before them. Most cannot, and need no look at the lines. */
export const mayBeChange = (tokens: Token[]) =>
  anyHas(tokens, ...VERBS, "correction", "more", "fewer", "not", "is", "to") || tokens[0]?.word === "no";

const BEFORE_AN_ORDER = /^(?:please|pls|just|also|can|could|you|u|lets|better|oh|ok|we|i|well|ill|do|no)$/;

/** Words that nobody flags as a correction change something only as an order, or as a statement about a line. */
function isPlainChange({ tokens, names: [name], says }: Clause, { lines, isSplit }: Targets): boolean {
  const opening = tokens.find(({ word }) => !BEFORE_AN_ORDER.test(word));
  const isOrder =
    has(opening, ...VERBS) ||
    /^(?:take|leave|knock|put|add)$/.test(opening?.word ?? "") ||
    tokens[0]?.word === "no";
  if (isOrder)
    return (
      lines.length > 0 ||
      !(has(name?.tokens[0], "a") || (name && /^(?:go|bring|only|take|put|add)$/.test(opening?.word ?? "")))
    );
  if (says("same")) return false;
  if (says("swap")) return true;
  const isOfLines = lines.length > 0 ? !(isSplit && says("ask")) : says("it", "all") && !says("ask");
  const verbs = tokens.filter(
    (token) => has(token, ...VERBS, "is", "not", "more", "fewer") && !/^(?:off|up|down|go)$/.test(token.word),
  );
  return (
    isOfLines && (lines.length > 0 ? verbs.length > 0 || !says("talk") : anyHas(verbs, "drop", "set", "swap"))
  );
}

/** "The drywall is 5/8" and "there are three floors" say why, and leave it to other words to say what. */
function isReason(
  { says, amounts }: Clause,
  { lines, variation, strangers }: Targets,
  { catalog }: Scope,
): boolean {
  const isOfGoods = strangers.length === 0 && variation !== "" && !catalog.fit(variation).hasWord;
  const isOfLines =
    lines.length > 0 &&
    !(
      variation !== "" &&
      !/\d/.test(variation) &&
      !catalog.fit(variation).isAccepted &&
      catalog.fit(variation).hasWord
    );
  return !isOfLines && amounts.length === 0 && says("is", "talk") && !says(...VERBS, "add") && !isOfGoods;
}

/** "A note that we close at noon" gives "We close at noon". The words before it are returned. */
function takeNote(tokens: Token[], { notes }: Amending): Token[] {
  const at = tokens.findIndex((token, index) => has(token, "note") && tokens[index - 1]?.word !== "please");
  const text = textOf(tokens.slice(at + 1))
    .replace(/^(?:(?:on|to|in|for) (?:there|it|them|the \w+) ?)?(?:that |saying (?:that )?|[:,-] ?)?/i, "")
    .replace(/^["“](.*)["”]$/, "$1");
  if (at === -1 || !text) return tokens;
  notes.push(text.charAt(0).toUpperCase() + text.slice(1));
  return tokens.slice(
    0,
    tokens.slice(0, at).findLastIndex((token) => isMark(token, ",;") || has(token, "and")) + 1,
  );
}

/** A number that is neither the quantity nor part of a name that was found. */
const hasStrayFigure = (action: Action, { amounts, names }: Clause, { strangers }: Targets) =>
  (action === "discount" && amounts.length > 0) ||
  (action === "drop" &&
    names.length > 1 &&
    /^\d/.test(names[0]?.words ?? "") &&
    names[1]?.lead[0]?.word === "on") ||
  strangers.some(
    ({ words, tokens }) =>
      /(?<!\S)\d/.test(words) || tokens.filter(({ kind }) => kind === "number").length > 1,
  );

/** What was in doubt about some lines is settled once the message has changed them. */
function forgetUnsaid({ unclear, changed, spared }: Amending): void {
  const open = unclear.filter(
    ({ why, lines }) =>
      why !== UNSAID ||
      !(lines.length === 0 || lines.some((draft) => changed.has(draft) || spared.has(draft))),
  );
  unclear.splice(0, Infinity, ...open);
}

function change(action: Action, clause: Clause, targets: Targets, words: string, amending: Amending): void {
  const { drafts, catalog } = amending;
  let { lines } = targets;
  try {
    if (action === "other")
      throw new NotUnderstood("That is not a change to this quote’s lines, prices or freight.");
    if (clause.says("if") && !/\bif (?:you )?(?:can|could|possible)/i.test(words))
      throw new NotUnderstood("It depends on something.");
    if (/\bthe other\b|\bof the (?:two|three)\b|\bthe one\b/i.test(words) && !clause.says("rest"))
      throw new NotUnderstood("It does not say which.");
    if (clause.amounts.length > 1) throw new NotUnderstood("It gives several quantities.");
    if (hasStrayFigure(action, clause, targets))
      throw new NotUnderstood("It has a figure that was not understood.");
    if (action === "freight") {
      amending.freight = priceFrom(clause.money?.amount ?? quantityIn(clause.amounts[0] ?? null) ?? 0);
      return;
    }
    lines = chooseLines(action, clause, targets, amending);
    for (const draft of lines) {
      if (action === "drop") amending.dropped.push(...drafts.splice(drafts.indexOf(draft), 1));
      else applyTo(draft, action, clause, targets, catalog);
      addContext(draft, words);
      amending.changed.add(draft);
      amending.mentioned.add(draft);
    }
    Object.assign(amending, { topic: lines, isCorrecting: true });
    forgetUnsaid(amending);
  } catch (error) {
    if (!(error instanceof NotUnderstood)) throw error;
    if (lines.length > 0) amending.topic = lines;
    const isExplaining = isReason(clause, targets, amending) && !TERMS.includes(action);
    if (isExplaining && lines.length === 0 && amending.topic.some((draft) => amending.changed.has(draft)))
      return;
    if (!isExplaining) forgetUnsaid(amending);
    amending.unclear.push({
      words,
      why: isExplaining ? UNSAID : error.message,
      isReason: isExplaining,
      lines,
      hasFigure: clause.amounts.length > 0 || action === "times",
    });
  }
}

/** Notes a word such as "actually". In a request, one that no change follows is a question. */
function noteCorrection({ tokens }: Clause, sentence: Token[], amending: Amending): void {
  const isNo = tokens.length === 1 && /^(?:no|nope)$/.test(tokens[0]?.word ?? "");
  const cue = isNo ? tokens[0] : tokens.find((token) => has(token, "correction"));
  if (!cue || amending.drafts.length === 0) return;
  amending.isCorrecting = true;
  if (!amending.isReply && !/^(?:sorry|wait|update|hm+|ugh)$/.test(cue.word))
    amending.unclear.push({ words: textOf(sentence), why: UNSAID, lines: [], hasFigure: true });
}

/** Words that name lines and change nothing make those lines the topic. */
function speakOf(
  action: Action,
  { says, amounts }: Clause,
  lines: Draft[],
  words: string,
  amending: Amending,
): void {
  const { isReply, isCorrecting, changed, spared, unclear } = amending;
  amending.topic = lines;
  if (action === "keep" && !says("have")) for (const draft of lines) spared.add(draft);
  // "We found some valves" may mean that they want fewer.
  const hints = action === "goods" ? (isReply || isCorrecting) && !says("for") : isReply && says("have");
  if (hints && amounts.length === 0 && lines.length > 0 && !lines.some((draft) => changed.has(draft)))
    unclear.push({ words, why: UNSAID, lines, hasFigure: false });
}

/** What a clause does, which may hang on what the one before it did. */
function actionAfter(
  previous: Action | null,
  statement: Statement,
  targets: Targets,
  goods: Token[],
  amending: Amending,
): Action {
  const { clause, written, sharesVerbOf } = statement;
  const isOpen = amending.isReply || amending.isCorrecting;
  if (amending.drafts.length === 0 && !amending.setsTerms) return "goods";
  if (previous && sharesVerbOf === "previous") return previous;
  if (previous === "freight" && clause.names.length === 0 && hasFigure(clause)) return "freight";
  const goesOnAdding = previous === "more" || anyHas([...goods, ...written.joint], "add");
  const isAdding = goesOnAdding && (clause.tokens[0]?.kind === "number" || clause.says("ask"));
  const action = actionOf(clause, targets, { isOpen, isCorrecting: amending.isCorrecting, isAdding });
  if (TERMS.includes(action) && !amending.setsTerms) return amending.isReply ? "keep" : "goods";
  if (isOpen || action === "keep" || isPlainChange(clause, targets)) {
    // A request may turn down goods that it never asked for.
    const isUnasked =
      action === "drop" &&
      !amending.isReply &&
      targets.lines.length === 0 &&
      (targets.variation !== "" || clause.names[0]?.lead.at(-1)?.word === "your");
    return isUnasked ? "keep" : action;
  }
  return "goods";
}

/** Reads a sentence that may change the lines before it, add to them, or both. False if it has nothing to do with any. */
export function amend(sentence: Token[], setting: Setting, amending: Amending): boolean {
  const { catalog, drafts, isReply, setsTerms } = amending;
  const tokens = setsTerms ? takeNote(sentence, amending) : sentence;
  let isUsed = tokens !== sentence;
  // Clauses of goods are read together, since "2 each of A, B and C" is three of them.
  const goods: Token[] = [];
  function addGoods(): void {
    if (goods.length === 0) return;
    const [last, count] = [drafts.at(-1), drafts.length];
    const stance = isReply && anyHas(goods, "add") ? "asked" : null;
    isUsed = readGoods(goods.splice(0), isUsed ? "prose" : setting, amending, stance) || isUsed;
    if (drafts.length !== count || drafts.at(-1) !== last) amending.topic = isReply ? amending.recent : [];
  }

  const asksWhich = isReply && isMark(tokens.at(-1), "?") && anyHas(tokens, "or");
  let previous: Action | null = null;
  let reason = "";
  for (const statement of statementsIn(clausesIn(tokens, catalog))) {
    const { clause, written, sharesVerbOf } = statement;
    if (asksWhich && (clause.amounts.length === 0 || clause.names.length > 0)) continue;
    const isOfLine = clause.names.some(({ lead }) => has(lead.at(-1), "the"));
    const isOpen = isReply || amending.isCorrecting;
    if (
      (!isOpen && !isOfLine && !mayBeChange(clause.tokens)) ||
      (sharesVerbOf === "previous" && previous === "goods")
    ) {
      goods.push(...written.joint, ...written.tokens);
      previous = "goods";
      continue;
    }

    // A verb may be about the goods just before it, in the same sentence.
    const isAboutGoods =
      clause.says(...VERBS, "correction", "is") || clause.tokens[0]?.word === "no" || (isOpen && !isReply);
    if (isAboutGoods && !clause.says("same") && clause.tokens[0]?.word !== "only") addGoods();
    noteCorrection(clause, tokens, amending);
    const targets = targetsOf(clause, drafts, catalog);
    if (clause.verbOf)
      targets.variation ||= targetsOf(clause.verbOf, drafts.concat(amending.dropped), catalog).variation;
    const { lines, isSplit, variation } = targets;
    for (const draft of lines) amending.mentioned.add(draft);
    const action = actionAfter(previous, statement, targets, goods, amending);
    // "We still have couplings, so don't bother with those."
    const isOfWhatTheyHave =
      action === "drop" &&
      !isOpen &&
      !amending.isCorrecting &&
      lines.length + amending.topic.length === 0 &&
      anyHas(tokens, "have");
    if (isOfWhatTheyHave) continue;
    // "They only have room for half, so halve every line."
    if (action === "times" && previous === "times" && lines.length === 0) continue;
    previous = action;
    if (action === "goods" && isReply && clause.says("rest") && !clause.says("same"))
      amending.unclear.push({
        words: textOf(tokens),
        why: "It does not say what becomes of the rest.",
        lines: [],
        hasFigure: true,
      });
    // "The shaft is 1-1/8, so change the bushings."
    const needsReason = action === "set" && lines.length > 0 && !targets.variation && !hasFigure(clause);
    if (needsReason && reason) goods.length = 0;
    if (needsReason) targets.variation = reason;
    else if (lines.length === 0 && !hasFigure(clause) && !clause.says("not")) reason = variation || reason;
    const words = textOf(written.tokens);
    if (process.env.DBG)
      console.log(
        "      *",
        action,
        JSON.stringify(words),
        "lines",
        lines.length,
        "var",
        JSON.stringify(variation),
        "str",
        targets.strangers.map((s) => s.words).join("|"),
        "amt",
        clause.amounts.map((a) => a.text).join("|"),
      );

    const isNewAtPrice = action === "price" && clause.amounts.length > 0 && (lines.length === 0 || isSplit);
    const namesGoods =
      lines.length === 0 ||
      isSplit ||
      clause.amounts.length > 0 ||
      clause.says("same", "add") ||
      anyHas(written.joint, "or") ||
      (goods.length > 0 && !isReply);
    if (isNewAtPrice || (action === "goods" && namesGoods) || (action === "keep" && lines.length === 0)) {
      goods.push(...written.joint, ...written.tokens);
      if (!isNewAtPrice) continue;
      addGoods();
      for (const draft of amending.recent) setPrice(draft, clause);
      continue;
    }

    addGoods();
    if (action === "goods" || action === "keep") {
      speakOf(action, clause, lines, words, amending);
      continue;
    }
    isUsed = true;
    // "We are out of primer. Make it two quarts."
    const isForSpokenOf =
      action === "set" && amending.spokenOf && !variation && lines.length + amending.topic.length === 0;
    if (isForSpokenOf)
      readGoods(
        clause.tokens.filter(({ kind }) => kind !== "cue"),
        "prose",
        amending,
        "asked",
      );
    else change(action, clause, targets, words, amending);
  }
  addGoods();
  // A size that its own sentence made no use of is not settled by a later one.
  for (const open of amending.unclear.slice(-3))
    if (open.why === UNSAID && open.isReason && /\d/.test(open.words))
      open.why = "It does not say which line.";
  return isUsed;
}
