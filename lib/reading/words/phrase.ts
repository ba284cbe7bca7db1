import { MAX_QUANTITY } from "@/lib/contracts/values";
import { isPack, MEASURES } from "@/lib/domain/units";
import type { Fit } from "@/lib/matching/catalog-index";
import { type Count, countsIn, STRENGTH } from "./counts";
import { countUnit, has, isContent, isMark, isOneOf, isSizeUnit, textOf, type Token } from "./tokens";

/** `values` has one number if the quantity is clear. */
export type Amount = { values: number[]; unit: string | null; text: string; strength: number };

/** The words for one item, taken apart. */
export type Phrase = { amount: Amount | null; description: string; partNumbers: string[]; fit: Fit };

/** How well words describe an item, under the heading that they stand under. */
export type FitOf = (words: string, unit?: string | null) => Fit;

export const quantityIn = (amount?: Amount | null) =>
  amount?.values.length === 1 ? (amount.values[0] ?? null) : null;

/** "@ $4.50 ea" and "at 4.50 each". */
function withoutPrices(tokens: Token[]): Token[] {
  const isPrice = (at: number) =>
    tokens[at]?.kind === "money" ||
    (has(tokens[at - 1], "price") &&
      tokens[at]?.kind === "number" &&
      (/[.,]\d\d$/.test(tokens[at].text) || tokens[at - 1]?.word === "@") &&
      at > 2);
  return tokens.filter((token, at) => {
    const isBasis =
      (countUnit(token) || isMark(token, "/") || has(token, "per")) &&
      (isPrice(at - 1) || (isPrice(at - 2) && !isContent(tokens[at - 1])));
    return !isPrice(at) && !isBasis && !(has(token, "price") && isPrice(at + 1));
  });
}

/** The "five hundred" of "five hundred amp". */
const inFigures = (token: Token) =>
  token.kind === "number" && token.word.includes("_") ? { ...token, text: String(token.value) } : token;

/** Drops the marks that belonged to words that are taken out: the dot of "pcs.", a second comma, empty brackets. */
function withoutStrayMarks(kept: Token[], written: Token[]): Token[] {
  const words: Token[] = [];
  for (const token of kept) {
    const followsCut = token.kind === "mark" && written[written.indexOf(token) - 1] !== words.at(-1);
    if (followsCut && isMark(token, ")]}")) {
      while (isMark(words.at(-1), ",;:-–—")) words.pop();
      if (isMark(words.at(-1), "([{")) words.pop();
      else words.push(token);
    } else {
      const isSecond = isMark(token, ",;:-–—") && isMark(words.at(-1), "([{,;:-–—");
      if (!followsCut || !(isSecond || isMark(token, "."))) words.push(token);
    }
  }
  return words;
}

function describe(tokens: Token[], count?: Count) {
  const { from: start = 0, to: end = 0, unit } = count ?? {};
  const isCounted = (at: number) => at >= start && at < end;
  const [content, afterContent] = [tokens[end + 1], tokens[end + 2]];
  const isPackOf = (multiple: number) =>
    unit &&
    isPack(unit) &&
    has(tokens[end], "of") &&
    content?.kind === "number" &&
    content.value % multiple === 0;
  const isSize = countUnit(afterContent) || isSizeUnit(afterContent) || isOneOf(afterContent, "x ×");
  // The pack in "2 boxes of 100" stays, where it shows what the 100 is.
  const keepsPack = isPackOf(5) && !isSize && tokens.length > end + 2 - start;
  const wordBefore = (at: number) =>
    tokens.slice(Math.max(0, at - 3), at).findLast(({ kind }) => kind !== "mark");
  const isLabelled = (at: number) => /\d/.test(tokens[at]?.word ?? "") && has(wordBefore(at), "label");
  const kept = tokens.filter((token, at) => {
    if (isCounted(at)) return keepsPack && at === end - 1;
    if (at === count?.to && /^[x×]$/.test(token.word)) return false;
    return token.kind === "cue"
      ? has(token, "of", "in", "for", "with", "and", "or") && !has(token, "same")
      : token.kind !== "noise";
  });
  const labelled = tokens.filter((_, at) => isLabelled(at) && !isCounted(at));
  const unlabelled = kept.filter((token) => !labelled.includes(token));
  const hasName = unlabelled.some(({ kind, word }) => kind === "name" && /\p{L}{3}/u.test(word));
  const words = withoutStrayMarks(hasName ? unlabelled : kept, tokens);
  const [size, more] = words.filter(isContent);
  const isPackSize = isPackOf(25) && size === content && !more;
  const from = isPackSize ? -1 : words.findIndex((token) => isContent(token) || token.kind === "percent");
  const to = words.findLastIndex(
    (token, at) =>
      isContent(token) ||
      (has(token, "in") && /\d$/.test(words[at - 1]?.word ?? "")) ||
      (isMark(token, ")") && words.slice(from, at).some((open) => isMark(open, "("))),
  );
  return {
    description: from === -1 ? "" : textOf(words.slice(from, to + 1).map(inFigures)).replaceAll("( ", "("),
    partNumbers: hasName ? labelled.map(({ text }) => text) : [],
  };
}

/**
 * Finds the quantity among the numbers of a mention. Its form comes first, and the catalog settles the rest: a number
 * that the item has is part of its name. Where two could each be the quantity, neither is taken.
 */
export function readPhrase(written: Token[], fitOf: FitOf): Phrase {
  const tokens = withoutPrices(written);
  const fitWithout = (count?: Count) => fitOf(describe(tokens, count).description, count?.unit);
  const wordsOf = (count: Count) => textOf(tokens.slice(count.from, count.to));
  const whole = () => fitWithout();

  function holds(count: Count): boolean {
    const [first, next, value] = [tokens[count.from], tokens[count.to], Number(count.values[0])];
    if (count.from > 0 && count.values.length > 1 && count.strength <= STRENGTH.bare) return false;
    if (count.strength > STRENGTH.bare || count.values.length !== 1 || first?.kind === "cue") return true;
    const rest = fitWithout(count);
    const isInName =
      whole().item !== null && whole().lackingNumbers <= rest.lackingNumbers && whole().held > rest.held;
    if (count.strength === STRENGTH.possible) {
      const isRound = count.unit !== null || count.from === 0 || value < 50 || value % 5 === 0;
      if (isInName || !isRound) return false;
      // A nut or a washer has no length.
      const followsThread = /^m\d\d?$/.test(tokens[count.from - 1]?.word ?? "") && first?.kind === "number";
      if (followsThread && (rest.lackingNumbers === 0 || /nut|washer/i.test(textOf(tokens)))) return true;
      const followsName = count.from > 0 && rest.sharesNoun && !/^[x×]/.test(wordsOf(count));
      return (
        rest.lackingNumbers === 0 && (rest.isAccepted || followsName || (count.from === 0 && !rest.hasWord))
      );
    }
    if (count.strength === STRENGTH.measure) {
      // "25 ft line set" is one size of line set, and "3000 ft wire" so much of it.
      const isPlainlyCount = count.from === 0 && (value === 1 || (rest.isAccepted && value >= 100));
      return !isInName || MEASURES.has(rest.item?.unit ?? "") || isPlainlyCount;
    }
    const mayBeThousands = /^\d{3}$/.test(next?.text ?? "") && countUnit(tokens[count.to + 1]) === "ft";
    if (mayBeThousands) return rest.lackingNumbers === 0;
    // "1 1/2 in valve" is a size if the catalog has it, and "316 stainless" and "608 bearings" are names.
    const isWholePart =
      count.from === 0 && /^\d\d?\/\d\d?(?![\d-])/.test(next?.word ?? "") && next?.gap === 1 && value <= 6;
    if (isWholePart) return whole().item === null || whole().lackingNumbers > 0;
    return !(isInName && value > 100 && (value % 50 !== 0 || (whole().hasPartNumber && !rest.hasPartNumber)));
  }

  /** A second number is no rival if the item has it, or if it says what a pack holds. */
  function isRival(best: Count, other: Count): boolean {
    if (other.strength < STRENGTH.bare || other.values.join() === best.values.join()) return false;
    if (has(tokens[other.from], "a") || (other.values.length === 0 && best.values.length > 0)) return false;
    const { lackingNumbers, item } = fitWithout(best);
    const mayBeSize =
      other.strength < STRENGTH.marked || (other.from > best.from && MEASURES.has(other.unit ?? ""));
    if (mayBeSize && item && lackingNumbers === 0) return false;
    const isContents =
      other.unit === "each" &&
      (isMark(tokens[other.from - 1], "(") || (best.unit !== null && isPack(best.unit)));
    if (isContents) return false;
    if (other.strength >= Math.min(best.strength, STRENGTH.marked)) return true;
    const isRound = other.values.some((value) => value < 100 || (value < 1000 && value % 5 === 0));
    return isRound && other.from === 0 && best.strength < STRENGTH.labelled;
  }

  /** In "2 skids of bearings" a word that we do not know, and that the item lacks, is what they count in. */
  function withOwnUnit(count: Count): Count {
    const word = tokens[count.to];
    const mayBeUnit = word?.kind === "name" && has(tokens[count.to + 1], "of") && /^\p{L}+$/u.test(word.word);
    if (count.unit !== null || !mayBeUnit || (count.values[0] !== 1 && !word.word.endsWith("s")))
      return count;
    const counted = { ...count, to: count.to + 1, unit: word.word.replace(/(?<!s)s$/, "") };
    const { item, held } = fitWithout(counted);
    return item && held >= fitWithout(count).held ? counted : count;
  }

  /** In "2 x CRATE" the pack is the item, if the catalog has one of that code. */
  function withoutItemAsUnit(count: Count): Count {
    if (count.unit === null || describe(tokens, count).description) return count;
    const counted = { ...count, to: count.to - 1, unit: null };
    const sku = fitWithout(counted).item?.sku;
    return sku && sku.toLowerCase() === tokens[counted.to]?.word ? counted : count;
  }

  const counts = countsIn(tokens).map(withOwnUnit).map(withoutItemAsUnit);
  const isPlain = counts.some(({ strength }) => strength >= STRENGTH.marked);
  const cost = (count: Count) =>
    counts.length > 1 && count.strength < STRENGTH.marked ? fitWithout(count).lackingNumbers : 0;
  const isSetApart = ({ from }: Count) => from > 0 && isMark(tokens[from - 1], "-–—:=.…");
  const [best, ...others] = counts
    .filter((count) => (!isPlain || count.strength >= STRENGTH.bare) && holds(count))
    .toSorted(
      (a, b) => b.strength - a.strength || cost(a) - cost(b) || Number(isSetApart(b)) - Number(isSetApart(a)),
    );
  if (!best) return { amount: null, ...describe(tokens), fit: whole() };

  const rivals = others.filter((other) => isRival(best, other));
  const { description, partNumbers } = describe(tokens, best);
  // "2 x 50 ft of hose" and "2 x 100 pcs" give two quantities in one.
  const inner = countsIn(tokens.slice(best.to)).find(
    ({ from, strength, unit }) =>
      from === 0 && unit !== null && strength === STRENGTH.marked && best.unit === null,
  );
  const values = [best, ...rivals].toSorted((a, b) => a.from - b.from).flatMap((count) => count.values);
  const isValid = !inner && values.every((value) => value > 0 && value <= MAX_QUANTITY);
  const text = [best, ...rivals].map(wordsOf).join(" or ");
  const unit = best.unit ?? (has(tokens[best.to], "each") ? "each" : null);
  const amount = { values: isValid ? values : [], unit, text, strength: best.strength };
  return { amount, description, partNumbers, fit: fitOf(description, unit) };
}
