import { z } from "zod";
import { QUOTE_STATUSES } from "@/lib/contracts/status";
import { ChangeRequestBody } from "./offer";
import {
  Address,
  Days,
  Handle,
  IdempotencyKey,
  IsoDate,
  Percent,
  Quantity,
  Sku,
  text,
  TypedPrice,
} from "./values";

export const QuoteDetailsBody = z.object({ customerId: Handle.nullish(), needBy: IsoDate.nullish() });
export const NewQuoteBody = QuoteDetailsBody.extend({
  text: z.string().optional(),
  scenario: Handle.optional(),
});

export const QuoteListQuery = z.object({
  search: text(200).optional(),
  status: z.enum(QUOTE_STATUSES).optional(),
  /** Quotes that wait for the caller's role. For a manager this is the approval inbox. */
  waiting: z.stringbool().optional(),
  cursor: z.coerce.number().int().positive().max(2_000_000_000).optional(),
  limit: z.coerce.number().int().min(1).max(100).default(25),
});
export type QuoteListQuery = z.infer<typeof QuoteListQuery>;

export const QuoteQuery = z.object({
  known: z
    .string()
    .optional()
    .describe("An earlier reply's lineBlocks, joined by commas. Their lines are left out"),
});

export const RevisionBody = z.object({ revision: z.int().optional() });
export const SendBackBody = RevisionBody.extend({ reason: text(2000).min(1) });

/** `value` is a SKU, a quantity with an optional unit ("3 boxes") or a unit price, by the question's kind, or text for an agent. */
export const AnswerBody = z.object({
  questionId: Handle,
  optionId: Handle.optional(),
  value: z.union([text(2000), z.number().transform(String)]).optional(),
});
export type AnswerBody = z.infer<typeof AnswerBody>;

const NonStock = {
  description: text(500).min(1),
  unit: text(40).min(1).default("each"),
  unitCost: TypedPrice.nullable(),
  leadDays: Days,
};

const Counted = {
  /** What `quantity` counts, such as "box". Default: the item's base unit. A non-stock line takes it as its unit. */
  unit: text(40).min(1).optional(),
  /** Prices a quantity in base units by this pack, if it fills whole ones. Default: the pack that was asked for. */
  pack: text(100).min(1).optional(),
};

export const Change = z.discriminatedUnion("op", [
  z.strictObject({
    op: z.literal("set_details"),
    customerId: Handle.nullable().optional(),
    reference: text(200).nullable().optional(),
    needBy: IsoDate.nullable().optional(),
    validUntil: IsoDate.nullable().optional(),
    notes: text(4000).optional(),
    freight: TypedPrice.nullable().optional(),
    /** Null or empty goes back to the customer's own address. */
    shipTo: Address.nullable().optional(),
    /** A discount on the whole quote. It sets each line's and each option's, and 0 clears them. */
    discountPercent: Percent.optional(),
  }),
  z.strictObject({
    op: z.literal("set_line"),
    lineId: Handle,
    sku: Sku.optional(),
    /** Labels the line as a substitute for what the customer asked for. */
    substitute: z.boolean().optional(),
    /** False when the line is no longer what the customer's words asked for, so that they are not learnt as `sku`. */
    remember: z.boolean().optional(),
    quantity: Quantity.optional(),
    ...Counted,
    /** Replaces the ERP's price. Null goes back to it. */
    unitPrice: TypedPrice.nullable().optional(),
    /** Also goes to the line's options, but for one that has a deeper discount of its own. */
    discountPercent: Percent.optional(),
    /** Leaves the shortfall on backorder instead of negotiating for it. */
    backorder: z.boolean().optional(),
    note: text(500).optional(),
    /** These three are for a non-stock line. */
    description: NonStock.description.optional(),
    unitCost: NonStock.unitCost.optional(),
    leadDays: NonStock.leadDays.optional(),
  }),
  z.strictObject({
    op: z.literal("add_item"),
    sku: Sku,
    quantity: Quantity,
    ...Counted,
    unitPrice: TypedPrice.optional(),
    discountPercent: Percent.optional(),
  }),
  z.strictObject({
    op: z.literal("add_option"),
    /** The buyer may order the option in place of this line. What is left out is the same as the line's. */
    lineId: Handle,
    sku: Sku.optional(),
    quantity: Quantity.optional(),
    ...Counted,
    /** Default: the ERP's price for that item and quantity. */
    unitPrice: TypedPrice.optional(),
    discountPercent: Percent.optional(),
  }),
  z.strictObject({
    op: z.literal("add_non_stock"),
    ...NonStock,
    quantity: Quantity,
    unitPrice: TypedPrice,
    /** Turns this line into the non-stock one, instead of adding a line. */
    lineId: Handle.optional(),
  }),
  z.strictObject({ op: z.literal("restore_skipped"), index: z.int().nonnegative() }),
  z.strictObject({ op: z.literal("no_bid"), lineId: Handle }),
  z.strictObject({ op: z.literal("drop_line"), lineId: Handle }),
]);
export type Change = z.infer<typeof Change>;

export type ChangeOf<Op extends Change["op"]> = Extract<Change, { op: Op }>;

export const EditBody = z.object({
  revision: z.int(),
  changes: z.array(Change).min(1).max(2000),
  /** The buyer's request that these changes answer. Their other requests then stay open. */
  changeRequest: ChangeRequestBody.shape.message.optional(),
});
export type EditBody = z.infer<typeof EditBody>;

export const CreatedReply = z.object({ id: z.string() });
export const STARTS_QUOTE = {
  headers: z.object({ "Idempotency-Key": IdempotencyKey.optional() }),
  status: 202,
  reply: CreatedReply,
} as const;
export const SentReply = z.object({ offerToken: z.string(), buyerUrl: z.string() });
export const CoveringEmail = z.object({ to: z.string(), subject: z.string(), body: z.string() });
export type CoveringEmail = z.infer<typeof CoveringEmail>;
export const ScenariosReply = z.array(
  z.object({ id: z.string(), title: z.string(), summary: z.string(), watch: z.string() }),
);
