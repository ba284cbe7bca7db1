import { erpTools, type Estimate } from "@/lib/contracts/erp";
import type { StreamedQuoteEvent } from "@/lib/contracts/events";
import type { Insights, Workload } from "@/lib/contracts/insights";
import type { NegotiationView, Quote } from "@/lib/contracts/quote";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import type { Format } from "@/lib/domain/format";
import { choicesIn } from "@/lib/domain/options";
import type { FloorsReply } from "@/lib/simulators/suppliers/floors-contract";
import type { Counter } from "./contract";

// The captions, the scenes, the speaker notes and the saved file all take their facts from here.

/** It is the run's own, and nothing in it is scripted. A part is undefined until it has been loaded. */
export type Story = {
  quote: Quote;
  events: readonly StreamedQuoteEvent[];
  estimates?: Estimate[];
  counter?: Counter | null;
  floors?: FloorsReply;
  insights?: Insights;
  workload: Workload;
  format: Format;
};

/** Each line, followed by its options. */
export const linesAndOptions = (quote: Quote) => choicesIn(quote).flat();

/** The lines that needed the rep, whether or not the agent has had its answer. */
export function askedLines({ lines, answers }: Quote): QuoteLine[] {
  const answered = Object.keys(answers);
  return lines.filter(
    ({ id, progress, chosenBy }) =>
      ["question", "no_bid"].includes(progress) ||
      (chosenBy ?? "rule") !== "rule" ||
      answered.some((questionId) => questionId.startsWith(`${id}.`)),
  );
}

/** The customer's words, without a bullet or the number that has a column of its own. */
export function wordsOf({ source, customerLine }: QuoteLine): string {
  const [marker = "", number = customerLine] = /^(?:[-*•]|(\w+)[.)]) +/.exec(source) ?? [];
  return number === customerLine ? source.slice(marker.length) : source;
}

export const pricedLines = ({ lines }: Quote) => lines.filter(({ amount }) => amount !== null);

/** The lines that the total leaves out, or that the customer does not get as they asked, by what became of them. */
export function gapsIn(quote: Quote) {
  const picked = quote.options.filter(({ accepted }) => accepted);
  const passedOver = pricedLines(quote).filter(({ accepted }) => accepted === false);
  const isReplaced = ({ id }: QuoteLine) => picked.some(({ optionFor }) => optionFor === id);
  const onSale = [...quote.lines.filter(({ accepted }) => accepted !== false), ...picked];
  return {
    notQuoted: quote.lines.filter(({ progress }) => progress === "no_bid"),
    notOrdered: passedOver.filter((line) => !isReplaced(line)),
    replaced: passedOver.filter(isReplaced),
    optional: quote.options.filter(({ accepted }) => accepted === null),
    onBackorder: onSale.filter(({ backordered }) => backordered > 0),
  };
}
export type Gap = keyof ReturnType<typeof gapsIn>;

/** The same, a row each, for under a table. */
export function gapRows({ quote, format }: Story) {
  const { notQuoted, notOrdered, replaced, onBackorder } = gapsIn(quote);
  const rows = (lines: QuoteLine[], what: (line: QuoteLine) => string) =>
    lines.map((line) => ({
      number: line.number,
      words: line.name ?? `“${wordsOf(line)}”`,
      what: what(line),
    }));
  return [
    ...rows(notQuoted, () => "Not quoted"),
    ...rows(notOrdered, () => "Not ordered"),
    ...rows(replaced, () => "An option was ordered instead"),
    ...rows(onBackorder, ({ backordered }) => `${format.quantity(backordered)} on backorder`),
  ];
}

export const negotiationOf = ({ negotiations }: Quote) =>
  negotiations.findLast(({ current }) => current) ?? negotiations.at(-1);

/** Null unless something was to be bought. */
export function awardOf(quote: Quote) {
  const award = negotiationOf(quote)?.award;
  return award?.purchases.length ? award : null;
}

/** How far each supplier took part. To carry an item is not yet to offer it in time, nor to be bargained with. */
export function partsIn({ suppliers, rounds }: NegotiationView) {
  const standings = rounds.flatMap((round) => round.suppliers);
  return suppliers.map(({ supplier, name, carries }) => {
    const own = standings.filter((standing) => standing.supplier === supplier);
    const part = (): Part => {
      if (own.some(({ bidTotal }) => bidTotal)) return "bargained";
      if (own.some(({ offerTotal }) => offerTotal)) return "offered";
      if (carries === null || own.some(({ status }) => status === "missing")) return "silent";
      if (carries === 0) return "carries_none";
      return own.length > 0 ? "none_in_time" : "invited";
    };
    return { name, part: part() };
  });
}
export type Part = "bargained" | "offered" | "none_in_time" | "invited" | "carries_none" | "silent";

/** Each time that the quote went to the buyer, and whether a manager had approved it by then. A later approval is the order's. */
export function sendingsOf({ history }: Quote) {
  const entries = (words: string) => history.filter(({ changes }) => changes[0] === words);
  return entries("Sent to the buyer").map((sent) => ({
    wasApproved: entries("Approved").some(({ revision, at }) => revision === sent.revision && at <= sent.at),
  }));
}

export const changeRequestOf = ({ questions }: Quote) =>
  questions.find(({ kind }) => kind === "buyer_change");

export const hasCountered = ({ history }: Quote) =>
  history.some(({ by, changes }) => by === "buyer" && changes[0]?.startsWith("Asked for a change"));

/** The call that first wrote the Estimate. */
export function estimateCall({ events }: Pick<Story, "events">) {
  const calls = events.filter((event) => event.type === "mcp.call");
  return calls.find(({ tool, error }) => tool === erpTools.upsertEstimate.name && error === null);
}

export const wasReplyLost = (story: Pick<Story, "events">) => (estimateCall(story)?.attempts ?? 0) > 1;
