import { z } from "zod";
import { Days, Handle, IsoDate, Money, Quantity, Tax, text } from "./values";
import { Settings } from "./workspace";

const OfferLine = z.object({
  id: z.string(),
  /** The customer's own line number where they gave one. */
  number: z.string(),
  customerPartNumber: z.string().nullable(),
  sku: z.string().nullable(),
  description: z.string(),
  manufacturer: z.string().nullable().default(null),
  mpn: z.string().nullable().default(null),
  /** What the customer asked for, when this line offers something else. */
  substituteFor: z.string().nullable(),
  /** Remarks for the buyer, such as a rounded quantity or the rep's note. */
  remarks: z.array(z.string()),
  quantity: Quantity,
  unit: z.string(),
  /** After any discount. */
  unitPrice: Money,
  /** The percentage, and the unit price that it was taken off. */
  discount: z.object({ percent: z.number(), from: Money }).nullable().default(null),
  amount: Money,
  /** Days from order to shipping, and the date that gives if ordered on the day of issue. */
  leadDays: Days.nullable(),
  promisedDate: IsoDate.nullable(),
});

/**
 * All that a buyer may see of a quote. The buyer's page, the PDF, the spreadsheets and the e-mail are made
 * from this alone, and it has no field for cost, margin or supplier.
 */
export const OfferDocument = z.object({
  number: z.string(),
  revision: z.int(),
  /** The revision that the buyer reads: 1 for the first sending, 2 for the next. A document without it shows `revision`. */
  sentRevision: z.int().optional(),
  /** What differs from the revision sent before, in words. Absent if there was none, or it went to another customer. */
  changes: z.array(z.string()).optional(),
  /** True until the rep sends this revision. */
  draft: z.boolean(),
  issuedOn: IsoDate,
  validUntil: IsoDate,
  seller: Settings.pick({
    companyName: true,
    companyAddress: true,
    currency: true,
    locale: true,
    paperSize: true,
  }),
  buyer: z
    .object({ name: z.string(), contact: z.string(), email: z.string(), shipTo: z.string() })
    .nullable(),
  /** The same as the buyer's, but a walk-in can have one too. Read it with `shipToOf`, as older documents lack it. */
  shipTo: z.string().optional(),
  reference: z.string().nullable(),
  needBy: IsoDate.nullable(),
  terms: z.string(),
  notes: z.string(),
  lines: z.array(OfferLine),
  /** Outside the total. The buyer may order one in place of the line whose id is its `optionFor`. */
  options: z.array(OfferLine.extend({ optionFor: z.string() })).default([]),
  notQuoted: z.array(z.object({ number: z.string(), source: z.string() })),
  subtotal: Money,
  freight: Money.nullable(),
  /** Tax is excluded. */
  total: Money,
  ...Tax.shape,
});
export type OfferDocument = z.infer<typeof OfferDocument>;

export const shipToOf = ({ shipTo, buyer }: OfferDocument) => shipTo ?? buyer?.shipTo ?? "";

export function shownRevision({
  revision,
  sentRevision,
}: Pick<OfferDocument, "revision" | "sentRevision">): number {
  return sentRevision ?? revision;
}

export const BuyerView = OfferDocument.extend({
  status: z.enum([
    "open",
    "change_requested",
    "confirming",
    "under_review",
    "ordered",
    "declined",
    "expired",
    "withdrawn",
  ]),
  /** The buyer's requests for a change that the seller has answered by keeping the offer as it is. */
  declinedRequests: z.array(z.string()).default([]),
  order: z
    .object({
      number: z.string().nullable(),
      poNumber: z.string().nullable(),
      lineIds: z.array(z.string()),
      total: Money,
      ...Tax.shape,
    })
    .nullable(),
});
export type BuyerView = z.infer<typeof BuyerView>;

export const AcceptBody = z.object({
  poNumber: text(100).optional(),
  lineIds: z
    .array(Handle)
    .min(1)
    .optional()
    .describe("Default: every line. To pick an option, give its id in place of its line's"),
});
export type AcceptBody = z.infer<typeof AcceptBody>;
export const DeclineBody = z.object({ reason: text(2000).optional() });
export const ChangeRequestBody = z.object({ message: text(2000).min(1) });
