import { z } from "zod";
import { IsoDate, Quantity, Sku } from "./values";

/** The customer named each of the options, so each could be quoted. */
const isChoice = z.boolean().optional();

export const RequestLine = z.object({
  /** The customer's own words. */
  source: z.string(),
  /** The words that name the item: no quantity, list number or price. */
  description: z.string(),
  /** Cells of part-number columns. */
  partNumbers: z.array(z.string()),
  /** The customer's own line number. */
  customerLine: z.string().nullable(),
  /** Null when blank, zero, negative, vague or ambiguous; `quantityText` then has what was written. */
  requestedQuantity: Quantity.nullable(),
  requestedUnit: z.string().nullable(),
  quantityText: z.string().nullable(),
  /** The 250 and 500 of "price 100, 250 and 500", until they have become the line's options. */
  otherQuantities: z.array(Quantity).optional(),
  /** Other words of the request that the line depends on: a heading, the line that a ditto repeats, a correction. */
  context: z.array(z.string()).default([]),
  /** The item that the context settles, where the line's own words do not. */
  impliedSku: Sku.nullable().default(null),
  /** Why the rep has to be asked, whatever the words match. `options` are SKUs, or quantities in the line's unit. */
  doubt: z
    .discriminatedUnion("about", [
      z.object({ about: z.literal("item"), prompt: z.string(), options: z.array(Sku), isChoice }),
      z.object({ about: z.literal("quantity"), prompt: z.string(), options: z.array(Quantity), isChoice }),
    ])
    .nullable()
    .default(null),
});
export type RequestLine = z.infer<typeof RequestLine>;

export const ColumnRole = z.enum(["quantity", "unit", "part", "description", "line", "ignored"]);
export type ColumnRole = z.infer<typeof ColumnRole>;

/** The rep's correction of how a table was read. `roles` has one entry per column. */
export const TableChoice = z.object({
  sheet: z.int().nonnegative().optional(),
  roles: z.array(ColumnRole).max(500).optional(),
});
export type TableChoice = z.infer<typeof TableChoice>;

export const Sender = z.object({
  company: z.string().nullable(),
  contact: z.string().nullable(),
  email: z.string().nullable(),
});
export type Sender = z.infer<typeof Sender>;

/** Something that the customer asks or says beside the goods, in their own words. */
export const Condition = z.object({
  kind: z.enum(["substitutes", "delivery", "price", "terms"]),
  text: z.string(),
});
export type Condition = z.infer<typeof Condition>;

export const RequestReading = z.object({
  /** The request as plain text, for the rep to look back at. Cut short when long. */
  text: z.string(),
  lines: z.array(RequestLine),
  /** What was not taken as a line, each ready to become one. */
  skipped: z.array(z.object({ reason: z.string(), line: RequestLine })),
  table: z
    .object({
      sheets: z.array(z.string()),
      sheet: z.int(),
      columns: z.array(z.object({ header: z.string().nullable(), sample: z.string(), role: ColumnRole })),
    })
    .nullable(),
  sender: Sender,
  reference: z.string().nullable(),
  needBy: IsoDate.nullable(),
  shipTo: z.string().nullable().default(null),
  conditions: z.array(Condition).default([]),
  /** What the rep should know, such as an unread attachment or a date that can be read two ways. */
  notices: z.array(z.string()),
  /** The notices that put the lines in doubt. They are a question, until the rep has checked the lines. */
  doubts: z.array(z.string()).default([]),
});
export type RequestReading = z.infer<typeof RequestReading>;
