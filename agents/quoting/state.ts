import { z } from "zod";
import type { Caller } from "@/lib/accounts/auth";
import { Customer, UnreadableCustomer } from "@/lib/contracts/customer";
import { Basket } from "@/lib/contracts/pricing";
import { ColumnRole } from "@/lib/contracts/reading";
import { Bargaining, Feedback, HistoryEntry, Records, StoredRequest } from "@/lib/contracts/stored";
import { Days, Instant, IsoDate, Money } from "@/lib/contracts/values";
import { OwnSupplier, Policy } from "@/lib/contracts/workspace";
import { DelegatingRun, Delegation } from "@/lib/platform/a2a/delegation";
import { Lines } from "./lines/line";

export { addLine, Line } from "./lines/line";

// This is stored. A new field needs a default, so that quotes saved before it still open.

export const Negotiation = Delegation.extend({
  ...Bargaining.shape,
  lineIds: z.array(z.string()),
  /** Null when no supplier carries anything. */
  message: Basket.nullable(),
  /** What the fills came to when they were awarded. */
  awardedCost: Money,
  /** Nothing is left standing with the pricing agent or a supplier. */
  closed: z.boolean(),
  /** If a supplier's silence leaves units uncovered, the agent asks once more before it asks the rep. */
  mayRetry: z.boolean().default(false),
  /** The rep chose to go on without the suppliers that did not answer. */
  silenceAccepted: z.boolean().default(false),
});
export type Negotiation = z.infer<typeof Negotiation>;

/** The latest revision sent. What its buyer sees is in the offer table. */
const Offer = z.object({
  token: z.string(),
  revision: z.int(),
  sentRevision: z.int().optional(),
  sentAt: Instant,
  validUntil: IsoDate,
  expiresAt: Instant,
  customerId: z.string().nullable(),
  policy: Policy.prefault({}),
  lines: z.record(
    z.string(),
    z.object({ priceLevel: z.string(), listPrice: Money, cost: Money.nullable(), leadDays: Days.nullable() }),
  ),
  /** The buyer accepted it, but it could no longer be kept. */
  returned: z.boolean(),
  /** The buyer's requests that the rep answered by keeping the offer. */
  declinedRequests: z.array(z.string()).default([]),
  /** The earlier links from which this customer asked for a change. Their pages lead to this one. */
  repliesTo: z.array(z.string()).default([]),
});
export type Offer = z.infer<typeof Offer>;

export const Acceptance = z.object({
  lineIds: z.array(z.string()),
  at: Instant,
  /** The checks have passed, so the Sales Order or, after it, the supplier orders may have been written. */
  confirmed: z.boolean(),
  /** When stock and offers were last reserved for it. An award from before then is checked again. */
  reservedAt: Instant.nullable().default(null),
  awaitsManager: z.boolean().default(false),
  /** How far we are in finding out whether a Sales Order that may have been written exists. */
  doubt: z.enum(["look_up", "ask_rep", "exists"]).nullable().default(null),
  /** One entry for each supplier order that was refused since the rep last had the suppliers asked. */
  refusedBy: z.array(z.string()).default([]),
  /** The rep has taken over the goods that are still unbought. */
  restIsBackordered: z.boolean().default(false),
});

/** The A2A task of the customer's agent that asked for the quote. */
const BuyerAgent = z.object({
  taskId: z.string(),
  /** The rep has changed the quote's customer, so the task learns nothing more of it. */
  isCutOff: z.boolean().default(false),
  /** The questions that it has left to the rep. */
  passedOn: z.array(z.string()).default([]),
});

export const QuoteState = DelegatingRun.extend({
  number: z.string(),
  createdAt: Instant,
  /** When it was first ready to send or to approve. */
  readyAt: Instant.nullable().default(null),
  /** The catalog version that it is quoted from, once the agent has asked the ERP. */
  catalog: z.string().nullable(),
  currency: z.string(),
  request: StoredRequest,
  reference: z.string().nullable(),
  needBy: IsoDate.nullable(),
  /** Increases with each edit. An approval and a buyer's link each apply to one revision. */
  revision: z.int().default(1),
  /** The decimal places of an amount: those of the currency's minor unit. */
  amountPlaces: z.int().default(2),
  history: z.array(HistoryEntry).default([]),
  identified: z.boolean().default(false),
  /** Whether the rep's answers are remembered for this customer, and earlier ones used. */
  usesMemory: z.boolean().default(true),
  /** A language model is set, and has not failed on this quote. */
  usesModel: z.boolean().default(false),
  /** Those that the workspace had named when the quote was made. Without any, it asks the configured ones. */
  ownSuppliers: z.array(OwnSupplier).default([]),
  /** The request has words, whose lines are found once the catalog is at hand. */
  awaitsCatalog: z.boolean().default(false),
  awaitsReading: z.boolean().default(false),
  /** How often the request has been read again, so that an answer meets only the doubts that it was given to. */
  rereadings: z.int().default(0),
  /** The column roles that the rep has chosen, by sheet. */
  corrections: z.record(z.string(), z.array(ColumnRole)).default({}),
  customer: Customer.nullable(),
  /** The customer that the request is from, if the ERP's record of them cannot be read. */
  unreadableCustomer: UnreadableCustomer.nullable().default(null),
  buyerAgent: BuyerAgent.nullable().default(null),
  /** Null leaves it to the workspace's setting on the day of sending. */
  validUntil: IsoDate.nullable().default(null),
  /** Null is the customer's own address. */
  shipTo: z.string().nullable().default(null),
  /** A copy of the workspace's, since a status follows from the state alone. Read it with `policyOf`. */
  policy: Policy.prefault({}),
  notes: z.string().default(""),
  freight: Money.nullable().default(null),
  lines: Lines.default([]),
  lineCounter: z.int().default(0),
  /** What each question was answered, to tell a repeat from a different answer. */
  answers: z.record(z.string(), z.string()).default({}),
  /** Digests of the latest MCP calls that changed it, to tell a retry from a call that came too late. */
  receipts: z.array(z.string()).default([]),
  hold: z
    .object({ outdated: z.boolean(), released: z.boolean(), expiresAt: Instant.nullable() })
    .default({ outdated: false, released: false, expiresAt: null }),
  negotiations: z.array(Negotiation).default([]),
  /** `costs` has each line that the manager saw, by id. */
  approval: z
    .object({
      revision: z.int(),
      at: Instant,
      costs: z.record(z.string(), Money.nullable()).nullable().default(null),
    })
    .nullable()
    .default(null),
  /** The return reason: why the quote is back with the rep. `message` joins a buyer's `requests`. */
  handback: Feedback.extend({
    id: z.string(),
    requests: z.array(z.string()).optional(),
    isBeingRevised: z.boolean().optional(),
  })
    .nullable()
    .default(null),
  /** The same, kept while the rep revises. */
  feedback: Feedback.nullable().default(null),
  offer: Offer.nullable().default(null),
  /** Null is the quote's id. See rules/external-ids.ts. */
  externalIds: z
    .object({ estimate: z.string().nullable(), order: z.string().nullable() })
    .default({ estimate: null, order: null }),
  /** What the Estimate last said. */
  published: z.object({ token: z.string(), standing: z.string() }).nullable().default(null),
  /** Why the store's quote is behind the Estimate. A refusal is not tried again. */
  storeFault: z
    .object({ message: z.string(), isRefusal: z.boolean(), isWithdrawn: z.boolean().optional() })
    .nullable()
    .default(null),
  acceptance: Acceptance.nullable().default(null),
  poNumber: z.string().nullable().default(null),
  records: Records.default({
    estimate: null,
    storeQuote: null,
    salesOrder: null,
    supplierOrders: [],
  }),
  ending: z.enum(["ordered", "declined", "expired", "cancelled"]).nullable().default(null),
});
export type QuoteState = z.infer<typeof QuoteState>;

export type Author = Pick<Caller, "role" | "user"> | "buyer" | "agent";

/** Writes in the history without making a revision. */
export function record(quote: QuoteState, by: Author, ...changes: string[]): void {
  const who = typeof by === "string" ? { by, name: null } : { by: by.role, name: by.user?.name ?? null };
  quote.history.push({ revision: quote.revision, ...who, at: new Date().toISOString(), changes });
}

/** An approval and a buyer's link each name one revision, so a new one voids them. */
export function revise(quote: QuoteState, by: Author, ...changes: string[]): void {
  quote.revision++;
  record(quote, by, ...changes);
}

/** The id is new each time, so that an answer never dismisses a request that the rep has not seen. */
export function returnToRep(quote: QuoteState, kind: Feedback["kind"], ...requests: string[]): void {
  const message = requests.join("\n\n");
  quote.handback = { id: `${kind}.${quote.version}`, kind, message, requests };
  quote.feedback = { kind, message };
}

/** What the buyer has asked to have changed, and the rep has not yet answered. */
export function changeRequests({ handback }: QuoteState): string[] {
  return handback?.kind === "buyer_change" ? (handback.requests ?? [handback.message]) : [];
}

export function standingOffer({ offer, revision }: QuoteState): Offer | null {
  return offer?.revision === revision ? offer : null;
}

/** A sent revision keeps the tax rate and the thresholds that it was sent under. */
export const policyOf = (quote: QuoteState): Policy => (standingOffer(quote) ?? quote).policy;

export const shipAddressOf = ({ shipTo, customer }: QuoteState) => shipTo ?? customer?.shipTo ?? "";

/** The process then releases the holds, closes the outside records and withdraws from the suppliers. */
export function endQuote(
  quote: QuoteState,
  ending: "cancelled" | "declined" | "expired",
  by: Author,
  words: string,
): void {
  quote.ending = ending;
  quote.failure = null;
  quote.handback = null;
  quote.hold.outdated = true;
  record(quote, by, words);
}

export const hasEnded = ({ ending }: QuoteState) => ending !== null;
