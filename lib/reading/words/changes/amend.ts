import { givesShipTo } from "../../mail/find-ship-to";
import { readGoods } from "../goods";
import type { Amending } from "../scope";
import { anyHas, has, isMark, isOneOf, textOf, type Token } from "../tokens";
import type { Setting } from "../wanted";
import { type Action, actionOf, isTerms, mayBeChange, VERBS } from "./actions";
import { setPrice } from "./apply";
import { change, hintAt, STRAY_FIGURE } from "./change";
import { clausesIn } from "./clauses";
import { type Clause, hasFigure } from "./read-clause";
import { type Statement, statementOf } from "./targets";

const LATEST_LINES = 30;

/** What the clauses of a sentence have left for those after them. */
type Sentence = {
  tokens: Token[];
  setting: Setting;
  /** Clauses of goods wait to be read together, since "2 each of A, B and C" is three of them. */
  goods: Token[];
  previous: Action | null;
  /** A size that no line was named for: the 1-1/8 of "the shaft is 1-1/8, so change the bushings". */
  reason: string;
  isUsed: boolean;
};

/** "A note that we close at noon" gives "We close at noon". The words before it are returned. */
function takeNote(tokens: Token[], { notes }: Amending): Token[] {
  const at = tokens.findIndex((token, index) => has(token, "note") && tokens[index - 1]?.word !== "please");
  const text = textOf(tokens.slice(at + 1))
    .replace(/^(?:(?:on|to|in|for) (?:there|it|them|the \w+) ?)?(?:that |saying (?:that )?|[:,-] ?)?/i, "")
    .replace(/^["“](.*)["”]$/, "$1");
  if (at === -1 || !text) return tokens;
  notes.push(text.charAt(0).toUpperCase() + text.slice(1));
  const joint = tokens.slice(0, at).findLastIndex((token) => isMark(token, ",;") || has(token, "and"));
  return tokens.slice(0, joint + 1);
}

function addGoods(sentence: Sentence, amending: Amending): void {
  const [{ goods, setting, isUsed }, { drafts, isReply }] = [sentence, amending];
  if (goods.length === 0) return;
  const [last, count] = [drafts.at(-1), drafts.length];
  const stance = isReply && anyHas(goods, "add") ? "asked" : null;
  if (readGoods(goods.splice(0), isUsed ? "prose" : setting, amending, stance)) sentence.isUsed = true;
  if (drafts.length !== count || drafts.at(-1) !== last) amending.topic = isReply ? amending.recent : [];
}

/** Notes a word such as "actually". In a request, one that no change follows is a question. */
function noteCorrection({ tokens }: Clause, sentence: Sentence, amending: Amending): void {
  const cue = tokens.find(
    (token) => has(token, "correction") || (tokens.length === 1 && isOneOf(token, "no nope")),
  );
  if (!cue || amending.drafts.length === 0) return;
  amending.isCorrecting = true;
  if (
    !amending.isReply &&
    !isOneOf(cue, "sorry wait update hm hmm ugh") &&
    !givesShipTo(textOf(sentence.tokens))
  )
    amending.unclear.push(hintAt([], sentence.tokens, true));
}

/** "Tees 6204", where the figure is neither a count nor part of the name. */
function endsInStrayFigure({ written, names, lineNumbers }: Statement): boolean {
  const last = written.at(-1);
  return (
    last?.kind === "number" &&
    ![...lineNumbers, ...names.map(({ words }) => words)].join().includes(last.text)
  );
}

/** Words that name lines and change nothing make those lines the topic. */
function speakOf(action: Action, clause: Statement, amending: Amending): void {
  const [{ says, amounts, lines, written }, { isReply, isCorrecting, changed, spared }] = [clause, amending];
  amending.topic = lines;
  if (action === "goods" && isReply && endsInStrayFigure(clause))
    amending.unclear.push({ words: textOf(written), why: STRAY_FIGURE, lines, hasFigure: true });
  if (action === "keep" && !says("have")) for (const draft of lines) spared.add(draft);
  // "We found some valves" may mean that they want fewer.
  const hints = action === "goods" ? (isReply || isCorrecting) && !says("for") : isReply && says("have");
  if (hints && amounts.length === 0 && !lines.some((draft) => changed.has(draft)))
    amending.unclear.push(hintAt(lines, written, false));
}

/** What a clause does, given who wrote it and what the clause before it did. */
function actionIn({ previous, goods }: Sentence, clause: Statement, amending: Amending): Action {
  const { isReply, isCorrecting, setsTerms } = amending;
  if (amending.drafts.length === 0 && !setsTerms) return "goods";
  if (previous && clause.sharesPreviousVerb) return previous;
  if (previous === "freight" && clause.names.length === 0 && hasFigure(clause)) return "freight";
  const goesOnAdding = previous === "more" || anyHas([...goods, ...clause.joint], "add");
  const isAdding = goesOnAdding && (clause.tokens[0]?.kind === "number" || clause.says("ask"));
  const action = actionOf(clause, { isOpen: isReply || isCorrecting, isCorrecting, isAdding });
  const isOfLines = isReply || (clause.lines.length > 0 && clause.amounts.length === 0);
  if (isTerms(action) && !setsTerms) return isOfLines ? "keep" : "goods";
  // A request may turn down what it never asked for.
  const namesOther = clause.variation !== "" || clause.names[0]?.lead.at(-1)?.word === "your";
  return action === "drop" && !isReply && clause.lines.length === 0 && namesOther ? "keep" : action;
}

/** Whether a clause that changes nothing is for the reader of goods, or only speaks of some lines. */
function isForGoods(action: Action, clause: Statement, followsGoods: boolean): boolean {
  const { says, amounts, joint, lines, isSplit } = clause;
  if (action !== "goods") return action === "keep" && lines.length === 0;
  const addsSomething = isSplit || amounts.length > 0 || says("same", "add") || anyHas(joint, "or");
  return lines.length === 0 || addsSomething || followsGoods;
}

function carryOut(action: Action, clause: Statement, sentence: Sentence, amending: Amending): void {
  const { lines, variation, isSplit } = clause;
  const isNewAtPrice = action === "price" && clause.amounts.length > 0 && (lines.length === 0 || isSplit);
  if (isNewAtPrice || isForGoods(action, clause, sentence.goods.length > 0 && !amending.isReply)) {
    sentence.goods.push(...clause.joint, ...clause.written);
    if (!isNewAtPrice) return;
    addGoods(sentence, amending);
    for (const draft of amending.recent) setPrice(draft, clause);
    return;
  }

  addGoods(sentence, amending);
  if (action === "goods" || action === "keep") return speakOf(action, clause, amending);
  sentence.isUsed = true;
  // "We are out of primer. Make it two quarts."
  const isForSpokenOf =
    action === "set" && amending.spokenOf && !variation && lines.length + amending.topic.length === 0;
  const goods = clause.tokens.filter(({ kind }) => kind !== "cue");
  if (isForSpokenOf) readGoods(goods, "prose", amending, "asked");
  else change(action, clause, amending);
}

function takeClause(clause: Clause, sentence: Sentence, amending: Amending): void {
  const [{ says, tokens, names }, { drafts, dropped, catalog, isReply, isCorrecting }] = [clause, amending];
  const opening = tokens[0]?.word;
  const isDefinite = names.some(({ lead }) => has(lead.at(-1), "the"));
  const onlyAsks =
    says("ask") && !says(...VERBS, "correction", "more", "fewer", "not", "to") && clause.amounts.length > 0;
  const isPlainGoods = !isReply && !isCorrecting && (onlyAsks || (!isDefinite && !mayBeChange(tokens)));
  if (isPlainGoods || (clause.sharesPreviousVerb && sentence.previous === "goods")) {
    sentence.goods.push(...clause.joint, ...clause.written);
    sentence.previous = "goods";
    return;
  }

  // A verb may be about the goods just before it, in the same sentence.
  const looksBack = says(...VERBS, "correction", "is") || opening === "no" || (isCorrecting && !isReply);
  if (looksBack && !says("same") && opening !== "only") addGoods(sentence, amending);
  noteCorrection(clause, sentence, amending);
  // Without a verb a clause reaches only the latest lines, so that reading stays linear in the text.
  const reaches = isReply || says(...VERBS, "correction", "more", "fewer");
  const statement = statementOf(clause, reaches ? drafts : drafts.slice(-LATEST_LINES), catalog);
  if (clause.verbOf)
    statement.variation ||= statementOf(clause.verbOf, drafts.concat(dropped), catalog).variation;
  const { lines, variation } = statement;
  for (const draft of lines) amending.mentioned.add(draft);
  const action = actionIn(sentence, statement, amending);
  const ask = (why: string) =>
    amending.unclear.push({ words: textOf(sentence.tokens), why, lines: [], hasFigure: true });

  if (lines.length === 0) {
    // "They only have room for half, so halve every line" halves once.
    if (action === "times" && sentence.previous === "times") return;
    // In "we still have couplings, so skip those", they are not the last line.
    if (action === "drop" && names.length + amending.topic.length === 0 && anyHas(sentence.tokens, "have")) {
      if (isReply || amending.isCorrecting) ask("No line fits it.");
      return;
    }
    if (action === "goods" && isReply && says("rest") && !says("same"))
      ask("It does not say what becomes of the rest.");
    if (!hasFigure(clause) && !says("not")) sentence.reason = variation || sentence.reason;
  } else if (action === "set" && !variation && !hasFigure(clause) && sentence.reason) {
    statement.variation = sentence.reason;
    sentence.goods = [];
  }
  sentence.previous = action;
  carryOut(action, statement, sentence, amending);
}

/** Reads a sentence that may change the lines before it, add to them, or both. False if it has nothing to do with any. */
export function amend(written: Token[], setting: Setting, amending: Amending): boolean {
  const tokens = amending.setsTerms ? takeNote(written, amending) : written;
  const sentence: Sentence = {
    tokens,
    setting,
    goods: [],
    previous: null,
    reason: "",
    isUsed: tokens !== written,
  };
  // "Two bolt or four bolt?" is the seller's question.
  const asksWhich = amending.isReply && isMark(tokens.at(-1), "?") && anyHas(tokens, "or");
  for (const clause of clausesIn(tokens, amending.catalog))
    if (!asksWhich || (clause.amounts.length > 0 && clause.names.length === 0))
      takeClause(clause, sentence, amending);
  addGoods(sentence, amending);
  for (const open of amending.unclear.slice(-3)) if (open.lapses === "sentence") delete open.lapses;
  return sentence.isUsed;
}
