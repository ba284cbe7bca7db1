import type { Question, Quote } from "@/lib/contracts/quote";

export const HEADINGS: Record<Question["kind"], string> = {
  item: "Which item?",
  quantity: "How many?",
  price: "At what price?",
  reading: "Check how the request was read",
  date: "The pricing agent asks",
  agent: "An agent asks",
  suppliers: "Not every supplier answered",
  order: "Was the Sales Order made?",
  unbought: "Some goods are not bought",
  sent_back: "The manager sent it back",
  buyer_change: "The buyer asks for a change",
  order_returned: "The order came back",
};

/** What a question is about: its line in the customer's words, or else who is asking. */
export function subjectOf({ kind, lineId }: Question, { lines, options }: Quote) {
  const line = [...lines, ...options].find(({ id }) => id === lineId);
  if (!line) return { heading: HEADINGS[kind] };
  return { line, label: `Line ${line.number}`, heading: `“${line.source}”` };
}
