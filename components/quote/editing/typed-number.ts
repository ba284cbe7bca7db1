import { z } from "zod";
import { Days, MAX_QUANTITY, Money, TypedPrice } from "@/lib/contracts/values";
import { decimalMarkOf } from "@/lib/domain/format";

const GROUPED = {
  ".": /^([1-9]\d{0,2}(?:[,'’\s]\d{3})+)(?:\.(\d+))?$/,
  ",": /^([1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,(\d+))?$/,
};
const UNGROUPED = /^(\d*)(?:[.,](\d*))?$/;

const WITH_UNIT = /^([^\p{L}]*)(\p{L}[\p{L} .]{0,39})?$/u;

/**
 * A number as the rep typed it, as a decimal string, or null. Either mark may be the decimal one, except where it
 * could be grouping thousands: there the locale decides, so "1,250" is 1250 in New York and 1.25 in Berlin.
 */
export function readTypedNumber(typed: string, locale: string): string | null {
  const bare = typed.replaceAll(/^[\s\p{Sc}]+|[\s\p{Sc}%]+$/gu, "");
  const [, whole = "", fraction = ""] =
    GROUPED[decimalMarkOf(locale)].exec(bare) ?? UNGROUPED.exec(bare) ?? [];
  if (!whole && !fraction) return null;
  return (whole.replaceAll(/\D/g, "") || "0") + (fraction && `.${fraction}`);
}

/** A value for an input, written so that `readTypedNumber` gives it back. */
export function writeTypedNumber(value: string | number | null, locale: string): string {
  return String(value ?? "").replace(".", decimalMarkOf(locale));
}

export const unitHint = (unit: string) => `Unit: ${unit}, or name a pack`;

export const AMOUNT_NEEDED = "Enter an amount, with up to six decimals.";

const numberIn = (range: z.ZodNumber) => z.string().transform(Number).pipe(range);
export const textOrNull = z.string().transform((text) => text.trim() || null);

/** Schemas for what is typed into number fields. */
export function typedNumbers(locale: string) {
  const typed = <Value>(message: string, schema: z.ZodType<Value, string>) =>
    z.string().transform((text, context) => {
      const parsed = schema.safeParse(readTypedNumber(text, locale));
      if (!parsed.success) context.addIssue(message);
      return parsed.success ? parsed.data : z.NEVER;
    });

  const money = typed(AMOUNT_NEEDED, Money).pipe(TypedPrice);
  const percent = typed("Enter 0 to 100.", numberIn(z.number().max(100)));
  const quantity = typed(
    "Enter a quantity above zero, up to a billion.",
    numberIn(z.number().positive().max(MAX_QUANTITY)),
  );
  return {
    money,
    moneyOrBlank: textOrNull.pipe(money.nullable()),
    quantity,
    /** "30" or "3 boxes". The server knows which units an item has. */
    quantityWithUnit: z
      .string()
      .transform((text): { quantity: string; unit?: string } => {
        const [, number = "", unit] = WITH_UNIT.exec(text.trim()) ?? [];
        return { quantity: number, unit };
      })
      .pipe(z.object({ quantity, unit: z.string().optional() })),
    requiredPercent: percent,
    percent: textOrNull.pipe(percent.nullable()).transform((value) => value ?? 0),
    days: typed("Enter a whole number of days.", numberIn(Days)),
  };
}
