import { isPartNumber } from "../item-words";
import { STRENGTH } from "./counts";
import type { Mention } from "./mentions";
import { anyHas, has, isMark, type Token } from "./tokens";

/** In a `list` a line is an item until shown otherwise. In an `aside`, such as a signature, it has to be a plain one. */
export type Setting = "list" | "prose" | "aside";

/** What the sentence has said so far of the goods that follow. `had` is a past order, or what they already have. */
export type Stance = "asked" | "listed" | "had" | "alternate" | null;

export function stanceAfter(before: Stance, lead: Token[]): Stance {
  return lead.reduce<Stance>((stance, token, at) => {
    if (has(token, "alternate", "or")) return "alternate";
    if (has(token, "have", "drop") && !has(token, "ask") && token.word !== "off") return "had";
    if (token.word === "keep") return "asked";
    const isNegated = /^(?:not|dont|no|didnt|wont)$/.test(lead[at - 1]?.word ?? "");
    if (has(token, "ask") && stance !== "alternate") return isNegated ? "had" : "asked";
    const isOver = has(token, "but") || isMark(token, ';"“') || (stance === "alternate" && has(token, "and"));
    return isOver && stance !== "listed" ? null : stance;
  }, before);
}

/** The last cue before a mention that says something: the "need" of "need about the". */
export const nearestIn = (lead: Token[]) =>
  lead.findLast((token) => !has(token, "the", "about") && !/^(?:of|any|me|us)$/.test(token.word));

export const saysSame = ({ lead, tokens, closing }: Mention) =>
  (tokens.length === 1 && /^\d+$/.test(tokens[0]?.word ?? "") && closing[0]?.word === "too") ||
  anyHas(
    [
      ...lead.slice(lead.findLastIndex((token) => has(token, "and")) + 1).slice(-6),
      ...tokens,
      ...(anyHas(closing, "talk") ? closing.slice(0, 3) : closing),
    ],
    "same",
  );

/** `follows` if the mention before was wanted, and `opens` if none stands before it. */
export type Place = { stance: Stance; setting: Setting; follows: boolean; opens: boolean };

/** Whether the words name goods, and the goods are wanted. */
export function isWanted(mention: Mention, { stance, setting, follows, opens }: Place): boolean {
  const { amount, fit, lead, tokens, closing } = mention;
  const isArticle = has(tokens[0], "a", "vague") && !amount?.unit;
  const isMarked =
    Number(amount?.strength) >= STRENGTH.marked &&
    !isArticle &&
    (amount?.unit !== null || !/^\S+$/.test(amount.text) || /x/i.test(amount.text));
  const hasCode = tokens.some(({ text, kind }) => kind === "name" && isPartNumber(text));
  const isKnown =
    fit.hasPartNumber ||
    (fit.sharesNoun && fit.held >= fit.lacking - 1) ||
    (fit.sharesWord && fit.held > fit.lacking && (fit.held > 1 || !isArticle)) ||
    (fit.held > 1 && fit.lacking === 0 && (fit.hasWord || amount !== null));

  if (stance === "listed") return true;
  if (setting === "aside")
    return isMarked
      ? fit.sharesNoun || fit.hasNoun || (hasCode && fit.hasWord)
      : amount !== null && !isArticle && fit.isAccepted && fit.sharesNoun;
  const isPast =
    stance === "had" ||
    (stance !== "asked" &&
      (anyHas(closing, "have") || closing[0]?.word === "left") &&
      !(setting === "list" && opens && !has(lead[0], "the")));
  if (isPast && !(saysSame(mention) && amount)) return false;

  const nearest = nearestIn(lead);
  const isDefinite = has(lead.at(-1), "the");
  const isAfterAsking =
    nearest?.word === ":" || (/^(?:for|on|in)$/.test(nearest?.word ?? "") && anyHas(lead.slice(-3), "ask"));
  const isAskedFor = has(nearest, "ask") || nearest?.word === "keep" || (stance === "asked" && isAfterAsking);
  const isNext =
    follows &&
    lead.every((token) => token.kind === "mark" || has(token, "and", "about", "the", "or", "with"));
  const isPurpose =
    !isAskedFor &&
    /^(?:for|on|in|at|to|from|into|with|under|per)$/.test(nearest?.word ?? "") &&
    !isNext &&
    !anyHas(lead, "ask", "same", "add");

  if (amount) {
    if (isKnown)
      return (
        !(isPurpose && !isMarked && (follows || isArticle || isDefinite)) &&
        (!isArticle ||
          stance === "asked" ||
          fit.isAccepted ||
          isNext ||
          (opens && !anyHas(lead, "talk")) ||
          (fit.lacking === 0 && fit.held > 2))
      );
    if (isMarked || (hasCode && !isPurpose)) return true;
    if (setting === "list" && opens && lead.every(({ kind }) => kind === "mark"))
      return !isArticle || fit.hasNoun;
    if (
      isPurpose ||
      isDefinite ||
      (nearest?.word === "for" && !fit.hasNoun && !anyHas(lead.slice(-2), "ask"))
    )
      return false;
    return isAskedFor || isNext || (stance === "asked" && !isArticle && (fit.hasNoun || fit.sharesWord));
  }
  // "A sprocket for that size chain" asks for no chain.
  if (saysSame(mention))
    return (fit.lacking === 0 || isKnown) && !(has(lead.at(-2), "for") && fit.sharesNoun);
  if ((anyHas(lead.slice(-3), "more") || has(closing[0], "add")) && fit.sharesNoun) return true;
  if (isPurpose) return false;
  if (isAskedFor)
    return (
      isKnown ||
      fit.sharesNoun ||
      (fit.hasNoun && !isDefinite) ||
      (hasCode && !/^(?:rfq|quotation|quote)$/.test(nearest?.word ?? "x")) ||
      /^(?:out_of|low_on|do_you_\w+)$/.test(nearest?.word ?? "")
    );
  if (isNext || stance === "alternate")
    return (isKnown || fit.sharesNoun) && (fit.lacking === 0 || fit.hasPartNumber || stance === "asked");
  return fit.hasPartNumber || (fit.isAccepted && fit.held > 1 && !isDefinite && !has(closing[0], "is"));
}
