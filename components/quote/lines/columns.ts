import type { z } from "zod";
import type { ChangeOf } from "@/lib/contracts/commands";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { Decimal } from "@/lib/domain/money";
import { readTypedNumber, typedNumbers, unitHint } from "../editing/typed-number";

type Column = {
  name: string;
  valueOf: (line: QuoteLine) => string | number | null;
  /** Whether emptying the cell would leave the line as it is. */
  isBlank: (line: QuoteLine) => boolean;
  hint: (line: QuoteLine) => string | null;
  schema: (line: QuoteLine, locale: string) => z.ZodType<Partial<ChangeOf<"set_line">>, string>;
};

/** The price that a discount is taken off. */
export const grossPriceOf = ({ repPrice, listPrice }: QuoteLine) => repPrice ?? listPrice?.unitPrice ?? null;

/** The figures that are edited in the cell. */
export const COLUMNS = {
  quantity: {
    name: "Quantity",
    valueOf: ({ quantity }) => quantity,
    isBlank: ({ quantity }) => quantity === null,
    hint: ({ unit, nonStock }) => (unit && !nonStock ? `${unitHint(unit)}.` : null),
    schema: (_line, locale) => typedNumbers(locale).quantityWithUnit,
  },
  unitPrice: {
    name: "Unit price",
    valueOf: grossPriceOf,
    isBlank: ({ repPrice }) => repPrice === null,
    hint: ({ repPrice, listPrice }) => repPrice && listPrice && "Empty it to go back to the ERP’s price.",
    schema: ({ nonStock }, locale) =>
      typedNumbers(locale)[nonStock ? "money" : "moneyOrBlank"].transform((unitPrice) => ({ unitPrice })),
  },
  discount: {
    name: "Discount",
    valueOf: ({ discountPercent }) => discountPercent,
    isBlank: ({ discountPercent }) => discountPercent === 0,
    hint: () => null,
    schema: (_line, locale) =>
      typedNumbers(locale).percent.transform((discountPercent) => ({ discountPercent })),
  },
} satisfies Record<string, Column>;
export type ColumnName = keyof typeof COLUMNS;

/** "8" is "8.00". */
export function isSameNumber(one: string, other: string, locale: string): boolean {
  const [first, second] = [readTypedNumber(one, locale), readTypedNumber(other, locale)];
  return first && second ? new Decimal(first).eq(second) : one.trim() === other.trim();
}
