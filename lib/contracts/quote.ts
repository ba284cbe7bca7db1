import { z } from "zod";
import { QUOTE_STATUSES, TURNS } from "@/lib/contracts/status";
import { Customer } from "./customer";
import { QuoteLine } from "./quote-line";
import { Bargaining, Feedback, HistoryEntry, Option, Records, StoredRequest } from "./stored";
import { Instant, IsoDate, Money, SignedDecimal, Tax } from "./values";
import { Policy } from "./workspace";

export const Status = z.enum(QUOTE_STATUSES);

/** Whose turn it is. An ordered quote is the rep's while some of its goods are unbought. */
export const Turn = z.enum(TURNS).nullable();

/** The stages that the quote's screen shows. Each of the agent's steps belongs to one. */
export const Stage = z.enum(["Match", "Price", "Hold", "Source", "Approve", "Send", "Order"]);
export type Stage = z.infer<typeof Stage>;

/** The answer that quotes every quantity or item that the customer named: the first as the line, and the rest as its options. */
export const EACH_AS_OPTION = "each_as_option";

export const Question = z.object({
  id: z.string(),
  /** `item`, `quantity` and `price` also take a typed value. */
  kind: z.enum([
    "item",
    "quantity",
    "price",
    "reading",
    "date",
    "agent",
    "suppliers",
    "order",
    "unbought",
    ...Feedback.shape.kind.options,
  ]),
  lineId: z.string().nullable(),
  prompt: z.string(),
  /** For `buyer_change`, each open request, oldest first. Post one as an instruction to see what it would change. */
  requests: z.array(z.string()).optional(),
  /** An agent that offered no options takes any text as `value`. */
  takesText: z.boolean().optional(),
  /** The recommended option is first. For an item, `id` is the SKU and `detail` what sets it apart. */
  options: z.array(Option),
});
export type Question = z.infer<typeof Question>;

export const NegotiationView = z.object({
  id: z.string(),
  taskId: z.string().nullable(),
  status: z.enum(["working", "input_required", "completed", "cancelled", "failed"]),
  /** False once no line relies on it. */
  current: z.boolean(),
  roundBudget: z.int(),
  /** Whether it is our own pricing agent's, which reports every round. */
  ownAgent: z.boolean(),
  /** Whether a simulator was among the suppliers asked, so that any saving is simulated too. */
  simulated: z.boolean(),
  ...Bargaining.shape,
});
export type NegotiationView = z.infer<typeof NegotiationView>;

export const ApprovalReason = z.object({
  rule: z.string().describe("margin, discount, total or credit"),
  message: z.string(),
});
export type ApprovalReason = z.infer<typeof ApprovalReason>;

export const Quote = z.object({
  id: z.string(),
  number: z.string(),
  status: Status,
  turn: Turn,
  revision: z.int(),
  /** Rises with every change, the agent's included, so that a client can tell the newer of two copies. */
  version: z.int(),
  createdAt: Instant,
  /** What the agent is doing now. */
  step: z.string().nullable(),
  /** The server is at capacity, and `step` waits its turn. No event announces this, and only a GET says so. */
  queued: z.boolean().default(false),
  /** Every step that the agent has, by name. */
  steps: z.record(z.string(), z.object({ label: z.string(), stage: Stage })),
  /** The commands that the quote's state allows, and `export`. Approving and sending back also take the manager's role. */
  actions: z.array(z.string()),
  catalog: z.string().nullable(),
  currency: z.string(),
  request: StoredRequest,
  customer: Customer.omit({ partNumbers: true }).nullable(),
  /** Set while the customer's agent follows this quote over A2A. `questionIds` are those that it may answer too. */
  buyerAgent: z
    .object({ taskId: z.string(), questionIds: z.array(z.string()) })
    .nullable()
    .default(null),
  reference: z.string().nullable(),
  needBy: IsoDate.nullable(),
  validUntil: IsoDate,
  /** This quote's address, or else the customer's own. Empty if there is neither. */
  shipTo: z.string().default(""),
  notes: z.string(),
  lines: z.array(QuoteLine),
  /** With over 50 lines, a digest of each 50. `lines` leaves out those that the request names in `known`. */
  lineBlocks: z.array(z.string()).optional(),
  /** Outside the total. One that the buyer has picked is `accepted`, and its line is not. */
  options: z.array(QuoteLine).default([]),
  questions: z.array(Question),
  /** The option or value that each question was answered with, by its id. That of a line's question starts `{lineId}.`. */
  answers: z.record(z.string(), z.string()).default({}),
  /** Set from when the rep takes it up until the quote is sent. Before that it is a question. */
  feedback: Feedback.nullable(),
  /** What the rep should know, but need not answer. */
  notices: z.array(z.string()),
  subtotal: Money,
  freight: Money.nullable(),
  /** Tax is excluded. */
  total: Money,
  ...Tax.shape,
  /** The accepted lines and options, and the freight. Null until a buyer has accepted. */
  orderTotal: Money.nullable(),
  orderTax: Tax.shape.tax,
  orderTotalWithTax: Tax.shape.totalWithTax,
  /** On goods, at landed cost. Null while any cost is unknown. */
  marginPercent: SignedDecimal.nullable(),
  /** What the awards that lines rely on have saved, where the pricing agent says. */
  savings: z.object({ bargaining: SignedDecimal, splitting: SignedDecimal }).nullable(),
  /** Null when nothing is held. A time in the past means that the hold has lapsed. */
  holdExpiresAt: Instant.nullable(),
  holdReleased: z.boolean(),
  negotiations: z.array(NegotiationView),
  approval: z.object({ reasons: z.array(ApprovalReason), approvedAt: Instant.nullable() }),
  /** What the approval rules hold it to: the workspace's, or those of the day that this revision was sent. */
  thresholds: Policy.shape.approval,
  /** The link for this revision, once sent. */
  offer: z.object({ offerToken: z.string(), buyerUrl: z.string(), sentAt: Instant }).nullable(),
  poNumber: z.string().nullable(),
  records: Records,
  failure: z.object({ step: z.string(), message: z.string() }).nullable(),
  history: z.array(HistoryEntry),
});
export type Quote = z.infer<typeof Quote>;

export const QuoteSummary = z.object({
  id: z.string(),
  number: z.string(),
  status: Status,
  turn: Turn,
  customerName: z.string().nullable(),
  reference: z.string().nullable(),
  lineCount: z.int(),
  /** The order's total, once a buyer has accepted. */
  total: Money,
  currency: z.string(),
  /** As on the quote. Null while any cost is unknown. */
  marginPercent: SignedDecimal.nullable().default(null),
  needBy: IsoDate.nullable().default(null),
  /** Set while a buyer's link stands. */
  buyerUrl: z.string().nullable(),
  createdAt: Instant,
  updatedAt: Instant,
});
export type QuoteSummary = z.infer<typeof QuoteSummary>;

export const QuoteList = z.object({
  quotes: z.array(QuoteSummary),
  nextCursor: z.int().nullable(),
  /** How many quotes wait for each role, whatever the filter. */
  waiting: z.object({ rep: z.int(), manager: z.int() }),
});
export type QuoteList = z.infer<typeof QuoteList>;
