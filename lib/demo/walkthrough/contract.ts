import { z } from "zod";
import { Workload } from "@/lib/contracts/insights";
import { InstructionBody, Proposal } from "@/lib/contracts/instructions";
import { Handle, Money, SignedDecimal, text } from "@/lib/contracts/values";

/** The story, in order. A presenter's place is stored as a position here, so a new step needs a migration. */
export const STEPS = [
  "request",
  "unclear",
  "stock",
  "bargain",
  "award",
  "approval",
  "estimate",
  "offer",
  "counter",
  "revision",
  "order",
  "floors",
  "close",
] as const;
export const Step = z.enum(STEPS);
export type Step = z.infer<typeof Step>;

/** As much as an audience can follow. The desk itself takes far more. */
export const MAX_LINES = 50;
const MAX_CHARACTERS = 20_000;

export const OwnRequest = z.object({ text: text(MAX_CHARACTERS).min(1), customerId: Handle.nullable() });
export type OwnRequest = z.infer<typeof OwnRequest>;

/** Stored. What was answered in earlier runs, by what it was about: see rehearsal.ts. */
export const Rehearsed = z.record(z.string(), z.string());
export type Rehearsed = z.infer<typeof Rehearsed>;

export const Walkthrough = z.object({
  /** A move names the version that it was made from, and does nothing once that has passed. */
  version: z.int(),
  step: Step,
  /** The furthest step so far. What it took to get there stays done. */
  reached: Step,
  /** Null until the request is sent. */
  quoteId: z.string().nullable(),
  /** The presenter's own runs on the workspace's catalog, and the demo's on the demo's. */
  request: OwnRequest.extend({ isOwn: z.boolean(), isWritten: z.boolean() }),
  /** Null where the server has no language model. */
  usesModel: z.boolean().nullable(),
  rehearsed: Rehearsed,
  /** The rep's answer to the buyer's counter, where the presenter has typed one. */
  sentence: z.string().nullable(),
  /** The prospect's, for the results. */
  workload: Workload,
});
export type Walkthrough = z.infer<typeof Walkthrough>;

export const MoveBody = z.object({ version: z.int(), direction: z.enum(["next", "back"]) });
export type MoveBody = z.infer<typeof MoveBody>;

/** Null goes back to the demo's request. */
export const RequestBody = z.object({ request: OwnRequest.nullable(), usesModel: z.boolean().optional() });
export type RequestBody = z.infer<typeof RequestBody>;

export const ResetBody = z.object({ forget: z.boolean().default(false) });

/** What is typed on stage. A null `sentence` goes back to the walkthrough's own. */
export const TypedBody = z
  .object({ sentence: InstructionBody.shape.text.nullable(), workload: Workload })
  .partial();

const Figures = z.object({ total: Money, marginPercent: SignedDecimal.nullable() });

/** Stored, once it is answered. What the buyer asked for, and what the rep's sentence makes of the quote. */
export const Counter = Proposal.pick({ summary: true, unclear: true, readBy: true }).extend({
  message: z.string(),
  sentence: z.string(),
  isAnswered: z.boolean(),
  before: Figures,
  /** Null if the sentence is unclear. The rep then keeps the quote as sent. */
  after: Figures.extend({ estimated: z.boolean(), needsApproval: z.boolean() }).nullable(),
});
export type Counter = z.infer<typeof Counter>;
export const CounterReply = z.object({ counter: Counter.nullable() });

export const SuggestionQuery = z.object({ customerId: Handle.optional() });
export const SuggestionReply = z.object({ text: z.string() });
