import { TypedPrice } from "@/lib/contracts/values";
import { Decimal, toPrice } from "@/lib/domain/money";
import { addQuantities } from "@/lib/domain/units";
import { baseUnitsIn } from "../../../matching/base-units";
import { STRENGTH } from "../counts";
import type { Cue } from "../cues";
import { addContext, type Draft, setAmount, setItem } from "../drafts";
import { readGoods, type Scope } from "../goods";
import { type Amount, quantityIn } from "../phrase";
import { anyHas, has, isMark, textOf, type Token } from "../tokens";
import { type Clause, clausesIn } from "./clauses";
import { type Targets, targetsOf } from "./targets";

/** Words that may be a change, and were not understood. `lines` are those that they may be about. */
export type Unclear = { words: string; why: string; lines: Draft[]; hasFigure: boolean };

/** What a message's changes are made in. */
export type Amending = Scope & {
  /** In a reply or an instruction any sentence may be a change. In a request it has to say so. */
  isReply: boolean;
  /** Only the seller's side sets a price, a discount or freight. */
  setsTerms: boolean;
  /** What "it" and "those" mean. */
  topic: Draft[];
  changed: Set<Draft>;
  dropped: Draft[];
  freight: string | null;
  notes: string[];
  unclear: Unclear[];
};

type Action =
  | "drop"
  | "set"
  | "more"
  | "fewer"
  | "times"
  | "swap"
  | "price"
  | "discount"
  | "freight"
  | "add"
  | "keep"
  | "other";

/** What a clause does, which the next may take over: "take off the primer and the glue". */
type Intent = { action: Action | null; clause: Clause };

const CHANGE_CUES: Cue[] = [
  "correction",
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
];

/** Where a sentence of a request begins to change what came before it. -1 if it does not. */
export function startOfChange(tokens: Token[]): number {
  const at = tokens.findIndex(
    (token, index) =>
      has(token, ...CHANGE_CUES) &&
      !/^(?:from|was|were|up|down|extra|additional)$/.test(token.word) &&
      !(token.word === "off" && tokens[index - 1]?.kind === "number") &&
      !(token.word === "only" && anyHas(tokens.slice(0, index), "same")) &&
      !(token.word === "not" && tokens[index + 1]?.kind === "cue" && !has(tokens[index + 1], "the")) &&
      !(token.word === "half" && tokens.slice(index, index + 3).some(({ word }) => word.startsWith("doz"))),
  );
  return at === -1
    ? -1
    : tokens.slice(0, at).findLastIndex((token) => isMark(token, ",;:(–—-") || has(token, "but", "and")) + 1;
}

function actionOf(clause: Clause, { lines, variation }: Targets): Action | null {
  const { says, amounts, money, percent, tokens } = clause;
  const [amount] = amounts;
  const isNegated = tokens.some(
    (token, at) =>
      /^(?:dont|never|wont|not)$/.test(token.word) &&
      has(tokens[at + 1], "drop", "set", "swap", "add", "double"),
  );
  if (
    isNegated ||
    (says("have") &&
      !says("drop", "set", "swap", "ask", "add") &&
      !(amount && says("to")) &&
      !money &&
      percent === null)
  )
    return "keep";
  if (
    says("other") &&
    (has(
      tokens.find((token) => !/^(?:please|pls|can|could|you|also)$/.test(token.word)),
      "other",
    ) ||
      percent !== null ||
      money ||
      amount)
  )
    return "other";
  if (
    says("freight") &&
    (money || amount || says("free", "drop") || tokens[0]?.word === "no") &&
    lines.length === 0 &&
    !variation
  )
    return "freight";
  if (percent !== null) return "discount";
  if (money) return "price";
  if (says("double", "triple", "halve") && !amount) return "times";
  if (
    amount &&
    /^(?:[x×] ?\d+|\d+ ?[x×])$/i.test(amount.text) &&
    (says("all") || tokens.some(({ word }) => word === "multiply"))
  )
    return "times";
  if (says("same") && !amount && !variation && !says("drop")) return "keep";
  if (
    says("keep") &&
    !says("set", "to", "swap", "drop", "add", "ask") &&
    (!amount || says("price")) &&
    !(variation && tokens[0]?.word === "keep")
  )
    return "keep";
  if (amount) {
    if (says("fewer") || (says("down", "drop") && !says("to") && !says("set"))) return "fewer";
    if (says("more") || (says("up") && (says("by") || !says("to")) && !says("ask"))) return "more";
    if (says("add") && !says("set", "swap", "old")) return "add";
    return "set";
  }
  if (says("drop") && !(variation && says("to", "swap"))) return "drop";
  if (tokens[0]?.word === "no" && lines.length > 0) return "drop";
  if (variation && says("swap", "set", "to", "old", "ask", "up", "down") && !says("add")) return "swap";
  if (variation && says("add", "ask")) return "add";
  return says("swap", "up", "down", "more", "fewer") && lines.length > 0 ? "set" : null;
}

const UNSAID = "It does not say what to change.";

class NotUnderstood extends Error {}

function baseUnits(draft: Draft, quantity: number, unit: string | null): number {
  const size =
    draft.item &&
    baseUnitsIn(draft.item, { ...draft.line, requestedQuantity: quantity, requestedUnit: unit });
  if (!size)
    throw new NotUnderstood(unit ? `The item is not sold by the ${unit}.` : "The item is still in question.");
  return new Decimal(quantity).times(size).toNumber();
}

function changeQuantity(draft: Draft, action: Action, amount: Amount): void {
  const { requestedQuantity: had, requestedUnit: hadUnit } = draft.line;
  const given = quantityIn(amount);
  if (given === null) throw new NotUnderstood("It gives no single quantity.");
  if (action === "set") {
    // After "2 boxes", "make it 3" counts boxes and "make it 300" does not.
    const packSize = hadUnit && draft.item && baseUnitsIn(draft.item, draft.line);
    if (packSize && packSize.gt(1) && packSize.lte(given)) draft.line.requestedUnit = null;
    if (
      draft.unitPrice &&
      !amount.unit &&
      had &&
      given > 8 * had &&
      Math.abs(given / Number(draft.unitPrice) - 0.9) < 0.3
    )
      throw new NotUnderstood("The figure may be a quantity or a price.");
    return setAmount(draft.line, amount);
  }
  if (had === null) throw new NotUnderstood("The line has no quantity yet.");
  const isSameUnit =
    amount.unit === hadUnit ||
    (amount.unit === null && draft.item && baseUnitsIn(draft.item, draft.line)?.gt(given)) ||
    !draft.item;
  const [from, by] = isSameUnit
    ? [had, given]
    : [
        baseUnits(draft, had, hadUnit),
        baseUnits(draft, given, amount.unit === "each" && action === "fewer" ? null : amount.unit),
      ];
  const quantity = addQuantities([from, action === "fewer" ? -by : by]);
  if (quantity <= 0) throw new NotUnderstood("That would leave none.");
  Object.assign(draft.line, {
    requestedQuantity: quantity,
    requestedUnit: isSameUnit ? hadUnit : (draft.item?.unit ?? null),
  });
}

function swap(draft: Draft, words: string, { catalog }: Amending): void {
  const named = catalog.fit(words);
  const relative = draft.item && !named.hasPartNumber ? catalog.relativeOf(draft.item, words) : null;
  const together = draft.item ? null : catalog.fit(`${draft.line.description} ${words}`);
  const item =
    relative && (relative.isSameKind || named.sharesNoun)
      ? relative.item
      : [named, together].find((fit) => fit?.isAccepted && fit.sharesNoun)?.item;
  if (!item) throw new NotUnderstood(`No single item is this one with “${words}”.`);
  if (draft.item && item.unit !== draft.item.unit && !draft.line.requestedUnit)
    throw new NotUnderstood(`${item.sku} is sold by the ${item.unit}, not the ${draft.item.unit}.`);
  setItem(draft, item);
  Object.assign(draft.line, {
    description: item.name,
    doubt: draft.line.doubt?.about === "quantity" ? draft.line.doubt : null,
  });
}

function setPrice(draft: Draft, { money, says }: Clause): void {
  if (!money) return;
  const per = typeof money.per === "string" ? baseUnits(draft, 1, money.per) : (money.per ?? 1);
  const amount = money.amount.div(per);
  const isRelative = says("discount", "by", "fewer", "more") && !says("to");
  if (isRelative && !draft.unitPrice) throw new NotUnderstood("The line has no price yet.");
  const price = isRelative
    ? new Decimal(draft.unitPrice ?? 0).plus(says("up", "more") ? amount : amount.neg())
    : amount;
  if (price.lt(0) || !TypedPrice.safeParse(toPrice(price)).success)
    throw new NotUnderstood("That is no price.");
  draft.unitPrice = toPrice(price);
}

function applyTo(draft: Draft, action: Action, clause: Clause, variation: string, amending: Amending): void {
  const {
    amounts: [amount],
    percent,
    says,
  } = clause;
  if (action === "drop") {
    amending.dropped.push(...amending.drafts.splice(amending.drafts.indexOf(draft), 1));
  } else if (action === "times") {
    if (draft.line.requestedQuantity === null) throw new NotUnderstood("The line has no quantity yet.");
    const factor = quantityIn(amount ?? null) ?? (says("double") ? 2 : says("triple") ? 3 : 0.5);
    draft.line.requestedQuantity = new Decimal(draft.line.requestedQuantity).times(factor).toNumber();
  } else if (action === "discount") {
    const total = Number(percent) + (says("more") ? (draft.discountPercent ?? 0) : 0);
    if (!(total <= 100) || (says("up", "add") && !says("discount")) || (says("qty") && !says("price")))
      throw new NotUnderstood("It is not a discount from 0 to 100%.");
    draft.discountPercent = total;
  } else {
    if (variation) swap(draft, variation, amending);
    if (action === "price") setPrice(draft, clause);
    if (amount)
      changeQuantity(
        draft,
        action === "price" || action === "swap" ? "set" : action === "add" ? "more" : action,
        amount,
      );
    else if (!variation && action !== "price")
      throw new NotUnderstood("It does not say what the line should become.");
  }
}

/** The lines that an action is for: those named, or all, or those last spoken of. */
function linesFor(action: Action, clause: Clause, targets: Targets, amending: Amending): Draft[] {
  const { drafts, topic, changed, recent } = amending;
  const { says, tokens, lineNumbers } = clause;
  if (targets.lines.length > 0) {
    const isForEach =
      says("all", "each") ||
      lineNumbers.length > 1 ||
      (targets.isPlural && ["drop", "discount", "swap", "times"].includes(action));
    if (targets.lines.length > 1 && !isForEach)
      throw new NotUnderstood(`It fits ${targets.lines.length} lines.`);
    return targets.lines.filter((draft) => !targets.excepted.includes(draft));
  }
  const isLost =
    lineNumbers.length > 0 ||
    targets.strangers.some(
      ({ lead }) =>
        has(lead.at(-1), "the", "drop", "up", "down", "except") || (!says("it", "all") && lead.length === 0),
    ) ||
    (targets.variation && ["drop", "times", "discount", "price", "fewer"].includes(action));
  if (isLost) throw new NotUnderstood("No line fits it.");
  if (says("rest")) return drafts.filter((draft) => !changed.has(draft));
  const isOfTopic =
    topic.length > 0 &&
    (tokens.some(({ word }) => /^(?:both|each)$/.test(word)) ||
      tokens.some(({ word }) => /^(?:them|those|these)$/.test(word)));
  if (
    (says("all") && !isOfTopic) ||
    targets.excepted.length > 0 ||
    (action === "discount" && !says("it") && (topic.length === 0 || says("talk")))
  )
    return drafts.filter((draft) => !targets.excepted.includes(draft));
  const spokenOf = (topic.length > 0 ? topic : recent.slice(-1)).filter((draft) => drafts.includes(draft));
  if (
    spokenOf.length > 1 &&
    ["set", "more", "fewer", "price"].includes(action) &&
    !says("all", "each") &&
    clause.amounts.length + Number(clause.money !== null) > 0
  )
    throw new NotUnderstood(`It fits ${spokenOf.length} lines.`);
  if (spokenOf.length > 0) return spokenOf;
  if (drafts.length === 1 || (says("it") && (action === "times" || action === "discount")))
    return [...drafts];
  throw new NotUnderstood("It does not say which line.");
}

/** "A note that we close at noon" gives "We close at noon". */
function takeNote(tokens: Token[], { notes, setsTerms }: Amending): Token[] {
  const at = setsTerms
    ? tokens.findIndex((token, index) => has(token, "note") && tokens[index - 1]?.word !== "please")
    : -1;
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

const isOnlyNames = ({ tokens, amounts, money, percent, names }: Clause) =>
  names.length > 0 &&
  amounts.length === 0 &&
  !money &&
  percent === null &&
  tokens.every(
    (token) =>
      token.kind !== "cue" ||
      has(token, "the", "in", "of", "line") ||
      /^(?:too|as_well|on|please|off|out|either)$/.test(token.word),
  );

/** Whether a clause asks for goods that are not among the lines. */
function isNewGoods(action: Action | null, clause: Clause, targets: Targets, { isReply }: Amending): boolean {
  const isNamed = targets.lines.length > 0 && !targets.variation;
  if (action === "add") return clause.names.length > 0 && (!isNamed || (!isReply && !clause.says("to")));
  if (
    !action ||
    !["set", "more", "price"].includes(action) ||
    clause.amounts.length === 0 ||
    clause.lineNumbers.length > 0
  )
    return false;
  if (isNamed)
    return (
      !isReply &&
      action === "set" &&
      !clause.says(...CHANGE_CUES, "to") &&
      !clause.joint.length &&
      !clause.names.some(({ lead }) => has(lead.at(-1), "the"))
    );
  const changesLine =
    clause.says("swap", "old", "to") ||
    (clause.says("set") && !clause.says("ask")) ||
    (targets.lines.length > 0 && !targets.isSplit);
  return (
    !changesLine &&
    (targets.variation !== "" ||
      (clause.says("ask") && clause.names.length > 0) ||
      (clause.names.length > 0 && Number(clause.amounts[0]?.strength) >= STRENGTH.marked))
  );
}

/** Makes a sentence's changes to the lines. False if it has nothing to do with any line. */
export function amend(sentence: Token[], amending: Amending): boolean {
  const { catalog, drafts, changed, unclear } = amending;
  const noteCount = amending.notes.length;
  const clauses = clausesIn(takeNote(sentence, amending), catalog);
  let isUsed = amending.notes.length > noteCount;
  let previous: Intent | undefined;
  let waiting: Clause[] = [];
  let goods: Token[] = [];

  const addGoods = () => {
    const known = new Set(goods.length > 0 ? drafts : []);
    if (goods.length > 0 && readGoods(goods, "prose", amending, "asked"))
      [isUsed, amending.topic] = [true, drafts.filter((draft) => !known.has(draft))];
    else if (goods.length > 0 && amending.isReply && goods.some(({ kind }) => kind === "number"))
      unclear.push({ words: textOf(goods), why: "It names no item.", lines: [], hasFigure: true });
    goods = [];
  };

  for (const [at, own] of clauses.entries()) {
    const next = clauses[at + 1];
    if (
      own.tokens.some(({ word }) => /^(?:changes?|things?|corrections?)$/.test(word)) &&
      own.names.length === 0 &&
      has(own.tokens.at(-1), "set", "talk", "correction")
    )
      continue;
    const leadsNext =
      isOnlyNames(own) &&
      next &&
      next.joint.length > 0 &&
      !next.joint.some((token) => has(token, "but")) &&
      !has(next.tokens[0], "drop", "add", "swap", "set", "ask", "talk", "double") &&
      next.names[0]?.lead.every((token) => has(token, "the")) &&
      next.names[0].tokens[0]?.kind !== "number";
    const hasVerbAhead =
      leadsNext &&
      (!previous?.action || (!isOnlyNames(next) && anyHas(next.joint, "and") && !anyHas(own.joint, "and")));
    if (hasVerbAhead && goods.length === 0) {
      waiting.push(own);
      continue;
    }

    for (const named of [...waiting, own]) {
      const takesOver: boolean =
        named === own &&
        Boolean(previous?.action) &&
        isOnlyNames(own) &&
        !own.joint.some((token) => isMark(token, "(") || has(token, "but"));
      const source: Clause = takesOver && previous ? previous.clause : own;
      const ownTargets = targetsOf(named === own ? own : { ...named, says: () => false }, drafts, catalog);
      const sourceTargets =
        source === named ? ownTargets : targetsOf(source, [...drafts, ...amending.dropped], catalog);
      const isExcepted = source !== named && sourceTargets.excepted.length > 0;
      const targets =
        source === named
          ? ownTargets
          : { ...ownTargets, variation: ownTargets.variation || sourceTargets.variation };
      const clause = { ...source, names: named.names, lineNumbers: named.lineNumbers };
      const continuesAdding: boolean =
        previous !== undefined &&
        ["add", "more", "fewer"].includes(previous.action ?? "") &&
        own.tokens[0]?.kind === "number" &&
        !own.says(...CHANGE_CUES, "to", "talk");
      const isAlso =
        anyHas(own.joint, "add") &&
        own.tokens[0]?.kind === "number" &&
        amending.isReply &&
        (targets.lines.length === 0 || targets.variation !== "");
      const action: Action | null =
        takesOver || continuesAdding
          ? (previous?.action ?? null)
          : isAlso
            ? "add"
            : actionOf(source, sourceTargets);
      const words = textOf(
        own.tokens.length > 0 && named !== own ? [...named.tokens, ...own.joint, ...own.tokens] : own.tokens,
      );
      const hasFigure = clause.amounts.length > 0;
      if (named === own) previous = { action, clause: source };
      if (isExcepted) {
        unclear.push({ words, why: "Name one exception at a time.", lines: targets.lines, hasFigure });
        continue;
      }

      if (
        isNewGoods(action, clause, targets, amending) ||
        (goods.length > 0 &&
          (takesOver || (action === null && targets.lines.length === 0 && targets.variation)))
      ) {
        goods.push(...(goods.length > 0 ? named.joint : []), ...named.tokens);
        previous = { action: "add", clause: own };
        if (action !== "price" || !amending.setsTerms) continue;
        addGoods();
        for (const draft of amending.topic) setPrice(draft, clause);
        continue;
      }
      addGoods();

      const isTerms =
        action === "price" || action === "discount" || action === "freight" || action === "other";
      if (action === "keep" || (isTerms && !amending.setsTerms)) {
        if (targets.lines.length > 0) amending.topic = targets.lines;
        continue;
      }
      if (action === null) {
        if (targets.lines.length > 0) amending.topic = targets.lines;
        if (targets.lines.length > 0 && amending.isReply)
          unclear.push({ words, why: UNSAID, lines: targets.lines, hasFigure });
        continue;
      }
      const isChatter =
        targets.lines.length === 0 &&
        !targets.variation &&
        !isTerms &&
        clause.lineNumbers.length === 0 &&
        !clause.says("all", "rest") &&
        (hasFigure
          ? (targets.strangers.length > 0 &&
              !clause.says("to", "set", "drop", "up", "down") &&
              !clause.says("it")) ||
            has(
              own.tokens.find((token) => has(token, "a", "vague") || token.kind === "number"),
              "a",
              "vague",
            ) ||
            has(own.tokens[own.tokens.findIndex(({ kind }) => kind === "number") + 1], "talk")
          : !clause.says("it") &&
            !targets.strangers.some(
              ({ lead }) =>
                has(lead.at(-1), "the") &&
                anyHas(lead, "drop", "double", "swap") &&
                (amending.isReply || !anyHas(lead, "talk")),
            ));
      if (isChatter) {
        previous = undefined;
        continue;
      }

      isUsed = true;
      let lines = targets.lines;
      try {
        if (action === "other")
          throw new NotUnderstood("That is not a change to this quote’s lines, prices or freight.");
        if (clause.says("if") && !/^if (?:you )?(?:can|could|possible)/i.test(words))
          throw new NotUnderstood("It depends on something.");
        if (clause.amounts.length > 1) throw new NotUnderstood("It gives several quantities.");
        if (action === "freight") {
          const amount = clause.money?.amount ?? quantityIn(clause.amounts[0] ?? null) ?? 0;
          if (!TypedPrice.safeParse(toPrice(amount)).success) throw new NotUnderstood("That is no price.");
          amending.freight = toPrice(amount);
          continue;
        }
        lines = linesFor(action, clause, targets, amending);
        for (const draft of lines) {
          applyTo(draft, action, clause, targets.variation, amending);
          addContext(draft, words);
          changed.add(draft);
        }
        amending.topic = lines;
        unclear.splice(
          0,
          Infinity,
          ...unclear.filter(
            ({ why, lines: named }) => why !== UNSAID || !named.every((draft) => changed.has(draft)),
          ),
        );
      } catch (error) {
        if (!(error instanceof NotUnderstood)) throw error;
        unclear.push({
          words,
          why: error.message,
          lines: lines.filter((draft) => drafts.includes(draft)),
          hasFigure,
        });
      }
    }
    waiting = [];
  }
  addGoods();
  return isUsed;
}
