import { z } from "zod";
import { AcceptBody, BuyerView, ChangeRequestBody, DeclineBody } from "./offer";
import { Address, GivenPrice, Handle, IsoDate, Quantity, Sku, text } from "./values";
import { AnswerBody } from "./commands";

// What a customer's agent and the sales agent say to each other in data parts. Unknown fields are refused, so that
// a misspelt date or a price on an acceptance is never passed over.

export const SALES_AGENT = "sales";

const Ignored = z.unknown().optional().describe("Ignored. The token decides the customer.");

export const SalesRequest = z.strictObject({
  action: z.literal("request").optional(),
  lines: z
    .array(
      z
        .strictObject({
          sku: Sku.optional().describe("The seller's SKU, a maker's part number or your own"),
          description: text(500).optional(),
          quantity: Quantity.optional(),
          unit: text(40).optional(),
        })
        .refine(({ sku, description }) => sku ?? description, "Give a sku or a description"),
    )
    .min(1)
    .optional()
    .describe("May be left out if the message has text or a file"),
  needBy: IsoDate.optional(),
  reference: text(200).optional().describe("Your own number for the request"),
  shipTo: Address.optional().describe("Default: one that the request names, or else your usual address"),
  customer: Ignored,
  customerId: Ignored,
});
export type SalesRequest = z.infer<typeof SalesRequest>;

const offer = Handle.optional().describe("The offer's id, such as Q-1001-r1");
const Percent = z.number().positive().max(100);

export const SalesReply = z.discriminatedUnion("action", [
  z.strictObject({ action: z.literal("answer"), answers: z.array(AnswerBody.strict()).min(1).max(100) }),
  z.strictObject({
    action: z.literal("counter"),
    offer,
    message: ChangeRequestBody.shape.message.optional(),
    discountPercent: Percent.optional().describe("Off every line"),
    lines: z
      .array(
        z
          .strictObject({ lineId: Handle, unitPrice: GivenPrice.optional(), quantity: Quantity.optional() })
          .refine(({ unitPrice, quantity }) => unitPrice ?? quantity, "Give a unitPrice or a quantity"),
      )
      .max(100)
      .optional(),
  }),
  z.strictObject({
    action: z.literal("accept"),
    offer,
    poNumber: text(100)
      .min(1)
      .regex(/^[^<>]*$/, "Put your own PO number in place of the example"),
    lineIds: AcceptBody.shape.lineIds,
  }),
  z.strictObject({ action: z.literal("decline"), offer, ...DeclineBody.shape }),
]);
export type SalesReply = z.infer<typeof SalesReply>;

export const SalesQuestion = z.object({
  id: z.string(),
  kind: z.enum(["item", "quantity"]),
  /** The line's number, and the customer's own words for it. */
  line: z.string(),
  source: z.string(),
  prompt: z.string(),
  options: z.array(z.object({ id: z.string(), label: z.string() })),
});
export type SalesQuestion = z.infer<typeof SalesQuestion>;

/** The data part of every status message. */
export const SalesStatus = z.object({
  stage: z.enum(["request_needed", "preparing", "questions", ...BuyerView.shape.status.options]),
  quote: z.string().optional(),
  /** Why the last message changed nothing. */
  problem: z.string().optional(),
  questions: z.array(SalesQuestion).optional(),
  /** The offer that stands. The artifact `offer-{id}` has all of it, as data and as a PDF. */
  offer: z
    .object({
      id: z.string(),
      total: z.string(),
      /** Given where the seller charges tax. `total` excludes it. */
      totalWithTax: z.string().optional(),
      currency: z.string(),
      validUntil: IsoDate,
      /** The counters that the seller has answered by keeping this offer. */
      declinedRequests: z.array(z.string()),
    })
    .optional(),
  /** What can be sent now, each with an example as text and as data. */
  next: z.array(
    z.object({ action: z.string(), description: z.string(), text: z.string(), data: z.looseObject({}) }),
  ),
});
export type SalesStatus = z.infer<typeof SalesStatus>;
