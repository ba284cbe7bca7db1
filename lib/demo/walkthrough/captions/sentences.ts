import type { Quote } from "@/lib/contracts/quote";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { type Gap, gapsIn, pricedLines, type Story } from "../facts";

export type Caption = { title: string; text: string };
type Sentence = string | false | null | undefined;

export const caption = (title: string, ...sentences: Sentence[]): Caption => ({
  title,
  text: sentences.filter(Boolean).join(" "),
});

export const list = (words: string[]) => new Intl.ListFormat("en").format(words);

const LINES_NAMED = 5;

/** "Line 2 is short.", by the numbers that every table shows. Null for no line. */
export function sayOf(lines: QuoteLine[], { format }: Story, ofOne: string, ofSeveral: string) {
  if (lines.length === 0) return null;
  if (lines.length > LINES_NAMED) return `${format.count(lines.length, "line")} ${ofSeveral}.`;
  const numbers = list(lines.map(({ number }) => number));
  return lines.length > 1 ? `Lines ${numbers} ${ofSeveral}.` : `Line ${numbers} ${ofOne}.`;
}

const GAPS: Record<Gap, [string, string]> = {
  notQuoted: ["is not quoted", "are not quoted"],
  notOrdered: ["was not ordered", "were not ordered"],
  replaced: ["gave way to an option", "gave way to options"],
  optional: ["is an option, outside the total", "are options, outside the total"],
  onBackorder: ["has goods on backorder", "have goods on backorder"],
};

export const sayGap = (story: Story, gap: Gap) => sayOf(gapsIn(story.quote)[gap], story, ...GAPS[gap]);

export const sayGaps = (story: Story) => [
  sayGap(story, "notQuoted"),
  sayGap(story, "notOrdered"),
  sayGap(story, "replaced"),
  sayGap(story, "onBackorder"),
];

const STANDINGS: Record<Quote["status"], string | null> = {
  working: "The agent is still at work.",
  needs_input: null,
  needs_approval: "It waits for a manager.",
  ready: "The rep has not sent this revision.",
  sent: "The buyer has not answered.",
  ordered: null,
  declined: "The buyer declined it.",
  expired: "It has expired.",
  cancelled: "It was cancelled.",
  failed: null,
};

export function whyStopped(quote: Quote): Sentence {
  if (pricedLines(quote).length === 0) return "No line could be quoted from this catalog.";
  return STANDINGS[quote.status] ?? quote.failure?.message ?? quote.questions[0]?.prompt;
}
