import type { Question } from "@/lib/contracts/quote";
import {
  askedLines,
  awardOf,
  linesAndOptions,
  negotiationOf,
  type Part,
  partsIn,
  type Story,
} from "../facts";
import { type Caption, caption, list, sayGap, sayOf } from "./sentences";

// From the customer's words to the award.

function doubts(story: Story) {
  const { questions } = story.quote;
  const lines = linesAndOptions(story.quote);
  const asking = (isIt: (question: Question) => boolean) =>
    lines.filter(({ id }) => questions.some((question) => question.lineId === id && isIt(question)));
  // "No bid" is always one of the options.
  const unmatched = asking(({ kind, options }) => kind === "item" && options.length === 1);
  const inDoubt = asking(({ kind, options }) => kind === "item" && options.length > 1);
  const [uncounted, unpriced] = [
    asking(({ kind }) => kind === "quantity"),
    asking(({ kind }) => kind === "price"),
  ];
  return [
    sayOf(inDoubt, story, "is in doubt", "are in doubt"),
    sayOf(unmatched, story, "matches nothing in the catalog", "match nothing in the catalog"),
    sayOf(uncounted, story, "has no clear quantity", "have no clear quantity"),
    sayOf(unpriced, story, "has no price", "have no price"),
    questions.some(({ kind }) => kind === "reading") && "It may have misread the request.",
  ].filter(Boolean);
}

export function unclear(story: Story): Caption {
  const { quote, format } = story;
  const asked = askedLines(quote);
  const open = doubts(story);
  const answered = asked.filter(({ progress }) => !["question", "no_bid"].includes(progress));
  const byModel = quote.lines.filter(({ readBy }) => readBy === "model");

  function title() {
    if (asked.length === 0) return open.length > 0 ? "The reading needs a check" : "Every line is clear";
    return asked.length === 1 ? "One line is unclear" : `${format.count(asked.length, "line")} are unclear`;
  }
  return caption(
    title(),
    `The agent settled ${quote.lines.length - asked.length} of ${format.count(quote.lines.length, "line")} by itself.`,
    sayOf(byModel, story, "was read by a language model", "were read by a language model"),
    ...open,
    open.length > 0 && "It asks the rep, and does not guess.",
    sayOf(answered, story, "was settled by the rep", "were settled by the rep"),
    sayGap(story, "notQuoted"),
    sayGap(story, "optional"),
  );
}

export function stock(story: Story): Caption {
  const { quote, format } = story;
  const lines = linesAndOptions(quote);
  const held = lines.filter((line) => line.held.length > 0);
  const short = lines.filter((line) => line.short > 0);
  const waiting = lines.filter(({ progress }) => progress === "question");
  const [ifShort, ifNot] =
    held.length > 0
      ? ["Stock is short. What there is gets held", "The stock is held"]
      : ["Stock is short", "Nothing is held"];
  return caption(
    short.length > 0 ? ifShort : ifNot,
    `NetSuite holds ${held.length > 0 ? `stock for ${format.count(held.length, "line")}` : "no stock for this quote"}.`,
    sayOf(short, story, "is short", "are short") ?? (held.length > 0 && "None of them is short."),
    sayOf(waiting, story, "waits for the rep", "wait for the rep"),
    sayGap(story, "notQuoted"),
    sayGap(story, "notOrdered"),
    sayGap(story, "replaced"),
    sayGap(story, "optional"),
  );
}

/** What the suppliers did that were not bargained with. */
const ASIDES: [Part, string][] = [
  ["none_in_time", "had nothing in time"],
  ["carries_none", "had none of it"],
  ["silent", "did not answer"],
];

export function bargain(story: Story): Caption {
  const { quote, format } = story;
  const negotiation = negotiationOf(quote);
  const notQuoted = sayGap(story, "notQuoted");
  if (quote.step === "check_suppliers" || (!negotiation && quote.status === "working"))
    return caption("Who has the rest?", "The agent turns to whatever stock does not cover.", notQuoted);
  if (!negotiation)
    return caption(
      "No need to bargain",
      "Nothing is bought in, so the pricing agent was not called.",
      notQuoted,
      sayGap(story, "onBackorder"),
    );

  const parts = partsIn(negotiation);
  const named = (part: Part) => parts.filter((one) => one.part === part).map(({ name }) => name);
  const [bargained, offered] = [named("bargained"), named("offered")];
  const isLive = negotiation.status === "working";
  function title() {
    const suppliers = format.count(bargained.length || offered.length, "supplier");
    if (bargained.length > 0)
      return `${suppliers} ${isLive ? `bargain${bargained.length === 1 ? "s" : ""}, live` : "bargained"}`;
    if (offered.length > 0) return `${suppliers} made an offer`;
    return isLive ? "The suppliers are asked" : "No supplier made an offer";
  }

  // An award of nothing costs zero, which is not a price.
  const [opening, ...later] = negotiation.rounds.filter(({ bestLandedCost }) => Number(bestLandedCost) > 0);
  const latest = later.at(-1);
  const since =
    latest &&
    `, and after ${format.count(latest.round, "round")} it is ${format.money(latest.bestLandedCost)}`;
  return caption(
    title(),
    negotiation.taskId && "The shortfall went to the pricing agent as one A2A task.",
    opening && `The best award opened at ${format.money(opening.bestLandedCost)}${since ?? ""}.`,
    bargained.length > 0 && offered.length > 0 && `${list(offered)} made an offer, and got no bid.`,
    ...ASIDES.map(([part, did]) => named(part).length > 0 && `${list(named(part))} ${did}.`),
    notQuoted,
  );
}

export function award(story: Story): Caption {
  const { quote, format } = story;
  const won = awardOf(quote);
  const onBackorder = sayGap(story, "onBackorder");
  if (!won) return caption("No award", "Nothing is bought from a supplier for this quote.", onBackorder);
  const { purchases, landedCost, bargainingSaving, splittingSaving, bestSingle } = won;
  const isSplit = purchases.length > 1;
  const saved = (how: string, saving: string | null) =>
    saving && Number(saving) > 0 && `${how} saved ${format.money(saving)}.`;
  const isInUse = negotiationOf(quote)?.current;
  return caption(
    isSplit ? "The award is split" : "One supplier wins",
    `${list(purchases.map(({ name }) => name))} ${isSplit ? "share" : "wins"} the award, at ${format.money(landedCost)} with freight.`,
    isSplit && !bestSingle && "No one supplier has it all.",
    saved("In this simulation, bargaining", bargainingSaving),
    saved("In this simulation, splitting", splittingSaving),
    isInUse ? onBackorder : "The quote no longer needs these goods, so they are not bought.",
  );
}

export function floors({ quote, floors: revealed, format }: Story): Caption {
  if (!awardOf(quote)) return caption("No floors to reveal", "No supplier won an award in this run.");
  const share = revealed?.sharePercent;
  return caption(
    "The floors are revealed",
    "A simulated supplier has a lowest price, which the agents cannot read.",
    share === null && "There was nothing to win.",
    typeof share === "number" &&
      `The pricing agent won ${share > 0 ? format.percent(String(share)) : "none"} of the possible saving.`,
  );
}
