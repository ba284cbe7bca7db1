import { z } from "zod";

import { Handle, text } from "@/lib/platform/process/text";

export { Handle, text };

export const MAX_QUANTITY = 1_000_000_000;

export const Money = z
  .string()
  .regex(/^\d{1,24}(\.\d{1,6})?$/, 'Write money as a decimal string with up to six places, such as "12.50"');
/** A price that a person types. Times any quantity, it is still Money. */
export const TypedPrice = Money.regex(/^\d{1,12}(\.|$)/, "That is too large for a price");
export const SignedDecimal = z.string().regex(/^-?\d+(\.\d+)?$/);
/** A price from another program, which may write it as a number. */
export const GivenPrice = z.union([TypedPrice, z.number().transform(String).pipe(TypedPrice)]);
export const Percent = z.number().min(0).max(100);
export const Quantity = z.number().positive().max(MAX_QUANTITY);
export const Count = z.number().nonnegative();
export const Days = z.int().nonnegative().max(3650);
export const IsoDate = z.iso.date().regex(/^2[01]/, "Use a date between 2000 and 2199");
export const Instant = z.iso.datetime();

export const Address = text(500);

/** All three are null with no tax rate. The tax is on the whole total, freight included, and is rounded once. */
export const Tax = z.object({
  taxPercent: Percent.nullable().default(null),
  tax: Money.nullable().default(null),
  totalWithTax: Money.nullable().default(null),
});
export type Tax = z.infer<typeof Tax>;

export const Sku = text(100).min(1);
export const IdempotencyKey = text(200).min(1).describe("Sending the same key again repeats no effect");
export const CatalogVersion = Handle.optional().describe(
  "A catalog version. Default: the workspace's current one",
);

export const PageRequest = {
  cursor: text(300).optional().describe("The nextCursor of the previous page"),
  limit: z.int().min(1).max(1000).default(100),
};
export const pageOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), nextCursor: z.string().nullable() });

export const batchOf = <Line extends z.ZodType>(line: Line) => z.array(line).max(10_000);
