import { z } from "zod";
import { Change, QuoteDetailsBody } from "./commands";
import { ApprovalReason, QuoteSummary } from "./quote";
import { Money, SignedDecimal, text } from "./values";

export const MAX_INSTRUCTION_LENGTH = 20_000;

export const InstructionBody = z.object({ text: text(MAX_INSTRUCTION_LENGTH).min(1) });

export const Preview = z.object({
  total: Money,
  marginPercent: SignedDecimal.nullable(),
  approvalReasons: z.array(ApprovalReason),
  /** Some units have still to be held or sourced, so the margin and its approval rule use the ERP's cost for them. */
  estimated: z.boolean(),
  /** Lines that would still have a question, and are in neither figure. */
  unpricedLines: z.int(),
});
export type Preview = z.infer<typeof Preview>;

/** If anything is `unclear`, then `changes` and `summary` are empty and `preview` is null. */
export const Proposal = z.object({
  /** The revision that the text was read against. Send it to PATCH with `changes`. */
  revision: z.int(),
  changes: z.array(Change),
  summary: z.array(z.string()),
  unclear: z.array(z.object({ words: z.string(), why: z.string() })),
  preview: Preview.nullable(),
  /** `both` if the rules and the language model agree, or if their disagreement is what is unclear. */
  readBy: z.enum(["rule", "model", "both"]),
  /** Why the language model had no say, where one is set. */
  notice: z.string().nullable(),
});
export type Proposal = z.infer<typeof Proposal>;

export const RelatedBody = QuoteDetailsBody.pick({ customerId: true }).extend({ text: z.string() });

export const RelatedReply = z.object({
  quotes: z.array(
    QuoteSummary.pick({
      id: true,
      number: true,
      status: true,
      customerName: true,
      total: true,
      currency: true,
    }).extend({
      /** What the message has of this quote. */
      evidence: z.enum(["number", "link", "request"]),
    }),
  ),
  /** The message as plain text, to post as an instruction. Empty when no quote is related. */
  text: z.string(),
});
export type RelatedReply = z.infer<typeof RelatedReply>;
