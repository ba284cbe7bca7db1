import { addContext, type Draft } from "../drafts";
import { readGoods, type Scope } from "../goods";
import { quantityIn } from "../phrase";
import { anyHas, has, isMark, textOf, type Token } from "../tokens";
import type { Setting } from "../wanted";
import { type Action, actionOf } from "./actions";
import { applyTo, NotUnderstood, priceFrom, setPrice } from "./apply";
import { chooseLines } from "./choose-lines";
import { type Clause, clausesIn, statementsIn } from "./clauses";
import { type Targets, targetsOf } from "./targets";

/** Words that may be a change, and were not understood. `lines` are those that they are about, if that is known. */
export type Unclear = { words: string; why: string; lines: Draft[]; hasFigure: boolean };

/** What a message's changes are made in. */
export type Amending = Scope & {
  /** In a reply or an instruction any sentence may be a change. In a request it has to say so. */
  isReply: boolean;
  /** Only the seller's side sets a price, a discount or freight. */
  setsTerms: boolean;
  /** A word such as "actually" has been said in this paragraph. */
  isCorrecting: boolean;
  /** What "it" and "those" mean. */
  topic: Draft[];
  changed: Set<Draft>;
  /** Named as staying as they are, and so not part of "the rest". */
  spared: Set<Draft>;
  dropped: Draft[];
  freight: string | null;
  notes: string[];
  unclear: Unclear[];
};

const UNSAID = "It does not say what to change.";
const TERMS: Action[] = ["price", "discount", "freight", "other"];

/** Whether a clause of a request could be about the lines before it. Most cannot, and need no look at them. */
function mayBeChange({ says, tokens, names }: Clause): boolean {
  const hasVerb = says(
    "drop",
    "more",
    "fewer",
    "up",
    "down",
    "set",
    "swap",
    "double",
    "triple",
    "halve",
    "old",
    "is",
    "to",
  );
  return hasVerb || tokens[0]?.word === "no" || names.some(({ lead }) => has(lead.at(-1), "the"));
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

/** What was in doubt about some lines is settled once the message has changed them. */
function forgetUnsaid({ unclear, changed }: Amending): void {
  const open = unclear.filter(
    ({ why, lines }) => why !== UNSAID || !(lines.length === 0 || lines.some((draft) => changed.has(draft))),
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
    if (clause.amounts.length > 1) throw new NotUnderstood("It gives several quantities.");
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
    }
    amending.topic = lines;
    forgetUnsaid(amending);
  } catch (error) {
    if (!(error instanceof NotUnderstood)) throw error;
    amending.unclear.push({
      words,
      why: error.message,
      lines,
      hasFigure: clause.amounts.length > 0 || action === "times",
    });
  }
}

/** Reads a sentence that may change the lines before it, add to them, or both. False if it has nothing to do with any. */
export function amend(sentence: Token[], setting: Setting, amending: Amending): boolean {
  const { catalog, drafts, unclear, isReply, setsTerms } = amending;
  const tokens = setsTerms ? takeNote(sentence, amending) : sentence;
  let isUsed = tokens !== sentence;
  // Clauses of goods are read together, since "2 each of A, B and C" is three of them.
  let goods: Token[] = [];
  function addGoods(): void {
    const [last, count] = [drafts.at(-1), drafts.length];
    const isAdded =
      goods.length > 0 &&
      readGoods(
        goods,
        isUsed ? "prose" : setting,
        amending,
        isReply && anyHas(goods, "add") ? "asked" : null,
      );
    if (drafts.length !== count || drafts.at(-1) !== last) amending.topic = isReply ? amending.recent : [];
    isUsed ||= isAdded;
    goods = [];
  }

  let previous: Action | null = null;
  for (const { clause, written, sharesVerbOf } of statementsIn(clausesIn(tokens, catalog))) {
    const words = textOf(written.tokens);
    const isCorrection =
      clause.says("correction") ||
      (clause.tokens.length === 1 && /^(?:no|nope)$/.test(clause.tokens[0]?.word ?? ""));
    const isOpen = isReply || amending.isCorrecting || isCorrection;
    const isQuestion = isMark(tokens.at(-1), "?") && anyHas(tokens, "or") && clause.amounts.length === 0;
    const takesOver: Action | null = sharesVerbOf === "previous" ? previous : null;
    if ((!isOpen && !mayBeChange(clause)) || takesOver === "goods" || (isQuestion && isReply)) {
      goods.push(...(isQuestion && isReply ? [] : [...written.joint, ...written.tokens]));
      previous = "goods";
      continue;
    }

    // A verb may be about the goods just before it, in the same sentence.
    if (
      clause.says("drop", "set", "swap", "double", "triple", "halve", "is") ||
      isCorrection ||
      (isOpen && !isReply)
    )
      addGoods();
    if (isCorrection && drafts.length > 0) amending.isCorrecting = true;
    if (
      isCorrection &&
      !isReply &&
      drafts.length > 0 &&
      !/^(?:sorry|wait|update|hm+|ugh)$/.test(
        clause.tokens.find((token) => has(token, "correction"))?.word ?? "",
      )
    )
      unclear.push({ words: textOf(tokens), why: UNSAID, lines: [], hasFigure: true });

    const targets = targetsOf(clause, drafts, catalog);
    if (sharesVerbOf && !targets.variation)
      targets.variation = targetsOf(
        clause.verbOf ?? clause,
        drafts.concat(amending.dropped),
        catalog,
      ).variation;
    const isAdding: boolean =
      (previous === "more" ||
        (previous === "goods" && anyHas(goods, "add")) ||
        anyHas(written.joint, "add")) &&
      clause.tokens[0]?.kind === "number";
    const isFreightFigure: boolean =
      previous === "freight" &&
      clause.names.length === 0 &&
      (clause.money !== null || clause.amounts.length > 0);
    const action: Action =
      drafts.length === 0 && !setsTerms
        ? "goods"
        : (takesOver ?? (isFreightFigure ? "freight" : actionOf(clause, targets, { isOpen, isAdding })));
    const isNewAtPrice =
      action === "price" && clause.amounts.length > 0 && (targets.lines.length === 0 || targets.isSplit);
    previous = action;
    if (process.env.DBG)
      console.log(
        "      *",
        action,
        JSON.stringify(words),
        "lines",
        targets.lines.length,
        "var",
        JSON.stringify(targets.variation),
        "str",
        targets.strangers.map((s) => s.words).join("|"),
        "amt",
        clause.amounts.map((a) => a.text).join("|"),
      );

    if (
      action === "goods" ||
      isNewAtPrice ||
      (TERMS.includes(action) && !setsTerms && !isReply) ||
      (action === "keep" && targets.lines.length === 0)
    ) {
      const isOnlySpokenOf =
        targets.lines.length > 0 &&
        !targets.isSplit &&
        clause.amounts.length === 0 &&
        !clause.says("same", "add") &&
        !anyHas(written.joint, "or");
      if (!isOnlySpokenOf) goods.push(...written.joint, ...written.tokens);
      else amending.topic = targets.lines;
      if (isOnlySpokenOf && isOpen && !clause.says("for"))
        unclear.push({ words, why: UNSAID, lines: targets.lines, hasFigure: false });
      if (!isNewAtPrice || !setsTerms) continue;
      addGoods();
      for (const draft of amending.recent) setPrice(draft, clause);
      continue;
    }

    addGoods();
    if (action === "keep" || (TERMS.includes(action) && !setsTerms)) {
      amending.topic = targets.lines;
      for (const draft of clause.says("have") ? [] : targets.lines) amending.spared.add(draft);
      if (
        clause.says("have") &&
        isReply &&
        !targets.lines.some((draft) => amending.changed.has(draft)) &&
        targets.lines.length > 0 &&
        clause.amounts.length === 0
      )
        unclear.push({ words, why: UNSAID, lines: targets.lines, hasFigure: false });
      continue;
    }
    isUsed = true;
    if (
      action === "set" &&
      targets.lines.length === 0 &&
      amending.spokenOf &&
      amending.topic.length === 0 &&
      !targets.variation
    )
      readGoods(
        clause.tokens.filter(({ kind }) => kind !== "cue"),
        "prose",
        amending,
        "asked",
      );
    else change(action, clause, targets, words, amending);
  }
  addGoods();
  return isUsed;
}
