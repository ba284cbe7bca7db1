import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readTypedNumber, writeTypedNumber } from "@/components/quote/editing/typed-number";

test.each([
  ["1,250", "en-US", "1250"],
  ["1,250", "de-DE", "1.250"],
  ["1.250", "de-DE", "1250"],
  ["0.125", "de-DE", "0.125"],
  ["12,5", "en-US", "12.5"],
  ["$1,234.50", "en-US", "1234.50"],
  ["1 234,50 €", "fr-FR", "1234.50"],
  [".5", "en-US", "0.5"],
  ["5 %", "en-US", "5"],
  ["1,23,4", "en-US", null],
  ["-3", "en-US", null],
  ["1e3", "en-US", null],
  ["", "en-US", null],
])("%s typed in %s is %s", (typed, locale, expected) => {
  expect(readTypedNumber(typed, locale)).toBe(expected);
});

test("a value put into a field comes back unchanged", () => {
  const decimals = fc.stringMatching(/^(0|[1-9]\d{0,8})(\.\d{1,6})?$/);
  const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN");
  fc.assert(
    fc.property(decimals, locales, (value, locale) => {
      expect(readTypedNumber(writeTypedNumber(value, locale), locale)).toBe(value);
    }),
    { seed: 1 },
  );
});
