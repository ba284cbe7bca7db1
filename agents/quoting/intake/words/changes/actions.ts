import { anyHas, has } from "../tokens";
import { type Clause, hasFigure, opensWithExcept } from "./clauses";
import type { Targets } from "./targets";

/** `goods` is for the reader of goods, `keep` changes nothing, and `other` is work that an instruction cannot do. */
export type Action =
  | "goods"
  | "keep"
  | "other"
  | "freight"
  | "discount"
  | "price"
  | "times"
  | "set"
  | "more"
  | "fewer"
  | "drop"
  | "swap";

/** `isOpen` in a reply, in an instruction and after "actually". Otherwise only a verb makes a clause a change. */
type Mood = { isOpen: boolean; isCorrecting: boolean; isAdding: boolean };

function termsAction(clause: Clause, { lines }: Targets): Action | null {
  const { says, money, percent, tokens } = clause;
  const verb = tokens.find(({ word }) => !/^(?:please|pls|can|could|you|also|do|a)$/.test(word));
  if (says("other") && (has(verb, "other") || hasFigure(clause) || lines.length > 0)) return "other";
  const isFree = says("free", "drop") || tokens[0]?.word === "no";
  if (says("freight") && lines.length === 0 && (hasFigure(clause) || isFree))
    return percent === null ? "freight" : "other";
  return percent !== null ? "discount" : money ? "price" : null;
}

/** "Leave the valves", "don't double them", "we had 3 at the shop". */
function changesNothing({ says, amounts, tokens }: Clause, { variation }: Targets): boolean {
  const isNegated = tokens.some(
    (token, at) =>
      /^(?:dont|never|wont|not)$/.test(token.word) &&
      has(tokens[at + 1], "drop", "set", "swap", "add", "double", "discount"),
  );
  if (isNegated) return true;
  if (says("drop", "swap", "add", "ask") || (says("set", "to") && (amounts.length > 0 || variation !== "")))
    return false;
  if (says("have") || (says("keep") && says("line") && !says("is", "to"))) return true;
  return (
    amounts.length === 0 &&
    (says("keep") || (says("same") && !variation)) &&
    !(variation && tokens[0]?.word === "keep")
  );
}

function quantityAction(
  { says, tokens, names, amounts }: Clause,
  targets: Targets,
  { isOpen, isAdding }: Mood,
): Action {
  const { lines, variation, strangers } = targets;
  const isOfLine =
    lines.length > 0 &&
    !targets.isSplit &&
    !(variation && names[0]?.words === variation && !says("set", "swap", "to", "is"));
  const namesOthers = !isOfLine && (variation !== "" || strangers.length > 0);
  const isResult =
    says("to", "is", "not", "swap") || (says("set") && !says("ask") && tokens[0]?.word !== "only");
  if (says("fewer") || (says("down", "drop") && !says("to", "set"))) return "fewer";
  if (says("more") || (says("up") && !says("to", "ask", "talk"))) return namesOthers ? "goods" : "more";
  if ((says("add") || isAdding) && !says("set", "swap", "not"))
    return isOfLine && !variation && (isOpen || says("to")) ? "more" : "goods";
  if (isOfLine)
    return isOpen ||
      isResult ||
      names.some(({ lead }) => anyHas(lead, "the") && lead.some(({ word }) => word === "on"))
      ? "set"
      : "goods";
  const isOfUnknownLine =
    isOpen &&
    !targets.isGoods &&
    !says("ask") &&
    lines.length === 0 &&
    names.some(({ tokens: own }) => anyHas(own, "the"));
  if (isOfUnknownLine) return "set";
  if (
    namesOthers &&
    !(
      isResult &&
      (targets.isSplit ||
        variation === "" ||
        says("it") ||
        !names[0]?.tokens.some(({ kind }) => kind === "number"))
    )
  )
    return "goods";
  const countsTalk =
    has(tokens[tokens.findIndex(({ kind }) => kind === "number") + 1], "talk") && !says("set");
  return ((isResult && (says("set", "it", "up", "down") || strangers.length > 0)) ||
    (isOpen && !says("for", "in"))) &&
    !countsTalk &&
    amounts.length > 0
    ? "set"
    : "goods";
}

export function actionOf(clause: Clause, targets: Targets, mood: Mood): Action {
  const { says, amounts, tokens } = clause;
  const { lines, variation, strangers, basis } = targets;
  const terms = termsAction(clause, targets);
  if (terms) return terms;
  const isTimes =
    amounts.some(({ text }) => /^(?:[x×] ?\d+|\d+ ?[x×])$/i.test(text)) &&
    (says("all") || tokens.some(({ word }) => word === "multiply"));
  if (isTimes || (says("double", "triple", "halve") && amounts.length === 0 && !says("same") && !variation))
    return "times";
  if (basis) return lines.length > 0 && !targets.isSplit ? "set" : "goods";
  if (changesNothing(clause, targets)) return "keep";
  // "Quote the list below, minus the helmets."
  if (opensWithExcept(clause) && lines.length > 0 && amounts.length === 0) return "drop";
  if (amounts.length > 0) return quantityAction(clause, targets, mood);

  const isOfLines = lines.length > 0 || says("it", "all", "rest") || clause.lineNumbers.length > 0;
  const isRefusal = tokens[0]?.word === "no" && tokens[1]?.kind !== "cue" && clause.names.length > 0;
  if ((says("drop") || isRefusal) && !(variation && says("to", "swap"))) {
    const namesGoods =
      variation !== "" ||
      strangers.some(({ lead }) => has(lead.at(-1), "the") && anyHas(lead.slice(-3), "drop"));
    return isOfLines ||
      (namesGoods && !says("for", "talk")) ||
      (mood.isOpen &&
        isRefusal &&
        tokens.length < 5 &&
        strangers.length > 0 &&
        !/substit|subs|rush|hurry|problem|worr/.test(strangers[0]?.words ?? ""))
      ? "drop"
      : "keep";
  }
  const isDitto = says("same") && !(targets.isSplit && mood.isOpen && !says("add"));
  if (isDitto || (says("add") && !says("set", "swap", "to"))) return "goods";
  const isOrdered = says("swap", "set", "not") || (says("up", "down") && says("to"));
  const isImplied =
    lines.length > 0
      ? mood.isOpen || says("is", "to")
      : mood.isOpen &&
        !targets.isGoods &&
        (isOfLines ||
          says("to", "is") ||
          !says("ask", "talk") ||
          (mood.isCorrecting && !says("ask") && /\d/.test(variation)));
  if (variation && (isOrdered || isImplied)) return "swap";
  if (mood.isOpen && has(tokens[0], "swap") && clause.names.length > 0) return "set";
  return lines.length > 0 &&
    (says("swap", "up", "down", "more", "fewer") || (says("set") && (says("to") || has(tokens[0], "set")))) &&
    !says("talk")
    ? "set"
    : "goods";
}
