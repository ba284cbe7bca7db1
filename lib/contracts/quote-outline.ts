import { z } from "zod";
import { NegotiationView, Question, Quote } from "./quote";
import { QuoteLine } from "./quote-line";
import { RoundArtifact } from "./pricing";
import { HistoryEntry } from "./stored";
import { Money, SignedDecimal } from "./values";

const OutlineLine = QuoteLine.pick({
  id: true,
  number: true,
  optionFor: true,
  source: true,
  progress: true,
  sku: true,
  name: true,
  manufacturer: true,
  mpn: true,
  quantity: true,
  unit: true,
  unitPrice: true,
  discountPercent: true,
  amount: true,
  promisedDate: true,
}).extend({ remarks: z.array(z.string()) });
export type OutlineLine = z.infer<typeof OutlineLine>;

const OutlineQuestion = Question.extend({
  about: z.string().nullable().describe("The question's line, in the customer's words"),
});
export type OutlineQuestion = z.infer<typeof OutlineQuestion>;

const TYPED_ANSWERS: Partial<Record<OutlineQuestion["kind"], string>> = {
  item: "SKU",
  quantity: "Quantity",
  price: "Unit price",
};

/** What to call the typed value, if the question takes one. A reply to an agent is kept in the quote's history. */
export const typedAnswerOf = ({ kind, takesText }: Question) =>
  takesText ? "Your reply (no passwords)" : TYPED_ANSWERS[kind];

const OutlineNegotiation = NegotiationView.pick({ status: true, simulated: true, roundBudget: true }).extend({
  progress: z.string(),
  roundsDone: z.int(),
  suppliers: z
    .array(
      RoundArtifact.shape.suppliers.element.pick({
        name: true,
        status: true,
        openingTotal: true,
        offerTotal: true,
      }),
    )
    .describe("Each total is for the goods that this supplier carries, so they do not compare"),
  landedCost: Money.nullable().describe("Our cost at the best offers so far"),
  bargainingSaving: SignedDecimal.nullable(),
});
export type OutlineNegotiation = z.infer<typeof OutlineNegotiation>;

/** A quote in a size that a model can read, however many lines it has. */
export const QuoteOutline = z.object({
  quote: z.string().describe("The handle that the other tools take"),
  ...Quote.pick({ number: true, status: true }).shape,
  next: z.string().describe("Whose turn it is, and what to do"),
  ...Quote.pick({
    revision: true,
    version: true,
    step: true,
    reference: true,
    needBy: true,
    validUntil: true,
    shipTo: true,
    currency: true,
    freight: true,
    total: true,
    taxPercent: true,
    tax: true,
    totalWithTax: true,
    marginPercent: true,
    approval: true,
    failure: true,
    notes: true,
    notices: true,
  }).shape,
  stepLabel: z.string().nullable(),
  locale: z.string(),
  customer: z.object({ id: z.string(), name: z.string() }).nullable(),
  links: z.object({
    page: z.string().describe("The quote on the desk's site, for the user. Never for the buyer"),
    pdf: z.string().nullable().describe("This revision's PDF, marked as a draft until it is sent"),
    buyer: z.string().nullable().describe("Where the buyer accepts, once it is sent"),
  }),
  lastChange: HistoryEntry.pick({ revision: true, by: true, changes: true }).nullable(),
  negotiation: OutlineNegotiation.nullable().describe("With suppliers, for what is not in stock"),
  questionCount: z.int(),
  questions: z.array(OutlineQuestion).describe("The first few. Others follow as these are answered"),
  lineCount: z.int(),
  lines: z.array(OutlineLine),
  options: z
    .array(OutlineLine)
    .describe("What the buyer may order in place of these lines. Not in the total"),
  nextOffset: z.int().nullable().describe("Pass it to get_quote as offset for more lines"),
  skipped: z.array(z.string()).describe("The first parts of the request that were not taken as lines"),
});
export type QuoteOutline = z.infer<typeof QuoteOutline>;
