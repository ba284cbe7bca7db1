import { addContext, type Draft } from "../drafts";
import { quantityIn } from "../phrase";
import type { Amending } from "../scope";
import { has, isOneOf, textOf, type Token } from "../tokens";
import { type Action, dropsSomethingElse, isTerms, VERBS } from "./actions";
import { applyTo, NotUnderstood, priceFrom } from "./apply";
import { chooseLines } from "./choose-lines";
import type { Statement } from "./targets";

const UNSAID = "It does not say what to change.";
export const STRAY_FIGURE = "It has a figure that was not understood.";

/** Words that only hint at a change. They are asked about unless a change follows. */
export const hintAt = (lines: Draft[], tokens: Token[], hasFigure: boolean) =>
  ({ words: textOf(tokens), why: UNSAID, lines, hasFigure, lapses: "message" }) as const;

/** Throws where a change would be a guess, whichever line it is for. */
function requirePlain(action: Action, clause: Statement, words: string): void {
  const { says, amounts } = clause;
  if (action === "other")
    throw new NotUnderstood("That is not a change to this quote’s lines, prices or freight.");
  if (says("if") && !/\bif (?:you )?(?:can|could|possible)/i.test(words))
    throw new NotUnderstood("It depends on something.");
  if (/\bthe (?:other|one)\b|\bof the (?:two|three)\b/i.test(words) && !says("rest"))
    throw new NotUnderstood("It does not say which.");
  if (amounts.length > 1) throw new NotUnderstood("It gives several quantities.");

  if (action === "drop" && dropsSomethingElse(clause))
    throw new NotUnderstood("It does not say to drop the line itself.");

  const hasStrayNumber = clause.unknownNames.some(
    (name) => /(?<!\S)\d/.test(name.words) || name.tokens.filter(({ kind }) => kind === "number").length > 1,
  );
  if (hasStrayNumber || (action === "discount" && amounts.length > 0)) throw new NotUnderstood(STRAY_FIGURE);
}

const COURTESIES =
  "please pls can could you u we i lets well ill will do dont should thanks on out up down now after_all no";

/** Where nothing says that a correction is coming, "pull the bearings today" may well be about something else. */
function requireBare({ tokens, unknownNames }: Statement): void {
  const isTalk = (token: Token) =>
    token.cues.length === 1 && has(token, "talk") && !isOneOf(token, COURTESIES);
  if (unknownNames.length > 0 || tokens.some(isTalk))
    throw new NotUnderstood("It may or may not be a change.");
}

/** "The drywall is 5/8" and "the 18s are for castings" say why, and leave it to other words to say what. */
function isReason(
  { says, amounts, lines, variation, unknownNames }: Statement,
  { catalog }: Amending,
): boolean {
  if (amounts.length > 0 || !says("is", "talk") || says(...VERBS, "add")) return false;
  const { hasWord, isAccepted } = catalog.fit(variation);
  return lines.length > 0
    ? hasWord && !isAccepted && !/\d/.test(variation)
    : hasWord || !variation || unknownNames.length > 0;
}

/** What only hinted at a change is settled once the message has dealt with its lines. */
function forgetHints(amending: Amending): void {
  const { changed, spared } = amending;
  amending.unclear = amending.unclear.filter(
    ({ lapses, lines }) =>
      !lapses || (lines.length > 0 && !lines.some((draft) => changed.has(draft) || spared.has(draft))),
  );
}

/** Makes one clause's change, or notes why it could not. */
export function change(action: Action, clause: Statement, amending: Amending): void {
  const { drafts, changed, mentioned, catalog } = amending;
  const words = textOf(clause.written);
  let { lines } = clause;
  try {
    requirePlain(action, clause, words);
    if (!amending.isReply && !amending.isCorrecting) requireBare(clause);
    if (action === "freight") {
      amending.freight = priceFrom(clause.money?.amount ?? quantityIn(clause.amounts[0]) ?? 0);
      return;
    }
    lines = chooseLines(action, clause, amending);
    if (clause.says("rest")) for (const draft of mentioned) amending.spared.add(draft);
    for (const draft of lines) {
      if (action === "drop") amending.dropped.push(...drafts.splice(drafts.indexOf(draft), 1));
      else applyTo(draft, action, clause, catalog);
      addContext(draft, words);
      changed.add(draft);
      mentioned.add(draft);
    }
    Object.assign(amending, { topic: lines, isCorrecting: true });
    forgetHints(amending);
  } catch (error) {
    if (!(error instanceof NotUnderstood)) throw error;
    if (lines.length > 0) amending.topic = lines;
    const hasFigure = clause.amounts.length > 0 || action === "times";
    if (isTerms(action) || !isReason(clause, amending)) {
      forgetHints(amending);
      amending.unclear.push({ words, why: error.message, lines, hasFigure });
    } else if (lines.length > 0 || !amending.topic.some((draft) => changed.has(draft))) {
      const lapses = /\d/.test(words) ? "sentence" : "message";
      amending.unclear.push({ ...hintAt(lines, clause.written, hasFigure), lapses });
    }
  }
}
